import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  summary: string;
  id?: string;
  children: ComponentChildren;
}

export function Fold({ summary, id, children }: FoldProps): JSX.Element {
  return (
    <details class="fold" id={id}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** A fold whose content is drawn only while it is open. */
export function LazyFold({ summary, children }: Omit<FoldProps, 'id'>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
