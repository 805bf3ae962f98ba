/** What a reader has asked of a list, and its form in a URL's query. */
import { slugify } from '../../model/text/fold.ts';
import {
  LONGEST_QUERY,
  readFigures,
  readRange,
  readTerms,
  valueNamed,
  type Choice,
  type Range,
} from '../field-terms.ts';
import type { ListFacet } from './facets.ts';

export interface ListState {
  text: string;
  /** Both by facet id. */
  choices: Record<string, Choice>;
  ranges: Record<string, Range>;
  /** `name` or a facet's id, after a minus for the reverse order. */
  sort: string;
}

export const UNFILTERED: ListState = { text: '', choices: {}, ranges: {}, sort: 'name' };
export const NO_CHOICE: Choice = { include: [], exclude: [] };

/** `mojo<=5` reaches us as the key `mojo<` and the value `5`, so the two are read together. */
const PARAMETER = /^\s*(-?)([^<>=≤≥]*)=?(.*?)=?$/s;

function termsFor(facet: ListFacet, parameters: [string, string][]): Choice {
  const choices = parameters.flatMap((parameter) => {
    const [, minus, name = '', typed = ''] = PARAMETER.exec(parameter.join('=')) ?? [];
    return slugify(name) === facet.id ? readTerms(facet, typed, minus === '-' || name.includes('!')) : [];
  });
  return {
    include: choices.flatMap(({ include }) => include),
    exclude: choices.flatMap(({ exclude }) => exclude),
  };
}

/** An address names its values exactly: a guess would change its meaning as entries come and go. */
function valuesNamed(facet: ListFacet, terms: string[]): string[] {
  return [...new Set(terms.map(slugify).map((slug) => valueNamed(facet, slug) ?? slug))];
}

/** What the two boxes of a range cannot show, such as `mojo=3,5`, goes into the text filter. */
function addFigures(state: ListState, id: string, terms: Choice): void {
  const [include, exclude] = [terms.include.filter(readFigures), terms.exclude.filter(readFigures)];
  const range = include.length === 1 && readRange(include[0] ?? '');
  const asText = (name: string, figures: string[]): string[] =>
    figures.length > 0 ? [`${name}:${figures.join(',').replaceAll(' ', '')}`] : [];
  if (range) state.ranges[id] = range;
  const typed = [...asText(id, range ? [] : include), ...asText(`-${id}`, exclude), state.text];
  state.text = typed.filter(Boolean).join(' ').slice(0, LONGEST_QUERY);
}

/** Parameters that name no facet are ignored. A value that no entry has is kept, and finds nothing. */
export function readListState(query: string, facets: readonly ListFacet[]): ListState {
  const parameters = [...new URLSearchParams(query)];
  const given = (name: string): string[] =>
    parameters.filter(([key]) => slugify(key) === name).map(([, value]) => value);

  const state: ListState = { ...UNFILTERED, choices: {}, ranges: {} };
  state.text = given('q').join(' ').slice(0, LONGEST_QUERY);
  const sort = given('sort')[0]?.trim().toLowerCase() ?? '';
  if (['name', ...facets.map(({ id }) => id)].includes(sort.replace(/^-/, ''))) state.sort = sort;

  for (const facet of facets) {
    const { include, exclude } = termsFor(facet, parameters);
    if (include.length + exclude.length === 0) continue;
    if (facet.type === 'number') addFigures(state, facet.id, { include, exclude });
    else
      state.choices[facet.id] = {
        include: valuesNamed(facet, include),
        exclude: valuesNamed(facet, exclude),
      };
  }
  return state;
}

function writeRange({ min, max }: Range): string {
  return min === max ? String(min ?? '') : `${min ?? ''}..${max ?? ''}`;
}

/** Without the question mark; empty for an unfiltered list. */
export function writeListState(
  { text, choices, ranges, sort }: ListState,
  facets: readonly ListFacet[],
): string {
  const filters = facets.map(({ id, type }) => {
    const { include, exclude } = choices[id] ?? NO_CHOICE;
    const chosen = [...include, ...exclude.map((value) => `-${value}`)].join(',');
    return [id, type === 'number' ? writeRange(ranges[id] ?? {}) : chosen];
  });
  const parameters = [...filters, ['q', text.trim()], ['sort', sort === UNFILTERED.sort ? '' : sort]];
  return String(new URLSearchParams(parameters.filter(([, value]) => value))).replaceAll('%2C', ',');
}

/** Puts a value on one side of a facet's choice, or takes it off if it is there already. */
export function toggle(state: ListState, facet: string, side: keyof Choice, value: string): ListState {
  const before = state.choices[facet] ?? NO_CHOICE;
  const others = (values: string[]): string[] => values.filter((each) => each !== value);
  const choice = { include: others(before.include), exclude: others(before.exclude) };
  if (!before[side].includes(value)) choice[side].push(value);
  return { ...state, choices: { ...state.choices, [facet]: choice } };
}

/** The facets' filters in words: "Fire or Air", "Mojo: up to 5". The values of a main facet need no label. */
export function describeFilters({ choices, ranges }: ListState, facets: readonly ListFacet[]): string[] {
  return facets.flatMap(({ id, label, pages, values, labels }) => {
    const { include, exclude } = choices[id] ?? NO_CHOICE;
    const { min, max } = ranges[id] ?? {};
    const named = (value: string): string => labels[values.indexOf(value)] ?? value;
    const parts = [include.map(named).join(' or '), ...exclude.map((value) => `not ${named(value)}`)];
    if (min !== undefined) parts.push(min === max ? String(min) : `from ${min}`);
    if (max !== undefined && min !== max) parts.push(`up to ${max}`);
    const said = parts.filter(Boolean).join(', ');
    if (!said) return [];
    if (said === 'yes') return label;
    return pages ? said : `${label}: ${said}`;
  });
}
