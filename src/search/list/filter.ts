import { inRange, valueNamed } from '../field-terms.ts';
import { parseQuery } from '../query.ts';
import { respell } from '../spelling.ts';
import { matcherOf, wordsOf } from '../words.ts';
import type { ListFacet } from './facets.ts';
import { NO_CHOICE, type ListState } from './list-state.ts';
import type { Listing, Row } from './listing.ts';

export interface Filtered {
  rows: Row[];
  /** For each value of each facet: how many rows there would be with it alone included from its facet. */
  counts: number[][];
}

type Test = (row: Row) => boolean;

const indexes = new WeakMap<Listing, Map<string, Row[]>>();

/** By word, the rows that show it. Made at the first use of the text filter. */
export function wordIndexOf(listing: Listing): Map<string, Row[]> {
  const known = indexes.get(listing);
  if (known) return known;
  const index = new Map<string, Row[]>();
  const folded = new Map<string, string[]>();
  for (const row of listing.rows) {
    const texts = [row.name, ...(row.aliases ?? []), row.gist ?? '', row.added ?? ''];
    for (const { parts } of row.stats) for (const { text } of parts) texts.push(text);
    for (const text of texts) {
      const words = folded.get(text) ?? wordsOf(text);
      folded.set(text, words);
      for (const word of words) if (!index.get(word)?.push(row)) index.set(word, [row]);
    }
  }
  indexes.set(listing, index);
  return index;
}

function showing(typed: string, listing: Listing): Test {
  const matches = matcherOf(typed);
  const found = new Set<Row>();
  for (const [word, rows] of wordIndexOf(listing)) if (matches(word)) for (const row of rows) found.add(row);
  return (row) => found.has(row);
}

/** Whether a row has one of these values in the facet at this place. */
function having(facets: readonly ListFacet[], place: number, wanted: readonly string[]): Test {
  const isWanted = facets[place]?.values.map((value) => wanted.includes(value)) ?? [];
  return (row) => row.values[place]?.some((value) => isWanted[value]) ?? false;
}

function not(test: Test): Test {
  return (row) => !test(row);
}

/** A word finds the rows that show it, and those with a value of that name, which a row need not show. */
function wordTest(word: string, listing: Listing): Test {
  const { facets } = listing;
  const byValue = facets.flatMap((facet, place) => {
    const value = facet.type === 'choice' ? valueNamed(facet, word) : undefined;
    return value === undefined ? [] : having(facets, place, [value]);
  });
  const meant = byValue.length > 0 ? word : respell(word, [...wordIndexOf(listing).keys()]);
  const tests = [showing(meant, listing), ...byValue];
  return (row) => tests.some((test) => test(row));
}

function textTests(text: string, listing: Listing): Test[] {
  const { facets } = listing;
  const { words, conditions, without } = parseQuery(text, facets);

  return [
    ...words.map((word) => wordTest(word, listing)),
    ...without.filter(({ isValue }) => !isValue).map(({ word }) => not(showing(word, listing))),
    ...conditions.map(({ field, values, negated }) => {
      const place = facets.findIndex(({ id }) => id === field);
      return negated ? not(having(facets, place, values)) : having(facets, place, values);
    }),
  ];
}

/** Rows without a value come last in either direction, and equals stay in alphabetical order. */
function sorted(rows: Row[], sort: string, facets: readonly ListFacet[]): Row[] {
  const reversed = sort.startsWith('-');
  const place = facets.findIndex(({ id }) => id === sort.replace(/^-/, ''));
  const piles = facets[place]?.values.map((): Row[] => []);
  if (!piles) return reversed ? rows.reverse() : rows;
  const last: Row[] = [];
  for (const row of rows) (piles[row.values[place]?.[0] ?? -1] ?? last).push(row);
  return (reversed ? piles.reverse() : piles).flat().concat(last);
}

export function filterListing(listing: Listing, state: ListState): Filtered {
  const { facets } = listing;
  const required = textTests(state.text, listing);
  const chosen: { place: number; test: Test }[] = [];
  facets.forEach(({ id, values }, place) => {
    const { include, exclude } = state.choices[id] ?? NO_CHOICE;
    const range = state.ranges[id] ?? {};
    if (include.length > 0) chosen.push({ place, test: having(facets, place, include) });
    if (exclude.length > 0) required.push(not(having(facets, place, exclude)));
    if (range.min !== undefined || range.max !== undefined) {
      const within = values.filter((value) => inRange(Number(value), range));
      required.push(having(facets, place, within));
    }
  });

  const counts = facets.map(({ values }) => values.map(() => 0));
  function count(row: Row, place: number): void {
    const tally = counts[place] ?? [];
    for (const value of row.values[place] ?? []) tally[value] = (tally[value] ?? 0) + 1;
  }

  const rows: Row[] = [];
  for (const row of listing.rows) {
    if (!required.every((test) => test(row))) continue;
    const [failed, alsoFailed] = chosen.filter(({ test }) => !test(row));
    if (!failed) {
      rows.push(row);
      for (let place = 0; place < facets.length; place++) count(row, place);
    } else if (!alsoFailed) count(row, failed.place);
  }
  return { rows: sorted(rows, state.sort, facets), counts };
}
