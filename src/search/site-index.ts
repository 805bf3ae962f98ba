/** Reads the index of a built site. Each file is fetched when it is first needed, and once. */
import type { Pagefind } from './full-text.ts';
import { PASSAGES_PER_FILE, partFolder, type Manifest, type Passage, type Synonyms } from './index-files.ts';
import type { Named } from './names.ts';
import { readPostings, type Postings, type TermShard } from './postings.ts';
import type { AddedHits, Request } from './search.ts';

export interface Index {
  manifest(): Promise<Manifest>;
  synonyms(): Promise<Synonyms>;
  names(shard: string): Promise<Named[]>;
  words(): Promise<string[]>;
  postings(term: string): Promise<Postings>;
  passage(record: number): Promise<Passage>;
  pagefind(): Promise<Pagefind>;
  /** Searches what the reader has added to the site. */
  added?(request: Request, fields: Manifest['fields']): Promise<AddedHits | undefined>;
}

export interface PagefindModule {
  createInstance(options: { basePath: string; metaCacheTag?: string }): Pagefind & {
    mergeIndex(folder: string, options: { metaCacheTag: string }): Promise<void>;
  };
}

export interface Source {
  /** The site's address, with its last slash. */
  base: string;
  /** A file of `search/`, by its name without `.json`. */
  read(name: string): Promise<unknown>;
  importPagefind(): Promise<PagefindModule>;
}

export function openIndex({ base, importPagefind, read }: Source): Index {
  const loaded = new Map<string, Promise<unknown>>();

  /** A failure is forgotten, and the manifest with it, since the site may have been published anew. */
  function once<Part>(name: string, load: () => Promise<unknown> = () => read(name)): Promise<Part> {
    if (!loaded.has(name)) {
      const part = load();
      part.catch(() => [name, 'manifest'].forEach((each) => loaded.delete(each)));
      loaded.set(name, part);
    }
    return loaded.get(name) as Promise<Part>;
  }

  const manifest = (): Promise<Manifest> => once('manifest');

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
    manifest,
    synonyms: () => once('synonyms'),
    names: (shard) => once(`names-${shard}`),
    words: () => once('words'),
    pagefind: () => once('pagefind', startPagefind),
    async postings(term) {
      const { layout, firstTerms } = await manifest();
      const place = firstTerms.findLastIndex((first) => first <= term);
      return readPostings(await once<TermShard>(`terms-${layout}-${place}`), term);
    },
    async passage(record) {
      const { layout } = await manifest();
      const passages = await once<Passage[]>(`passages-${layout}-${Math.floor(record / PASSAGES_PER_FILE)}`);
      return passages[record % PASSAGES_PER_FILE] as Passage;
    },
  };
}
