import type { Pagefind } from '../../search/full-text.ts';
import type { Manifest } from '../../search/index-files.ts';
import type { Index } from '../../search/search.ts';
import { path } from '../site.ts';

interface PagefindModule extends Pagefind {
  options(options: object): Promise<void>;
  init(): Promise<void>;
}

const loaded = new Map<string, Promise<unknown>>();

/** Loads each part once. A failure is forgotten, so that the next query tries again. */
function once<Part>(name: string, load: () => Promise<Part>): Promise<Part> {
  if (!loaded.has(name)) {
    const part = load();
    part.catch(() => loaded.delete(name));
    loaded.set(name, part);
  }
  return loaded.get(name) as Promise<Part>;
}

function file<Part>(name: string): Promise<Part> {
  return once(name, async () => {
    const response = await fetch(path(`search/${name}.json`));
    if (!response.ok) throw new Error(`The search index lacks ${name}.`);
    return (await response.json()) as Part;
  });
}

async function startPagefind(): Promise<Pagefind> {
  const url = new URL(path('pagefind/pagefind.js'), location.href).href;
  const [pagefind, { tag }] = await Promise.all([
    import(/* @vite-ignore */ url) as Promise<PagefindModule>,
    file<Manifest>('manifest'),
  ]);
  await pagefind.options({ metaCacheTag: tag });
  await pagefind.init();
  return pagefind;
}

export const siteIndex: Index = {
  manifest: () => file('manifest'),
  names: (shard) => file(`names-${shard}`),
  words: () => file('words'),
  pagefind: () => once('pagefind', startPagefind),
};
