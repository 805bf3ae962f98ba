/** A kind's entries as a list needs them. */
import type { Entry } from '../../model/compendium.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import { compareNames } from '../../model/text/fold.ts';
import { cardOf, type Card } from './card.ts';
import { facetsOf, joinFacets, valuesIn, type ListFacet } from './facets.ts';

export type Dataset = Record<string, string>;

export interface Row extends Card {
  slug: string;
  name: string;
  aliases?: string[];
  dataset?: Dataset;
  /** The chance of the reader's character, as the row shows it. */
  chance?: string;
  /** Its place in the built list, which says where its card is. A pack's row has none, and carries its card. */
  place?: number;
  /** For each of the listing's facets, the places of the row's values among the facet's. */
  values: number[][];
}

export interface Listing {
  facets: ListFacet[];
  /** In alphabetical order. */
  rows: Row[];
}

export function listingOf(kind: KindOutline, entries: readonly Entry[]): Listing {
  const facets = facetsOf(kind, entries);
  const rows = entries.map((entry) => ({
    slug: entry.slug,
    name: entry.name,
    aliases: entry.aliases.length > 0 ? entry.aliases : undefined,
    dataset: entry.view.dataset,
    ...cardOf(entry),
    values: facets.map(({ id, values }) => valuesIn(entry, id).map((value) => values.indexOf(value))),
  }));
  return { facets, rows };
}

/** Two listings of one kind as one. */
export function joinListings(own: Listing, added: Listing): Listing {
  const facets = joinFacets([...own.facets, ...added.facets]);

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
