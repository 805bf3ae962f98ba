import { createHash } from 'node:crypto';
import { close, createIndex } from 'pagefind';
import type { Compendium } from '../core/compendium.ts';
import type { System } from '../core/system.ts';
import { indexFilesOf, textRecordsOf, type TextRecord } from '../search/index-files.ts';
import { recordsOf } from '../search/records.ts';

/** By path from the site's base. */
export type SearchFiles = Map<string, Uint8Array | string>;

/** Pagefind's ready-made interfaces, and its engine for languages that it does not know. */
const UNUSED = /^pagefind-(.*ui|highlight)\.|^wasm\.unknown\./;

/** A file for each record is slow to write and to save for offline; a few to a file cost a hit little. */
const RECORDS_PER_FRAGMENT = 6;

function refuse(errors: readonly string[]): never {
  throw new Error(`Pagefind could not index the site: ${errors.join(' ')}`);
}

async function pagefindBundle(records: readonly TextRecord[]): Promise<SearchFiles> {
  const maxFragments = Math.ceil(records.length / RECORDS_PER_FRAGMENT);
  try {
    const { index, errors } = await createIndex({ maxFragments });
    if (!index) refuse(errors);
    const added = await Promise.all(records.map((record) => index.addCustomRecord(record)));
    const bundle = await index.getFiles();
    const faults = [...added, bundle].flatMap((response) => response.errors);
    if (faults.length > 0) refuse(faults);
    const used = bundle.files.filter(({ path }) => !UNUSED.test(path));
    return new Map(used.map(({ path, content }) => [`pagefind/${path.replaceAll('\\', '/')}`, content]));
  } finally {
    await close();
  }
}

/** Made from the checked content and not from the pages, so it serves the build and development alike. */
export async function searchFilesOf(
  compendium: Compendium,
  systems: readonly System[],
): Promise<SearchFiles> {
  const included = systems.filter(({ id }) => compendium.books.some((book) => book.system === id));
  const records = recordsOf(compendium, included);
  const files = await pagefindBundle(textRecordsOf(records));
  const entry = files.get('pagefind/pagefind-entry.json') ?? '';
  const tag = createHash('sha256').update(entry).digest('hex').slice(0, 10);
  for (const [name, data] of Object.entries(indexFilesOf(records, included, tag))) {
    files.set(`search/${name}.json`, JSON.stringify(data));
  }
  return files;
}
