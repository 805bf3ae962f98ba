/** A kind's entries as a list needs them, and the compact form in which they travel. */
import type { Entry } from '../../model/compendium.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import { cardOf, type Card, type KeyStat } from './card.ts';
import { facetsOf, valuesIn, type ListFacet } from './facets.ts';

/** How many rows a static page holds, and a live list draws at a time. */
export const PAGE_SIZE = 50;

export interface Row extends Card {
  slug: string;
  name: string;
  aliases?: string[];
  hooks?: Record<string, string>;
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

/** By column, with each distinct stat once: like things side by side compress far better. */
export interface PackedRows {
  stats: KeyStat[];
  columns: {
    slugs: string[];
    names: string[];
    stats: number[][];
    values: number[][][];
    rest: Omit<Row, 'slug' | 'name' | 'stats' | 'values'>[];
  };
}

export function packRows(rows: readonly Row[]): PackedRows {
  const stats: KeyStat[] = [];
  const places = new Map<string, number>();
  function placeOf(stat: KeyStat): number {
    const key = JSON.stringify(stat);
    const place = places.get(key) ?? stats.push(stat) - 1;
    places.set(key, place);
    return place;
  }
  const columns = {
    slugs: rows.map(({ slug }) => slug),
    names: rows.map(({ name }) => name),
    stats: rows.map((row) => row.stats.map(placeOf)),
    values: rows.map(({ values }) => values),
    rest: rows.map(({ slug, name, stats, values, ...rest }) => rest),
  };
  return { stats, columns };
}

export function unpackRows({ stats, columns }: PackedRows): Row[] {
  return columns.slugs.map((slug, index) => ({
    slug,
    name: columns.names[index] ?? slug,
    stats: columns.stats[index]?.flatMap((place) => stats[place] ?? []) ?? [],
    values: columns.values[index] ?? [],
    ...columns.rest[index],
  }));
}
