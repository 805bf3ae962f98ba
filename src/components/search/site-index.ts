import { fetchJson } from '../../client/fetch-json.ts';
import { hasPacked } from '../../client/packs/held.ts';
import { path } from '../../client/site.ts';
import { openIndex, type Index } from '../../search/site-index.ts';

export const siteIndex: Index = openIndex({
  base: path(''),
  read: (name) => fetchJson(`search/${name}.json`),
  importPagefind: () => import(/* @vite-ignore */ new URL(path('pagefind/pagefind.js'), location.href).href),
});

// If the packs cannot be read, the site's own hits still can.
siteIndex.added = async (request, fields) =>
  hasPacked()
    ? import('../../client/packs/search.ts')
        .then(({ searchPacks }) => searchPacks(request, fields))
        .catch(() => undefined)
    : undefined;

/** Fetches what every query needs, ahead of the first. If that fails, the search that needs it says so. */
export function warmUp(): void {
  Promise.all([siteIndex.manifest(), siteIndex.synonyms()]).catch(() => {});
}
