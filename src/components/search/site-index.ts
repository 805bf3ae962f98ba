import { path } from '../../client/site.ts';
import { openIndex, type Index } from '../../search/site-index.ts';

export const siteIndex: Index = openIndex({
  base: path(''),
  async read(name) {
    const response = await fetch(path(`search/${name}.json`));
    if (!response.ok) throw new Error(`The search index lacks ${name}.`);
    return response.json();
  },
  importPagefind: () => import(/* @vite-ignore */ new URL(path('pagefind/pagefind.js'), location.href).href),
});

/** Fetches what every query needs, ahead of the first. If that fails, the search that needs it says so. */
export function warmUp(): void {
  Promise.all([siteIndex.manifest(), siteIndex.synonyms()]).catch(() => {});
}
