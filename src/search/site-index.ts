/** Reads the index of a built site. Each file is fetched when it is first needed, and once. */
import type { Icon } from '../model/system.ts';
import { HIT_TYPES, type Hit, type Passage } from './hit.ts';
import type { ListFacet } from './list/facets.ts';
import type { Listing, Row } from './list/listing.ts';
import type { NamedRecord } from './names.ts';
import { readPostings, type Postings, type TermShard } from './postings.ts';

export const PASSAGES_PER_FILE = 8;

/** For each of the players' phrases: the books' terms that it stands for, and in which systems. */
export type Synonyms = Record<string, Record<string, string[]>>;

export interface IndexedList {
  system: string;
  kind: string;
  name: string;
  plural: string;
  facets: ListFacet[];
  /** The record of its first row. The other rows follow in order. */
  first: number;
  /** By slug, the records of the rows that the reader's packs add. */
  added?: Map<string, number>;
}

/** `search/manifest.json`. */
export interface Manifest {
  /** `terms` are those that name the system in a query. */
  systems: { id: string; name: string; icons: Record<string, Icon>; terms: string[] }[];
  lists: IndexedList[];
  /** The records in order, in runs of one system. A digit for each gives the place of its type in `HIT_TYPES`. */
  runs: [system: string, types: string][];
  /** For each part of the full text, a tag that changes with it. Pagefind would put the time in a URL instead. */
  tags: string[];
  /** The term with which each shard of the ranking index starts. */
  firstTerms: string[];
  /** Part of the name of each file that numbers records, so that those of two builds are never mixed. */
  layout: string;
}

/** What is known of a record without fetching it. `page` is the record that opens its page. */
export interface Place {
  system: string;
  type: Hit['type'];
  page: number;
}

/** What every query needs. */
export interface Catalog extends Pick<Manifest, 'systems' | 'lists'> {
  places: Place[];
  synonyms: Synonyms;
}

export interface Index extends Pick<Source, 'pause'> {
  catalog(): Promise<Catalog>;
  names(shard: string): Promise<NamedRecord[]>;
  /** Every word, for correcting typos. Those of names come first, and so win ties. */
  words(): Promise<string[]>;
  postings(term: string): Promise<Postings>;
  passage(record: number): Promise<Passage>;
  listing(list: IndexedList): Promise<Listing>;
  /** The records that may hold these words or this quoted phrase. Each costs a fetch, and some are false. */
  fullText(query: string): Promise<(() => Promise<number>)[]>;
}

export function recordOfRow({ first, added }: IndexedList, { place, slug }: Row): number {
  return place === undefined ? (added?.get(slug) ?? -1) : first + place;
}

/** The part of Pagefind's browser API that we use. */
interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<{ raw_url: string }> }[] }>;
  mergeIndex(folder: string, options: { metaCacheTag: string }): Promise<void>;
}

export interface Source {
  /** The site's address, with its last slash. */
  base: string;
  /** A file of `search/`, by its name without `.json`. */
  read(name: string): Promise<unknown>;
  /** The rows of a list, given as `system/kind`. */
  rows(list: string): Promise<Row[]>;
  /** Lets a page answer taps and paint in the middle of long work. */
  pause?: () => Promise<void>;
  importPagefind(): Promise<{
    createInstance(options: { basePath: string; metaCacheTag?: string }): Pagefind;
  }>;
}

/** Where a part of the full text lies, from the site's base. */
export function partFolder(place: number): string {
  return place === 0 ? 'pagefind/' : `pagefind/${place + 1}/`;
}

function placesOf({ runs }: Manifest): Place[] {
  let page = 0;
  return runs
    .flatMap(([system, types]) =>
      [...types].map((digit) => ({ system, type: HIT_TYPES[Number(digit)] ?? 'entry' })),
    )
    .map((place, record) => ({ ...place, page: place.type === 'section' ? page : (page = record) }));
}

export function openIndex({ base, read, rows, pause, importPagefind }: Source): Index {
  const loaded = new Map<string, Promise<unknown>>();

  /** A failure is forgotten, and the manifest with it, since the site may have been published anew. */
  function once<Part>(name: string, load: () => Promise<unknown> = () => read(name)): Promise<Part> {
    if (!loaded.has(name)) {
      const part = load();
      part.catch(() => [name, 'manifest', 'catalog'].forEach((each) => loaded.delete(each)));
      loaded.set(name, part);
    }
    return loaded.get(name) as Promise<Part>;
  }

  const manifest = (): Promise<Manifest> => once('manifest');
  const numbered = async <Part>(name: string, part: string | number): Promise<Part> =>
    once(`${name}-${(await manifest()).layout}-${part}`);

  async function readCatalog(): Promise<Catalog> {
    const [all, synonyms] = await Promise.all([manifest(), once<Synonyms>('synonyms')]);
    return { systems: all.systems, lists: all.lists, places: placesOf(all), synonyms };
  }

  async function startPagefind(): Promise<Pagefind> {
    const [pagefind, { tags }] = await Promise.all([importPagefind(), manifest()]);
    const [first, ...others] = tags;
    const instance = pagefind.createInstance({ basePath: base + partFolder(0), metaCacheTag: first });
    await Promise.all(
      others.map((metaCacheTag, at) => instance.mergeIndex(base + partFolder(at + 1), { metaCacheTag })),
    );
    return instance;
  }

  return {
    pause,
    catalog: () => once('catalog', readCatalog),
    names: (shard) => numbered('names', shard),
    words: () => once('words'),
    listing: async ({ system, kind, facets }) => ({ facets, rows: await rows(`${system}/${kind}`) }),
    async postings(term) {
      const place = (await manifest()).firstTerms.findLastIndex((first) => first <= term);
      return readPostings(await numbered<TermShard>('terms', place), term);
    },
    async passage(record) {
      const passages = await numbered<Passage[]>('passages', Math.floor(record / PASSAGES_PER_FILE));
      return passages[record % PASSAGES_PER_FILE] as Passage;
    },
    async fullText(query) {
      const { results } = await (await once<Pagefind>('pagefind', startPagefind)).search(query);
      return results.map((result) => async () => Number((await result.data()).raw_url));
    },
  };
}
