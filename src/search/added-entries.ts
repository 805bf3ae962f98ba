/** Extends a site's index with entries that it was built without, so that one search ranks both. */
import type { Entry } from '../model/compendium.ts';
import { groupBy } from '../model/group-by.ts';
import type { KindOutline } from '../model/site/outline.ts';
import { joinFacets } from './list/facets.ts';
import { joinListings, listingOf, type Listing } from './list/listing.ts';
import { readPostings, termShardsOf, type TermShard } from './postings.ts';
import { entryRecord } from './records.ts';
import type { Catalog, Index, IndexedList, Place } from './site-index.ts';
import { wordsOf } from './words.ts';

export interface AddedEntry {
  entry: Entry;
  kind: KindOutline;
  /** From the site's base. */
  url: string;
}

export async function withEntries(site: Index, added: readonly AddedEntry[]): Promise<Index> {
  const built = await site.catalog();
  const first = built.places.length;
  const numbered = added.map((each, at) => ({ ...each, record: first + at }));
  const records = added.map(({ entry, kind, url }) => entryRecord(entry, kind, url));
  const names = numbered.map(({ entry: { name, aliases }, record }) => ({ name, aliases, record }));
  const terms = Object.assign({}, ...termShardsOf(records).values()) as TermShard;
  const texts = records.map(({ hit, aliases, text }) => wordsOf([hit.name, ...aliases, text].join(' ')));
  const byList = groupBy(numbered, ({ entry }) => `${entry.system}/${entry.kind}`);

  const listings = new Map<IndexedList, Listing>();
  const lists = built.lists.map((list) => {
    const own = byList.get(`${list.system}/${list.kind}`) ?? [];
    if (!own[0]) return list;
    const entries = own.map(({ entry }) => entry);
    const listing = listingOf(own[0].kind, entries);
    const joined = {
      ...list,
      facets: joinFacets([...list.facets, ...listing.facets]),
      added: new Map(own.map(({ entry, record }) => [entry.slug, record])),
    };
    listings.set(joined, listing);
    return joined;
  });
  const places = numbered.map(({ entry: { system }, record }): Place => ({
    system,
    type: 'entry',
    page: record,
  }));
  const catalog: Catalog = { ...built, lists, places: [...built.places, ...places] };
  let words: string[] | undefined;

  return {
    pause: site.pause,
    catalog: async () => catalog,
    names: async (shard) => [...(await site.names(shard)), ...names],
    words: async () => (words ??= [...new Set([...(await site.words()), ...texts.flat()])]),
    passage: async (record) => records[record - first] ?? site.passage(record),
    async postings(term) {
      const postings = await site.postings(term);
      for (const [at, posting] of readPostings(terms, term)) postings.set(first + at, posting);
      return postings;
    },
    async listing(list) {
      const [own, more] = [await site.listing(built.lists[lists.indexOf(list)] ?? list), listings.get(list)];
      return more ? joinListings(own, more) : own;
    },
    async fullText(query) {
      const sought = wordsOf(query).join(' ');
      const holders = texts.flatMap((text, at) =>
        text.join(' ').includes(sought) ? async () => first + at : [],
      );
      return [...holders, ...(await site.fullText(query))];
    },
  };
}
