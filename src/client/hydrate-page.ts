import { h, hydrate, type FunctionComponent } from 'preact';

/** Brings the markup in the page's `[data-props]` to life, and keeps what the reader had already typed in its first field. */
export function hydratePage<Props>(component: FunctionComponent<Props>): void {
  const holder = document.querySelector('[data-props]') as HTMLElement;
  const field = holder.querySelector('input');
  const typed = field?.value;
  hydrate(h(component, JSON.parse(holder.dataset.props ?? '') as Props & object), holder);
  // By then Preact has drawn the state that the address holds.
  queueMicrotask(() => {
    if (!typed) return;
    field.value = typed;
    field.focus();
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}
