/** This site's index in the browser, with the reader's packs in it. */
import { fetchJson, fetchOnce } from '../../client/fetch-json.ts';
import { hasPacked } from '../../client/storage/keys.ts';
import { path } from '../../client/site.ts';
import { findInList, type ListAnswer } from '../../search/list-search.ts';
import type { ListState } from '../../search/list/list-state.ts';
import type { Listing } from '../../search/list/listing.ts';
import { unpackRows } from '../../search/list/packed-rows.ts';
import { openIndex, type Index } from '../../search/site-index.ts';

const built = openIndex({
  base: path(''),
  read: (name) => fetchJson(`search/${name}.json`),
  rows: (list) => fetchOnce(`${list}/rows.json`, unpackRows),
  pause: () => new Promise((resume) => setTimeout(resume)),
  importPagefind: () => import(/* @vite-ignore */ new URL(path('pagefind/pagefind.js'), location.href).href),
});

// Every query needs the catalog. If it fails to come, the first search says so.
if (!import.meta.env.SSR) built.catalog().catch(() => {});

export async function siteIndex(): Promise<Index> {
  if (!hasPacked()) return built;
  // If the packs cannot be read, the site's own hits still can.
  return import('./with-packs.ts').then(({ indexWithPacks }) => indexWithPacks(built)).catch(() => built);
}

export async function searchList(list: string, state: ListState, listing?: Listing): Promise<ListAnswer> {
  return findInList(await siteIndex(), list, state, listing);
}
