import type { JSX } from 'preact';
import { NO_CHOICE } from '../../search/list/list-state.ts';
import { CAN_CAST } from '../../search/list/ratings.ts';
import type { List } from './use-list.ts';

/** The filters that take one tap: the books' own entries, and those that the reader's character can cast. */
export function Shortcuts({ list, books }: { list: List; books: string[] }): JSX.Element {
  const { state, facets, change } = list;

  function shortcut(label: string, facet: string, values: string[]): JSX.Element {
    const { include } = state.choices[facet] ?? NO_CHOICE;
    const isOn = include.length === values.length && values.every((value) => include.includes(value));
    const choice = isOn ? NO_CHOICE : { include: values, exclude: [] };
    return (
      <span class={`choice${isOn ? ' included' : ''}`}>
        <button
          type="button"
          aria-pressed={isOn}
          onClick={() => change({ ...state, choices: { ...state.choices, [facet]: choice } })}
        >
          {label}
        </button>
      </span>
    );
  }

  return (
    <div role="group" class="facet quick shortcuts choices" aria-label="Shortcuts">
      {facets.some(({ id }) => id === CAN_CAST) && shortcut('I can cast', CAN_CAST, ['yes'])}
      {books.length > 0 && shortcut('The book’s only', 'source', books)}
    </div>
  );
}
