import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListFacet } from '../../search/list/facets.ts';
import { NO_CHOICE, toggle, type ListState } from '../../search/list/list-state.ts';
import { Icon, type Icons } from '../marks.tsx';

const OFFERED_AT_FIRST = 12;

interface Props {
  facet: ListFacet;
  counts: number[];
  icons: Icons;
  state: ListState;
  /** `typing` names the field that is being typed in, whose changes make one step of history. */
  change(state: ListState, typing?: string): void;
}

export function Choices({ facet, counts, icons, state, change }: Props): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(false);
  const { include, exclude } = state.choices[facet.id] ?? NO_CHOICE;
  const all = facet.values.map((value, place) => ({
    value,
    label: facet.labels[place],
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
            onClick={() => change(toggle(state, facet.id, 'include', value))}
          >
            <Icon icon={icons[facet.icons[value] ?? '']} />
            <span class="choice-label">{label}</span> <span class="count">{count}</span>
          </button>
          <button
            type="button"
            class="exclude"
            aria-label={`Exclude ${label}`}
            title={`Exclude ${label}`}
            aria-pressed={side === 'excluded'}
            onClick={() => change(toggle(state, facet.id, 'exclude', value))}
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

export function Bounds({ facet: { id, label, values }, state, change }: Props): JSX.Element {
  const range = state.ranges[id] ?? {};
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
        change({ ...state, ranges: { ...state.ranges, [id]: { ...range, [end]: limit } } }, `${id} ${end}`);
      }}
    />
  );
  return (
    <div class="bounds">
      {field('min', 'from', values[0])} to {field('max', 'up to', values.at(-1))}
    </div>
  );
}
