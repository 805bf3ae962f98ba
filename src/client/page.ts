/** The little that every page runs. Anything larger loads on first use. */
import { packsNote } from './packs/held.ts';
import { remember } from './storage/keys.ts';

const root = document.documentElement;

document.querySelector('.theme')?.addEventListener('click', () => {
  const isDark =
    (root.dataset.theme || (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : '')) === 'dark';
  root.dataset.theme = isDark ? 'light' : 'dark';
  remember('localStorage', 'theme', root.dataset.theme);
});

const switcher = document.querySelector<HTMLDetailsElement>('.switcher');
document.addEventListener('click', ({ target }) => {
  if (switcher && !switcher.contains(target as Node)) switcher.open = false;
});
switcher?.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  switcher.open = false;
  switcher.querySelector('summary')?.focus();
});

const tabs = document.querySelector('.tabs');
const tab = tabs?.querySelector<HTMLElement>('[aria-current]');
if (tabs && tab) tabs.scrollLeft = tab.offsetLeft + tab.offsetWidth + 48 - tabs.clientWidth;

function offerPreview(event: Event): void {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[data-peek]');
  const isMeant =
    event instanceof PointerEvent ? event.pointerType === 'mouse' : link?.matches(':focus-visible');
  if (link && isMeant) void import('./preview.ts').then(({ preview }) => preview(link));
}
document.addEventListener('pointerover', offerPreview);
document.addEventListener('focusin', offerPreview);

// The back button may bring back a page as it was before a pack came or went.
const packsAtLoad = packsNote();
addEventListener(
  'pageshow',
  ({ persisted }) => persisted && packsNote() !== packsAtLoad && location.reload(),
);

if (navigator.serviceWorker?.controller)
  void import('./offline/updates.ts').then(({ followUpdates }) => followUpdates());
