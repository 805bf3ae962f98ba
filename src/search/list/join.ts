import { compareNames } from '../../model/text/fold.ts';
import type { ListFacet } from './facets.ts';
import type { Listing, Row } from './listing.ts';

function joinFacets(own: ListFacet, added: ListFacet): ListFacet {
  const isNew = added.values.map((value) => !own.values.includes(value));
  const values = [...own.values, ...added.values.filter((_, place) => isNew[place])];
  return {
    ...own,
    values: own.type === 'number' ? values.sort((one, other) => Number(one) - Number(other)) : values,
    labels: [...own.labels, ...added.labels.filter((_, place) => isNew[place])],
    icons: { ...added.icons, ...own.icons },
  };
}

/** Two listings of one kind as one. The first's facets and choices keep their order, and new ones follow. */
export function joinListings(own: Listing, added: Listing): Listing {
  const byId = new Map(own.facets.map((facet) => [facet.id, facet]));
  for (const facet of added.facets) byId.set(facet.id, joinFacets(byId.get(facet.id) ?? facet, facet));
  const facets = [...byId.values()];

  function rowsOf(listing: Listing): Row[] {
    const moves = facets.map(({ id, values }) => {
      const from = listing.facets.findIndex((facet) => facet.id === id);
      return { from, to: listing.facets[from]?.values.map((value) => values.indexOf(value)) ?? [] };
    });
    return listing.rows.map((row) => ({
      ...row,
      values: moves.map(({ from, to }) => (row.values[from] ?? []).map((place) => to[place] ?? place)),
    }));
  }
  return {
    facets,
    rows: [...rowsOf(own), ...rowsOf(added)].sort((one, other) => compareNames(one.name, other.name)),
  };
}
