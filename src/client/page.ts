/** The little that every page runs. Anything larger loads on first use. */
import type { ExportFormat } from './export-entries.ts';
import { packsNote, recall, remember } from './storage/keys.ts';

const root = document.documentElement;

/** Ties a switch of the menu to a remembered `data-` attribute of the page, which the first script sets on loading. */
function bindSwitch(id: string, name: string, [off, on]: [string, string], isOnAtFirst: boolean): void {
  const input = document.getElementById(id) as HTMLInputElement;
  const show = (): void => {
    root.dataset[name] = recall('localStorage', name) ?? root.dataset[name] ?? '';
    input.checked = root.dataset[name] ? root.dataset[name] === on : isOnAtFirst;
  };
  show();
  // The back button may bring back a page as it was before the switch was changed.
  addEventListener('pageshow', show);
  input.addEventListener('change', () => {
    root.dataset[name] = input.checked ? on : off;
    remember('localStorage', name, root.dataset[name]);
  });
}
bindSwitch('dark-theme', 'theme', ['light', 'dark'], matchMedia('(prefers-color-scheme: dark)').matches);
bindSwitch('show-sources', 'sources', ['hidden', 'shown'], false);

for (const menu of document.querySelectorAll<HTMLDetailsElement>('details.menu')) {
  document.addEventListener('click', ({ target }) => {
    if (!menu.contains(target as Node) || (target as Element).closest('a, button')) menu.open = false;
  });
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}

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

// A ruling's mark opens in place, so that a player does not lose their place in a tool or a chapter.
document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>('a.ruling-link[href]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  import('./preview.ts').then(({ openPreview }) => openPreview(link)).catch(() => location.assign(link.href));
});

document.querySelector('button#print')?.addEventListener('click', () => print());

for (const button of document.querySelectorAll<HTMLButtonElement>('#download button')) {
  button.addEventListener('click', () => {
    const id = button.closest<HTMLElement>('.entry')?.dataset.id ?? '';
    const [list, slug] = [id.slice(0, id.lastIndexOf('/')), id.slice(id.lastIndexOf('/') + 1)];
    const status = document.querySelector('.exports [role=status]');
    import('./export-entries.ts')
      .then(({ exportEntries }) => exportEntries(list, [id], button.value as ExportFormat, slug))
      .catch(() => status?.replaceChildren('The file could not be made. Are you offline?'));
  });
}

// An island would run all its scripts in one long task. In a template, it waits until each has run by itself.
addEventListener('DOMContentLoaded', () => {
  const island = document.querySelector<HTMLTemplateElement>('#tool > template');
  island?.replaceWith(island.content);
});

// The back button may bring back a page as it was before a pack came or went.
const packsAtLoad = packsNote();
addEventListener(
  'pageshow',
  ({ persisted }) => persisted && packsNote() !== packsAtLoad && location.reload(),
);

if (navigator.serviceWorker?.controller)
  void import('./offline/updates.ts').then(({ followUpdates }) => followUpdates());
