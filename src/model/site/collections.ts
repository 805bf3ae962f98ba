/** What Astro's content collections hold. The build writes it and the pages read it. */
import type { Book, Entry } from '../compendium.ts';
import type { Outline } from './outline.ts';

/** Astro lists a collection by id, so each item says where it stands in the order that the site shows. */
export type Ordered<Data> = Data & { position: number };

/** An item that belongs to a system: a chart, a ruling or a term. */
export type InSystem<Data> = Ordered<Data & { system: string }>;

/** An entry's own fields, and under `compiled` all that was worked out from them. */
export type EntryData<Fields = Entry['data']> = Fields & { compiled: Ordered<Omit<Entry, 'data'>> };

/** A system, with those parts of its book that have no collection of their own. */
export type SystemData = Ordered<Outline & { book: Omit<Book, 'tables' | 'rulings' | 'terms'> }>;

export function collectionName(system: string, kind: string): string {
  return `${system}-${kind}`;
}
