import { hash } from 'node:crypto';
import { close, createIndex, type CustomRecord } from 'pagefind';
import type { Compendium } from '../model/compendium.ts';
import { outlineOf } from '../model/site/outline.ts';
import type { System } from '../model/system.ts';
import { indexFilesOf } from '../search/index-files.ts';
import { recordsOf, type SearchRecord } from '../search/records.ts';
import { partFolder } from '../search/site-index.ts';
import { folderOf, manifestOf } from './installation.ts';
import type { SiteFiles } from './publishing/site-files.ts';

/** Pagefind's ready-made interfaces, and its engine for languages that it does not know. */
const UNUSED = /^pagefind-(.*ui|highlight)\.|^wasm\.unknown\./;

/** The first part's serves them all. */
const ENGINE = /\.js$|^wasm\./;

/** A file for each record is slow to write and to save for offline; a few to a file cost a hit little. */
const RECORDS_PER_FRAGMENT = 6;

/** Pagefind holds all of an index in memory and can change none of it, so a large site has several. */
const RECORDS_PER_PART = 4000;

function digest(text: string): string {
  return hash('sha1', text).slice(0, 10);
}

function refuse(errors: readonly string[]): never {
  throw new Error(`Pagefind could not index the site: ${errors.join(' ')}`);
}

async function pagefindBundle(records: readonly CustomRecord[], place: number): Promise<SiteFiles> {
  const maxFragments = Math.ceil(records.length / RECORDS_PER_FRAGMENT);
  try {
    const { index, errors } = await createIndex({ maxFragments });
    if (!index) refuse(errors);
    const added = await Promise.all(records.map((record) => index.addCustomRecord(record)));
    const bundle = await index.getFiles();
    const failures = [...added, bundle].flatMap((response) => response.errors);
    if (failures.length > 0) refuse(failures);
    const used = bundle.files.filter(({ path }) => !UNUSED.test(path) && (place === 0 || !ENGINE.test(path)));
    return new Map(
      used.map(({ path, content }) => [partFolder(place) + path.replaceAll('\\', '/'), content]),
    );
  } finally {
    await close();
  }
}

/** Dealt in turn, so that a word is about as rare in each part as in the whole. A record's number is its address. */
function partsOf(records: readonly SearchRecord[], size: number): CustomRecord[][] {
  const parts = Array.from({ length: Math.ceil(records.length / size) }, (): CustomRecord[] => []);
  records.forEach(({ hit, text }, record) =>
    parts[record % parts.length]?.push({
      url: String(record),
      content: `${hit.name}. ${text}`,
      language: 'en',
    }),
  );
  return parts;
}

/** Made from the checked content and not from the pages, so it serves the build and development alike. */
export async function searchFilesOf(
  compendium: Compendium,
  systems: readonly System[],
  { partSize = RECORDS_PER_PART }: { partSize?: number } = {},
): Promise<SiteFiles> {
  const outlines = systems.map(outlineOf);
  const records = recordsOf(compendium, outlines);
  const { version } = manifestOf(folderOf('pagefind'));
  const files: SiteFiles = new Map();
  const tags: string[] = [];
  for (const [place, part] of partsOf(records, partSize).entries()) {
    tags.push(digest(JSON.stringify([version, part])));
    for (const [path, content] of await pagefindBundle(part, place)) files.set(path, content);
  }
  for (const [name, data] of indexFilesOf(records, { systems: outlines, compendium, tags, digest }))
    files.set(`search/${name}.json`, JSON.stringify(data));
  return files;
}
