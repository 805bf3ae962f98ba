import type { ComponentChildren, JSX } from 'preact';

interface ButtonProps {
  onClick: () => unknown;
  children: ComponentChildren;
  /** The accessible name, where the same words stand on many rows. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
}

export function Button({ onClick, children, label, primary, disabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
