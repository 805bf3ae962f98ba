import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  title: string;
  /** It opens by itself when the design comes to need it, and never shuts by itself. */
  inUse?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, inUse = false, children }: FoldProps): JSX.Element {
  const [state, setState] = useState({ open: inUse, inUse });
  if (state.inUse !== inUse) setState({ open: state.open || inUse, inUse });
  return (
    <details
      class="fold"
      open={state.open}
      onToggle={({ currentTarget }) => setState({ open: currentTarget.open, inUse })}
    >
      <summary>{title}</summary>
      {state.open && <div class="fields">{children}</div>}
    </details>
  );
}
