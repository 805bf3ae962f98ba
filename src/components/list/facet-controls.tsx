import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListFacet } from '../../search/list/facets.ts';
import { chosen, isFlag, setFilter, toggle, type Chip } from '../../search/list/list-state.ts';
import { CAN_CAST } from '../../search/list/ratings.ts';
import { Icon } from '../marks.tsx';
import type { List, ListData } from './use-list.ts';

const OFFERED_AT_FIRST = 12;

interface Props {
  facet: ListFacet;
  data: ListData;
  list: List;
}

function Choices({ facet, data, list }: Props): JSX.Element {
  const { facets, answer, understood: state, change } = list;
  const counts = (answer ?? data).counts[facets.indexOf(facet)] ?? [];
  const [isUnfolded, setUnfolded] = useState(false);
  const [include, exclude] = [chosen(state, facet.id, false), chosen(state, facet.id, true)];
  const all = facet.values.map((value, place) => ({
    value,
    label: isFlag(facet) ? facet.label : facet.labels[place],
    count: counts[place] ?? 0,
    side: include.includes(value) ? 'included' : exclude.includes(value) ? 'excluded' : undefined,
  }));
  const offered = all.filter(({ side }, place) => isUnfolded || side || place < OFFERED_AT_FIRST);

  return (
    <div class="choices">
      {offered.map(({ value, label, count, side }) => (
        <span key={value} class={`choice ${side ?? (count === 0 ? 'spent' : '')}`} data-value={value}>
          <button
            type="button"
            aria-pressed={side === 'included'}
            onClick={() => change(toggle(state, facet.id, value))}
          >
            <Icon icon={data.icons[facet.icons[value] ?? '']} />
            <span class="choice-label">{label}</span>{' '}
            <span class="count" data-total={list.total}>
              {count}
            </span>
          </button>
          <button
            type="button"
            class="exclude"
            aria-label={`Exclude ${label}`}
            title={`Exclude ${label}`}
            aria-pressed={side === 'excluded'}
            onClick={() => change(toggle(state, facet.id, value, true))}
          >
            −
          </button>
        </span>
      ))}
      {all.length > OFFERED_AT_FIRST && (
        <button
          type="button"
          class="link"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? 'Fewer' : `All ${all.length}`}
        </button>
      )}
    </div>
  );
}

function Bounds({ facet: { id, label, values }, list: { understood: state, change } }: Props): JSX.Element {
  const { range = {} } = state.filters.find((filter) => filter.field === id && filter.range) ?? {};
  const field = (end: 'min' | 'max', word: string, placeholder: string | undefined): JSX.Element => (
    <input
      type="number"
      aria-label={`${label} ${word}`}
      placeholder={placeholder}
      value={range[end] ?? ''}
      onInput={({ currentTarget: { valueAsNumber, validity } }) => {
        // A lone minus is on its way to being a number: a redraw would wipe it.
        if (validity.badInput) return;
        const limit = Number.isNaN(valueAsNumber) ? undefined : valueAsNumber;
        const next = { ...range, [end]: limit };
        const isOpen = (next.min ?? next.max) === undefined;
        change(setFilter(state, id, isOpen ? undefined : { values: [], range: next }), `${id} ${end}`);
      }}
    />
  );
  return (
    <div class="bounds">
      {field('min', 'from', values[0])} to {field('max', 'up to', values.at(-1))}
    </div>
  );
}

/** The filters that show on a phone before "Filters" is tapped. */
export function isQuick(facet: ListFacet, facets: readonly ListFacet[]): boolean {
  const first = facets.some(({ pages }) => pages) ? undefined : facets.find(({ type }) => type === 'choice');
  return facet.pages || facet === first || isFlag(facet);
}

export function Facets({ data, list }: Omit<Props, 'facet'>): JSX.Element {
  const { facets, understood: state, change } = list;
  const offered = facets.filter(({ id }) => id !== CAN_CAST);
  const isMixed = facets.some(({ id, values }) => id === 'source' && values.length > data.books.length);

  function shortcut(label: string, facet: string, values: string[]): JSX.Element {
    const include = chosen(state, facet, false);
    const isOn = include.length === values.length && values.every((value) => include.includes(value));
    const next = setFilter(state, facet, isOn ? undefined : { values });
    return (
      <span class={`choice${isOn ? ' included' : ''}`}>
        <button type="button" aria-pressed={isOn} onClick={() => change(next)}>
          {label}
        </button>
      </span>
    );
  }

  function group(facet: ListFacet): JSX.Element {
    const Control = facet.type === 'choice' ? Choices : Bounds;
    const classes = `facet ${facet.type}-facet${isQuick(facet, facets) ? ' quick' : ''}`;
    return (
      <div
        role="group"
        class={isFlag(facet) ? undefined : classes}
        aria-label={facet.label}
        data-facet={facet.id}
      >
        {!isFlag(facet) && <p class="label">{facet.label}</p>}
        <Control facet={facet} data={data} list={list} />
      </div>
    );
  }

  return (
    <>
      <div class="facet quick shortcuts choices">
        {data.kind.rated && shortcut('I can cast', CAN_CAST, ['yes'])}
        {isMixed && data.books.length > 0 && shortcut('Rulebook only', 'source', data.books)}
        {offered.filter(isFlag).map(group)}
      </div>
      {offered.filter((facet) => !isFlag(facet)).map(group)}
    </>
  );
}

/** What the list is filtered by, each with a way to remove it. */
export function Chips({ chips, list }: { chips: Chip[]; list: List }): JSX.Element {
  return (
    <div class="filter-summary choices">
      {chips.map((chip) => (
        <span class="choice">
          <button type="button" aria-label={`Remove ${chip.label}`} onClick={() => list.change(chip.rest)}>
            {chip.label} <span aria-hidden="true">×</span>
          </button>
        </span>
      ))}
    </div>
  );
}
