/** Shows what a link leads to, cut from the page itself: previews cost the build and other pages nothing. */

const OPEN_AFTER = 250;
const CLOSE_AFTER = 200;
const MARGIN = 8;

const box = Object.assign(document.createElement('div'), {
  id: 'preview',
  className: 'preview',
  hidden: true,
});
box.setAttribute('role', 'tooltip');
box.tabIndex = 0;
document.querySelector('main')?.append(box);

let current: HTMLAnchorElement | undefined;
let timer: number | undefined;
/** A preview that a tap opened stays until the next tap. */
let isPinned = false;

async function excerptFor(link: HTMLAnchorElement): Promise<Element | undefined> {
  const response = await fetch(link.pathname).catch(() => undefined);
  if (!response?.ok) return undefined;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const target = page.getElementById(decodeURIComponent(link.hash.slice(1)));
  const whole = page.querySelector('[data-preview]') ?? target?.closest('.chart') ?? target;
  if (!whole) return undefined;
  const excerpt = document.importNode(whole, true);
  if (target?.matches('tr')) excerpt.querySelector(`#${CSS.escape(target.id)}`)?.classList.add('marked');
  for (const part of excerpt.querySelectorAll('.anchor, .citations, .actions, .ruling-options, button'))
    part.remove();
  for (const part of [excerpt, ...excerpt.querySelectorAll('*')]) {
    for (const name of ['id', 'tabindex', 'data-peek', 'data-preview']) part.removeAttribute(name);
    if (!isPinned) part.removeAttribute('href');
  }
  for (const heading of excerpt.querySelectorAll('h1, h2, h3, h4'))
    heading.setAttribute('role', 'presentation');
  return excerpt;
}

function place(link: HTMLAnchorElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const isBelow = bottom + box.offsetHeight + MARGIN < innerHeight || top < box.offsetHeight + MARGIN;
  const x = Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - box.offsetWidth - MARGIN));
  box.style.left = `${x + scrollX}px`;
  box.style.top = `${(isBelow ? bottom + 4 : top - box.offsetHeight - 4) + scrollY}px`;
  const marked = box.querySelector('.marked');
  box.scrollTop = marked
    ? marked.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2
    : 0;
}

function close(): void {
  clearTimeout(timer);
  current?.removeAttribute('aria-describedby');
  current = undefined;
  isPinned = false;
  box.hidden = true;
}

function closeSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    if (!isPinned && !box.matches(':hover, :focus') && !current?.matches(':hover, :focus-visible')) close();
  }, CLOSE_AFTER);
}

async function open(link: HTMLAnchorElement): Promise<void> {
  const excerpt = await excerptFor(link);
  if (current !== link) return;
  if (!excerpt && isPinned) location.assign(link.href);
  if (!excerpt || !(isPinned || link.matches(':hover, :focus'))) return close();
  box.replaceChildren(excerpt);
  if (isPinned)
    box.append(Object.assign(document.createElement('a'), { href: link.href, text: 'See all our rulings' }));
  box.hidden = false;
  box.scrollTop = 0;
  link.setAttribute('aria-describedby', box.id);
  place(link);
}

export function preview(link: HTMLAnchorElement): void {
  if (link === current || isPinned) return;
  close();
  current = link;
  link.addEventListener('pointerleave', closeSoon);
  link.addEventListener('blur', closeSoon);
  window.setTimeout(() => current === link && void open(link), OPEN_AFTER);
}

/** Opens a link's preview at once, or closes it on a second tap. */
export function openPreview(link: HTMLAnchorElement): void {
  const wasOpen = isPinned && link === current;
  close();
  if (wasOpen) return;
  [current, isPinned] = [link, true];
  void open(link);
}

document.addEventListener('click', ({ target }) => {
  if (isPinned && ![box, current].some((part) => part?.contains(target as Node))) close();
});
box.addEventListener('pointerleave', closeSoon);
box.addEventListener('blur', closeSoon);
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') return close();
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!direction || box.hidden || document.activeElement !== current || box.scrollHeight <= box.clientHeight)
    return;
  event.preventDefault();
  box.scrollBy(0, direction * 48);
});
