/** What a reader has asked of a list: its form in an address, and in words. */
import { slugify } from '../../model/text/fold.ts';
import { capitalised } from '../../model/text/wording.ts';
import { LONGEST_QUERY, readFilters, withFilter, type Filter, type Range } from '../filters.ts';
import type { ListFacet } from './facets.ts';

export interface ListState {
  text: string;
  /** An entry must pass them all. */
  filters: Filter[];
  /** `name` or a facet's id, after a minus for the reverse order. With words to find, `name` is the best match first. */
  sort: string;
}

export const UNFILTERED: ListState = { text: '', filters: [], sort: 'name' };

/** `mojo<=5` reaches us as the key `mojo<` and the value `5`, so the two are read together. */
const PARAMETER = /^\s*(-?)([^<>=≤≥]*)=?(.*?)=?$/s;

/** Parameters that name no facet are ignored. No value is guessed at, since a guess would change as entries come and go. */
export function readListState(query: string, facets: readonly ListFacet[]): ListState {
  const parameters = [...new URLSearchParams(query)];
  const given = (name: string): string[] =>
    parameters.filter(([key]) => slugify(key) === name).map(([, value]) => value);
  const sort = given('sort')[0]?.trim().toLowerCase() ?? '';
  const filters = parameters.flatMap((parameter) => {
    const [, minus, name = '', typed = ''] = PARAMETER.exec(parameter.join('=')) ?? [];
    const facet = facets.find(({ id }) => id === slugify(name));
    return facet ? readFilters(facet, typed, minus === '-' || name.includes('!')) : [];
  });
  return {
    text: given('q').join(' ').slice(0, LONGEST_QUERY),
    filters: filters.reduce(withFilter, []),
    sort: ['name', ...facets.map(({ id }) => id)].includes(sort.replace(/^-/, '')) ? sort : UNFILTERED.sort,
  };
}

function termsOf({ values, range, negated }: Filter, { type }: ListFacet): string[] {
  if (range) return [range.min === range.max ? String(range.min) : `${range.min ?? ''}..${range.max ?? ''}`];
  return values.map((value) => (negated ? (type === 'number' ? '!' : '-') : '') + value);
}

/** Without the question mark; empty for an unfiltered list. */
export function writeListState({ text, filters, sort }: ListState, facets: readonly ListFacet[]): string {
  const query = new URLSearchParams();
  const words: string[] = [];
  for (const facet of facets) {
    const own = filters.filter(({ field }) => field === facet.id);
    const [first, ...further] = own.filter(({ negated }) => !negated);
    const terms = [...(first ? [first] : []), ...own.filter(({ negated }) => negated)].flatMap((filter) =>
      termsOf(filter, facet),
    );
    if (terms.length > 0) query.set(facet.id, terms.join(','));
    // A repeated parameter means "or", so a further "and" goes before the text, whose end may be half typed.
    for (const filter of further) words.push(`${facet.id}:${termsOf(filter, facet)}`);
  }
  const typed = [...words, text.trim()].join(' ').trim();
  if (typed) query.set('q', typed);
  if (sort !== UNFILTERED.sort) query.set('sort', sort);
  return String(query).replaceAll('%2C', ',');
}

/** The values of a facet that are included or, if `negated`, excluded. */
export function chosen({ filters }: ListState, field: string, negated: boolean): string[] {
  return filters.flatMap((filter) =>
    filter.field === field && filter.negated === negated ? filter.values : [],
  );
}

/** Includes or excludes a value, or lets it be if that is done already. */
export function toggle(state: ListState, field: string, value: string, negated: boolean = false): ListState {
  const others = state.filters
    .map((filter) =>
      filter.field === field ? { ...filter, values: filter.values.filter((each) => each !== value) } : filter,
    )
    .filter(({ values, range }) => values.length > 0 || range);
  const isOn = chosen(state, field, negated).includes(value);
  return { ...state, filters: isOn ? others : withFilter(others, { field, values: [value], negated }) };
}

/** Replaces all that is asked of a facet. */
export function setFilter(
  state: ListState,
  field: string,
  filter?: Pick<Filter, 'values' | 'range'>,
): ListState {
  const others = state.filters.filter((other) => other.field !== field);
  return { ...state, filters: filter ? [...others, { field, negated: false, ...filter }] : others };
}

/** One filter in words, with the state that is left once it is removed. */
export interface Chip {
  label: string;
  rest: ListState;
}

function rangeText({ min, max }: Range): string {
  if (min === undefined) return `${max} or less`;
  if (max === undefined) return `${min} or more`;
  return min === max ? String(min) : `${min} to ${max}`;
}

/** "Fire or Air", "Components: not Vocal", "Mojo 5 or less". A main facet's values, and a flag, need no label. */
export function chipsOf(state: ListState, facets: readonly ListFacet[]): Chip[] {
  return facets.flatMap((facet) => {
    const { id, label, pages, labels } = facet;
    const named = (value: string): string =>
      isFlag(facet) && value === facet.values[0] ? label : (labels[facet.values.indexOf(value)] ?? value);
    const titled = (text: string): string =>
      pages || isFlag(facet) ? capitalised(text) : `${label}: ${text}`;
    return state.filters.flatMap((filter, at) => {
      const { field, values, range, negated } = filter;
      if (field !== id) return [];
      if (negated)
        return values.map((value) => ({
          label: titled(`not ${named(value)}`),
          rest: toggle(state, id, value, true),
        }));
      const text = range ? `${label} ${rangeText(range)}` : titled(values.map(named).join(' or '));
      return { label: text, rest: { ...state, filters: state.filters.toSpliced(at, 1) } };
    });
  });
}

/** A facet that an entry either has or lacks, such as Ritual: its one value is its own name, or yes. */
export function isFlag({ label, values }: ListFacet): boolean {
  return values.length === 1 && [slugify(label), 'yes'].includes(values[0] ?? '');
}

const MOST_ORDERS = 6;

/** The orders to offer, with their labels: by name and by the first few figures. An address may ask for any other. */
export function sortOptions({ text, sort }: ListState, facets: readonly ListFacet[]): [string, string][] {
  const all = new Map([
    ['name', text.trim() ? 'Best match' : 'Name'],
    ['-name', 'Name, Z to A'],
  ]);
  for (const { id, label, type } of facets) {
    all.set(id, type === 'number' ? `${label}, low first` : label);
    all.set(`-${id}`, type === 'number' ? `${label}, high first` : `${label}, reversed`);
  }
  const figures = facets.filter(({ id, type }) => type === 'number' && id !== 'chance');
  const usual = ['name', '-chance', ...figures.flatMap(({ id }) => [id, `-${id}`])].filter((id) =>
    all.has(id),
  );
  return [...new Set([...usual.slice(0, MOST_ORDERS), sort])].map((id) => [id, all.get(id) ?? id]);
}
