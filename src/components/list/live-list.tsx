import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { href, path } from '../../client/site.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import { UNFILTERED, describeFilters } from '../../search/list/list-state.ts';
import { CAN_CAST, asksForRatings } from '../../search/list/ratings.ts';
import { LONGEST_QUERY } from '../../search/field-terms.ts';
import { Bounds, Choices } from './facet-controls.tsx';
import { ListActions } from './list-actions.tsx';
import type { ListData } from './list-data.ts';
import { Rows } from './rows.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { useList, type List } from './use-list.ts';

function sortOptions(facets: readonly ListFacet[]): JSX.Element[] {
  // The reader's own chance would otherwise come last of some thirty.
  const ranked = facets.toSorted((one, other) => Number(other.id === 'chance') - Number(one.id === 'chance'));
  const orders = ranked.flatMap(({ id, label, type }) => [
    [id, type === 'number' ? `${label}, low first` : label],
    [`-${id}`, type === 'number' ? `${label}, high first` : `${label}, reversed`],
  ]);
  return [['name', 'Name, A to Z'], ['-name', 'Name, Z to A'], ...orders].map(([value, text]) => (
    <option value={value}>{text}</option>
  ));
}

function tallyOf({ kind, total }: ListData, { filtered, hasFailed, isUntouched }: List): string {
  if (hasFailed) return 'The whole list could not be loaded';
  if (!filtered && !isUntouched) return 'Loading…';
  const passing = filtered?.rows.length ?? total;
  const all = `${total} ${(total === 1 ? kind.name : kind.plural).toLowerCase()}`;
  return passing === total ? all : `${passing} of ${all}`;
}

function NoRows({ data: { list, total }, text }: { data: ListData; text: string }): JSX.Element {
  if (total === 0 && !text) return <p class="no-rows">This site has none yet.</p>;
  const [system = '', kind = ''] = list.split('/');
  const query = new URLSearchParams({ q: `${text} kind:${kind}`, system });
  return (
    <p class="no-rows">
      Nothing matches. {text && <a href={path(`search/?${query}`)}>Search their full text</a>}
    </p>
  );
}

/** Drawn once by the build, so that it can be read without scripts, and then brought to life. */
export function LiveList({ data }: { data: ListData }): JSX.Element {
  const { list: id, kind, icons, total } = data;
  const isMixed = data.facets.some(
    (facet) => facet.id === 'source' && facet.values.length > data.books.length,
  );
  const books = isMixed ? data.books : [];
  const list = useList(data);
  const { facets, state, filtered, drawn, shown, isUntouched, change } = list;
  const counts = filtered?.counts ?? data.counts;
  const passing = filtered?.rows.length ?? (isUntouched ? total : 0);
  const [isOpen, setOpen] = useState(false);
  const results = useRef<HTMLDivElement>(null);
  const unfold = useRef<HTMLButtonElement>(null);
  const nextFocus = useRef<number>();

  useLayoutEffect(() => {
    results.current?.dispatchEvent(new Event('rows-drawn', { bubbles: true }));
    if (nextFocus.current === undefined || drawn.length <= nextFocus.current) return;
    results.current?.querySelectorAll('a')[nextFocus.current]?.focus({ preventScroll: true });
    nextFocus.current = undefined;
  }, [drawn]);

  const filters = describeFilters(state, facets);
  const offered = facets.filter((facet) => facet.id !== CAN_CAST);
  const lacksCharacter = !list.hasCharacter && asksForRatings(state);
  const paged = facets.filter(({ pages }) => pages);
  const quick = paged.length > 0 ? paged : facets.filter(({ type }) => type === 'choice').slice(0, 1);
  const hasFoldedFilters =
    filters.length >
    describeFilters(state, [...quick, ...facets.filter((facet) => facet.id === CAN_CAST)]).length;
  const text = state.text.trim();

  return (
    <div
      class={`list digits-${String(total).length}${isOpen ? ' open' : ''}${list.hasReadAddress ? '' : ' as-built'}`}
    >
      <div class="list-bar needs-js">
        <input
          type="text"
          enterkeyhint="done"
          aria-label={`Filter ${kind.plural.toLowerCase()}`}
          placeholder={`Filter ${kind.plural.toLowerCase()}`}
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_QUERY}
          value={state.text}
          onFocus={list.prepareTextFilter}
          onInput={({ currentTarget }) => change({ ...state, text: currentTarget.value }, 'text')}
        />
        <button
          type="button"
          class={`button unfold${hasFoldedFilters ? ' primary' : ''}`}
          ref={unfold}
          aria-expanded={isOpen}
          aria-controls="facets"
          onClick={() => setOpen(!isOpen)}
        >
          Filters
        </button>
      </div>
      <div id="facets" class="facets needs-js">
        {(kind.rated || books.length > 0) && <Shortcuts list={list} books={books} />}
        {offered.map((facet) => {
          const Control = facet.type === 'choice' ? Choices : Bounds;
          return (
            <div
              role="group"
              class={`facet ${facet.type}-facet${quick.includes(facet) ? ' quick' : ''}`}
              aria-label={facet.label}
              data-facet={facet.id}
            >
              <p class="label">{facet.label}</p>
              <Control
                facet={facet}
                counts={counts[facets.indexOf(facet)] ?? []}
                icons={icons}
                state={state}
                change={change}
              />
            </div>
          );
        })}
        <button
          type="button"
          class="button primary fold-up"
          onClick={() => {
            setOpen(false);
            unfold.current?.focus();
          }}
        >
          {filtered ? `Show ${tallyOf(data, list)}` : 'Close'}
        </button>
      </div>
      <div class="list-rows">
        <div class="list-status">
          <p role="status">
            <strong class="tally">{tallyOf(data, list)}</strong>
            {filters.length > 0 && (
              <span class="filter-summary">
                <span class="visually-hidden"> · </span>
                {filters.join(' · ')}
              </span>
            )}
          </p>
          <button
            type="button"
            class={`link needs-js${filters.length > 0 || text ? '' : ' idle'}`}
            onClick={() => change({ ...UNFILTERED, sort: state.sort })}
          >
            Clear
          </button>
          <select
            class="needs-js"
            aria-label="Sort by"
            value={state.sort}
            onChange={({ currentTarget }) => change({ ...state, sort: currentTarget.value })}
          >
            {sortOptions(offered)}
          </select>
        </div>
        {kind.rated && list.hasReadAddress && asksForRatings(state) && (
          <p class="small rated-note">
            {list.hasCharacter ? (
              kind.rated.rule
            ) : (
              <a href={href(kind.rated.tool, id.split('/')[0] ?? '')}>{kind.rated.invitation}</a>
            )}
          </p>
        )}
        <div id="results" ref={results} aria-busy={list.isBusy && !list.hasFailed}>
          {/* A filtered address gets new rows: moving those that came with the page would shift its layout. */}
          <Rows key={isUntouched} isRated={kind.rated !== undefined} list={id} rows={drawn} icons={icons} />
        </div>
        {filtered && passing === 0 && !lacksCharacter && <NoRows data={data} text={text} />}
        {passing > shown && drawn.length > 0 && (
          <button
            type="button"
            class="button show-more needs-js"
            onClick={() => {
              nextFocus.current = shown;
              list.showMore();
            }}
          >
            Show more ({passing - shown} left)
          </button>
        )}
        {filtered && drawn.length > 0 && <ListActions list={id} title={kind.plural} rows={filtered.rows} />}
      </div>
    </div>
  );
}
