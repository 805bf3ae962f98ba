import { valuesAsked } from '../filters.ts';
import type { ListFacet } from './facets.ts';
import type { ListState } from './list-state.ts';
import type { Listing, Row } from './listing.ts';

export interface Filtered {
  rows: Row[];
  /** For each value of each choice facet: how many rows there would be with it alone included from its facet. */
  counts: number[][];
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

/** Applies the state's filters and order. `findInList` reads its text. */
export function filterListing({ facets, rows: all }: Listing, { filters, sort }: ListState): Filtered {
  const tests = filters.map((filter) => {
    const place = facets.findIndex(({ id }) => id === filter.field);
    const facet = facets[place];
    const asked = new Set(facet && valuesAsked(facet, filter));
    return { place, negated: filter.negated, isAsked: facet?.values.map((value) => asked.has(value)) ?? [] };
  });
  const counts = facets.map(({ values }) => values.map(() => 0));
  function count(row: Row, place: number): void {
    const tally = counts[place] ?? [];
    for (const value of row.values[place] ?? []) tally[value] = (tally[value] ?? 0) + 1;
  }

  // Number facets show no counts, and a row that fails one filter still counts in that filter's own facet.
  const choices = [...facets.keys()].filter((place) => facets[place]?.type === 'choice');
  const rows = all.filter((row) => {
    let failed: (typeof tests)[number] | undefined;
    for (const test of tests) {
      if ((row.values[test.place]?.some((value) => test.isAsked[value]) ?? false) !== test.negated) continue;
      if (failed || test.negated) return false;
      failed = test;
    }
    if (failed) count(row, failed.place);
    else for (const place of choices) count(row, place);
    return !failed;
  });
  return { rows: sorted(rows, sort, facets), counts };
}
