/** A kind's entries as a list needs them. */
import type { Entry } from '../../model/compendium.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import { cardOf, type Card } from './card.ts';
import { facetsOf, valuesIn, type ListFacet } from './facets.ts';

/** How many rows a static page holds, and a live list draws at a time. */
export const PAGE_SIZE = 50;

export type Hooks = Record<string, string>;

export interface Row extends Card {
  slug: string;
  name: string;
  aliases?: string[];
  hooks?: Hooks;
  /** The chance of the reader's character, as the row shows it. */
  chance?: string;
  /** In a row that came without its card: its place in the built list. */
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
    hooks: entry.view.hooks,
    ...cardOf(entry),
    values: facets.map(({ id, values }) => valuesIn(entry, id).map((value) => values.indexOf(value))),
  }));
  return { facets, rows };
}
