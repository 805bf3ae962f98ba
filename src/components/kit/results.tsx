import type { ComponentChildren, JSX } from 'preact';

export interface Total {
  label: string;
  value: ComponentChildren;
  id?: string;
}

interface TotalsProps {
  totals: Total[];
  /** Keeps them in sight while the form scrolls. */
  pinned?: boolean;
}

/** The headline figures, read out when they change. */
export function Totals({ totals, pinned }: TotalsProps): JSX.Element {
  return (
    <div class={pinned ? 'pinned' : undefined} aria-live="polite">
      <dl class="totals">
        {totals.map(({ label, value, id }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd id={id}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export interface NoticeProps {
  tone?: 'error' | 'warning' | 'success';
  children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone ?? ''}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
