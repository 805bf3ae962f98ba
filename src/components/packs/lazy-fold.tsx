import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A fold whose content is drawn only while it is open. */
export function LazyFold({
  summary,
  children,
}: {
  summary: string;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
