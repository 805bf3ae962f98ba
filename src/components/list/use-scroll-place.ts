import { useLayoutEffect, useState } from 'preact/hooks';
import { keepInHistory } from '../../client/address.ts';

/** Safari limits how often history may be rewritten. */
const PAUSE_MS = 400;

interface Place {
  top: number;
  /** The address of the row that was followed. */
  followed?: string;
}

function rowLinks(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>('#results a')];
}

/**
 * Brings Back and a reload to the same place among the rows of `#results`. A browser restores the scroll
 * before rows that are fetched have been drawn, when the page is still too short for it.
 */
export function useScrollPlace(areRowsDrawn: boolean): void {
  const [phase, setPhase] = useState<'starting' | 'returning' | 'reading'>('starting');

  useLayoutEffect(() => {
    const arrive = (): void => setPhase('returning');
    arrive();
    addEventListener('popstate', arrive);
    return () => removeEventListener('popstate', arrive);
  }, []);

  useLayoutEffect(() => {
    if (phase !== 'returning' || !areRowsDrawn) return;
    setPhase('reading');
    const place = history.state?.place as Place | undefined;
    if (!place) return;
    scrollTo({ top: place.top, behavior: 'instant' });
    rowLinks()
      .find(({ href }) => href === place.followed)
      ?.focus({ preventScroll: true });
  }, [phase, areRowsDrawn]);

  useLayoutEffect(() => {
    if (phase !== 'reading') return;
    let timer: number | undefined;
    function save(event?: Event): void {
      clearTimeout(timer);
      const followed = rowLinks().find((link) => event?.composedPath().includes(link))?.href;
      keepInHistory({ place: { top: scrollY, followed } satisfies Place });
    }
    function saveAfterPause(): void {
      clearTimeout(timer);
      timer = window.setTimeout(save, PAUSE_MS);
    }
    addEventListener('scroll', saveAfterPause);
    addEventListener('click', save, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', saveAfterPause);
      removeEventListener('click', save, true);
    };
  }, [phase]);
}
