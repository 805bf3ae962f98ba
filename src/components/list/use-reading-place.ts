import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepInHistory } from '../../client/address.ts';

/** Safari limits how often history may be rewritten. */
const PAUSE_MS = 400;

/** `followed` is the address of the row that was followed. */
type Place = { top: number; followed?: string };

function rowLinks(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>('#results a')];
}

/** Until then, the styles give the rows below the first screen a rough height. */
function noteScroll(): void {
  document.documentElement.classList.add('has-scrolled');
}

function returnToPlace(): void {
  const place = history.state?.place as Place | undefined;
  if (!place) return;
  noteScroll();
  scrollTo({ top: place.top, behavior: 'instant' });
  const row = rowLinks().find(({ href }) => href === place.followed);
  row?.focus({ preventScroll: true });
}

/**
 * Brings Back and a reload to the same place among the rows of `#results`: a browser restores the scroll before
 * fetched rows are drawn, when the page is too short for it. Returns a way to focus a row that is yet to be drawn.
 */
export function useReadingPlace(areRowsDrawn: boolean): (row: number) => void {
  const onceDrawn = useRef<(() => void) | undefined>(returnToPlace);
  const [, redraw] = useState<object>();

  useLayoutEffect(() => {
    if (!areRowsDrawn) return;
    onceDrawn.current?.();
    onceDrawn.current = undefined;
  });

  useLayoutEffect(() => {
    let timer: number | undefined;
    function save(event?: Event): void {
      clearTimeout(timer);
      if (onceDrawn.current === returnToPlace) return;
      const followed = rowLinks().find((link) => event?.composedPath().includes(link))?.href;
      keepInHistory({ place: { top: scrollY, followed } satisfies Place });
    }
    addEventListener('scroll', () => {
      noteScroll();
      clearTimeout(timer);
      timer = window.setTimeout(save, PAUSE_MS);
    });
    addEventListener('click', save, true);
    // By the next task, the page has asked for the rows of its new address.
    addEventListener('popstate', () => setTimeout(() => ((onceDrawn.current = returnToPlace), redraw({}))));
  }, []);

  return (row) => (onceDrawn.current = () => rowLinks()[row]?.focus({ preventScroll: true }));
}
