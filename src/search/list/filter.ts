import { inRange } from '../field-terms.ts';
import type { ListFacet } from './facets.ts';
import { NO_CHOICE, type ListState } from './list-state.ts';
import type { Listing, Row } from './listing.ts';

export interface Filtered {
  rows: Row[];
  /** For each value of each facet: how many rows there would be with it alone included from its facet. */
  counts: number[][];
}

export type Test = (row: Row) => boolean;

/** Whether a row has one of these values in the facet at this place. */
export function having(facets: readonly ListFacet[], place: number, wanted: readonly string[]): Test {
  const isWanted = facets[place]?.values.map((value) => wanted.includes(value)) ?? [];
  return (row) => row.values[place]?.some((value) => isWanted[value]) ?? false;
}

export function not(test: Test): Test {
  return (row) => !test(row);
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

/** The state's text counts through `textTests`, which the caller gets from `text-filter.ts`. */
export function filterListing(listing: Listing, state: ListState, textTests: readonly Test[] = []): Filtered {
  const { facets } = listing;
  const required = [...textTests];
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
