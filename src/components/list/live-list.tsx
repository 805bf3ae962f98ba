import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { href, path } from '../../client/site.ts';
import { counted } from '../../model/text/wording.ts';
import { LONGEST_QUERY } from '../../search/filters.ts';
import { UNFILTERED, chipsOf, sortOptions } from '../../search/list/list-state.ts';
import { asksForRatings } from '../../search/list/ratings.ts';
import { Chips, Facets, isQuick } from './facet-controls.tsx';
import { ListActions } from './list-actions.tsx';
import { Rows } from './rows.tsx';
import { useList, type List, type ListData } from './use-list.ts';
import { useReadingPlace } from './use-reading-place.ts';

function tallyOf({ kind }: ListData, { answer, total, drawn }: List): string {
  if (!answer && drawn) return 'Loading…';
  const passing = answer?.rows.length ?? total;
  const all = counted(total, kind.name, kind.plural).toLowerCase();
  return passing === total ? all : `${passing} of ${all}`;
}

/** How the words were taken, where that is not as they were typed. */
function remarkOn({ answer }: List): string {
  const { respelt, approximate = 0, rows = [] } = answer ?? {};
  const near =
    approximate === rows.length
      ? 'Nothing has all your words. These come closest.'
      : `The last ${approximate === 1 ? 'one has' : `${approximate} have`} only some of your words.`;
  return [respelt && `Showing results for “${respelt}”.`, approximate > 0 && near].filter(Boolean).join(' ');
}

function NoRows({ total, state: { text } }: List): JSX.Element {
  if (total === 0) return <p class="no-rows">This site has none yet.</p>;
  return (
    <p class="no-rows">
      Nothing matches.{' '}
      {text && <a href={path(`search/?${new URLSearchParams({ q: text })}`)}>Search the whole site</a>}
    </p>
  );
}

/** Drawn once by the build, so that it can be read without scripts, and then hydrated but for `builtRows`, its markup. */
export function LiveList({ data, builtRows = '' }: { data: ListData; builtRows?: string }): JSX.Element {
  const { list: id, kind, icons } = data;
  const list = useList(data);
  const { facets, state, understood, answer, total, drawn, shown, hasFailed, change } = list;
  const passing = answer?.rows.length ?? (drawn ? 0 : total);
  const hasRows = drawn ? drawn.length > 0 : total > 0;
  const [isOpen, setOpen] = useState(false);
  const unfold = useRef<HTMLButtonElement>(null);
  const focusRow = useReadingPlace(list.hasReadAddress && !list.isBusy);
  useLayoutEffect(() => void dispatchEvent(new Event('rows-drawn')), [drawn]);

  // Preact skips an element that it has drawn before, and these two are most of the page.
  const controls = useMemo(() => <Facets data={data} list={list} />, [facets, understood, answer, hasFailed]);
  const rows = useMemo(
    () => drawn && <Rows isRated={kind.rated !== undefined} list={id} rows={drawn} icons={icons} />,
    [drawn],
  );

  const chips = answer?.chips ?? chipsOf(state, facets);
  const lacksCharacter = !list.hasCharacter && asksForRatings(state);
  const folded = facets.filter((facet) => !isQuick(facet, facets));
  const hasFoldedFilters = chipsOf(understood, folded).length > 0;
  const remark = remarkOn(list);

  return (
    <div class={`list${isOpen ? ' open' : ''}${list.hasReadAddress ? '' : ' as-built'}`}>
      <div class="list-bar needs-js">
        <input
          type="text"
          enterkeyhint="done"
          aria-label={`Filter ${kind.plural.toLowerCase()}`}
          placeholder="A name, a need or a type"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_QUERY}
          value={state.text}
          onFocus={list.prepareSearch}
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
        {controls}
        <button
          type="button"
          class="button primary fold-up"
          onClick={() => {
            setOpen(false);
            unfold.current?.focus();
          }}
        >
          {answer ? `Show ${tallyOf(data, list)}` : 'Close'}
        </button>
      </div>
      <div class="list-rows">
        <div class="list-status">
          <p role="status">
            <strong class="tally">{hasFailed ? 'Not loaded' : tallyOf(data, list)}</strong>
          </p>
          <button
            type="button"
            class={`link needs-js${chips.length > 0 || state.text ? '' : ' idle'}`}
            onClick={() => change({ ...UNFILTERED, sort: state.sort })}
          >
            Clear
          </button>
          <select
            class="needs-js"
            aria-label="Sort by"
            value={understood.sort}
            onChange={({ currentTarget }) => change({ ...understood, sort: currentTarget.value })}
          >
            {sortOptions(understood, facets).map(([value, label]) => (
              <option value={value}>{label}</option>
            ))}
          </select>
        </div>
        <Chips chips={chips} list={list} />
        {remark && (
          <p class="small list-note" role="note">
            {remark}
          </p>
        )}
        {hasFailed && (
          <p class="notice" role="alert">
            The list could not be loaded. Check your connection.{' '}
            <button type="button" class="link" onClick={list.retry}>
              Try again
            </button>
          </p>
        )}
        {kind.rated && list.hasReadAddress && asksForRatings(state) && (
          <p class="small list-note">
            {list.hasCharacter ? (
              kind.rated.rule
            ) : (
              <a href={href(kind.rated.tool, id.split('/')[0] ?? '')}>{kind.rated.invitation}</a>
            )}
          </p>
        )}
        <div
          id="results"
          aria-busy={list.isBusy}
          dangerouslySetInnerHTML={rows ? undefined : { __html: builtRows }}
        >
          {rows}
        </div>
        {answer && passing === 0 && !lacksCharacter && <NoRows {...list} />}
        {passing > shown && hasRows && (
          <button
            type="button"
            class="button show-more needs-js"
            onClick={() => {
              focusRow(shown);
              list.showMore();
            }}
          >
            Show more ({passing - shown} left)
          </button>
        )}
        {answer && hasRows && <ListActions list={id} title={kind.plural} rows={answer.rows} />}
      </div>
    </div>
  );
}
