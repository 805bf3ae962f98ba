import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { slugify } from '../../model/text/fold.ts';
import { LONGEST_QUERY } from '../../search/filters.ts';
import type { Request } from '../../search/search.ts';
import { useReadingPlace } from '../list/use-reading-place.ts';
import { HitLink } from './hit-link.tsx';
import { outcomeOf, useSearch } from './use-search.ts';

const HITS_AT_A_TIME = 30;

const AS_BUILT: Request = { text: '', limit: HITS_AT_A_TIME };

/** Up and down move between the box and the hits. */
function walk(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('#query, #results a')];
  const at = stops.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
}

export function SearchPage({ systems }: { systems: { id: string; name: string }[] }): JSX.Element {
  const [asked, setAsked] = useState(AS_BUILT);
  const { found, isBusy, retry } = useSearch(asked);
  const box = useRef<HTMLInputElement>(null);
  const focusRow = useReadingPlace(asked !== AS_BUILT && !isBusy);

  useLayoutEffect(() => {
    function restore(): void {
      const query = new URLSearchParams(location.search);
      const systemIn = (name: string): string | undefined =>
        systems.find(({ id }) => id === slugify(query.get(name) ?? ''))?.id;
      setAsked({
        text: query.get('q')?.slice(0, LONGEST_QUERY) ?? '',
        system: systemIn('system'),
        prefer: systemIn('prefer'),
        limit: Number(history.state?.limit) || HITS_AT_A_TIME,
      });
    }
    restore();
    addEventListener('popstate', restore);
    if (!location.search) box.current?.focus();
  }, []);

  function change(news: Partial<Request>): void {
    const next = { ...asked, limit: HITS_AT_A_TIME, ...news };
    const query = new URLSearchParams({
      q: next.text,
      ...(next.system && { system: next.system }),
      ...(next.prefer && { prefer: next.prefer }),
    });
    setAddress(`?${query}`, next.system !== asked.system, { limit: next.limit });
    setAsked(next);
  }

  return (
    <div onKeyDown={walk}>
      <form role="search" onSubmit={(event) => event.preventDefault()}>
        <input
          ref={box}
          id="query"
          type="search"
          name="q"
          aria-label="Search"
          placeholder="A name, a question or a need"
          maxLength={LONGEST_QUERY}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={asked.text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      </form>
      <div class="chips systems" role="group" aria-label="Search in">
        {[{ id: undefined, name: 'All systems' }, ...systems].map(({ id, name }) => (
          <button type="button" aria-pressed={id === asked.system} onClick={() => change({ system: id })}>
            {name}
          </button>
        ))}
      </div>
      <p role="status" class="small one-line outcome">
        {found ? outcomeOf(found) : isBusy && 'Searching…'}
      </p>
      {found?.status === 'failed' && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
      <div id="results" aria-busy={isBusy}>
        <ol class="rows">
          {found?.hits.map((hit) => (
            <li key={hit.url}>
              <HitLink hit={hit} systems={found.systems} />
            </li>
          ))}
        </ol>
      </div>
      {found?.more && (
        <button
          type="button"
          class="button show-more"
          onClick={() => {
            focusRow(found.hits.length);
            change({ limit: asked.limit + HITS_AT_A_TIME });
          }}
        >
          Show more
        </button>
      )}
      {found?.status === 'done' && found.hits.length === 0 && (
        <p>Try other words or another spelling{asked.system && ', or look in all systems'}.</p>
      )}
    </div>
  );
}
