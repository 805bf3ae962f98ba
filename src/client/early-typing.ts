/** Brings a page's built markup to life, and keeps what the reader had already typed in its first field. */
export function keepingTyped(holder: HTMLElement, start: () => void): void {
  const typed = holder.querySelector('input')?.value;
  start();
  // By then Preact has drawn the state that the address holds.
  queueMicrotask(() => {
    const field = holder.querySelector('input');
    if (!typed || !field) return;
    field.value = typed;
    field.focus();
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}
