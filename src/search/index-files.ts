/** What the build writes for search, apart from Pagefind's own bundle. */
import type { Book } from '../model/compendium.ts';
import type { Outline } from '../model/site/outline.ts';
import type { Icon } from '../model/system.ts';
import type { Field } from './field-terms.ts';
import { HIT_TYPES, type Hit } from './hit.ts';
import { valueOf } from './list/facets.ts';
import { shardsOf } from './names.ts';
import { termShardsOf } from './postings.ts';
import type { SearchRecord } from './records.ts';
import { phraseOf, termOf, termsOf } from './terms.ts';
import { wordsOf } from './words.ts';

export interface Manifest {
  /** For each part of the full text, a tag that changes with it. Pagefind would put the time in a URL instead. */
  tags: string[];
  systems: {
    id: string;
    name: string;
    icons: Record<string, Icon>;
    /** The terms that name it in a query. */
    terms: string[];
    /** A digit for each of its records, in order: the place of its type in `HIT_TYPES`. */
    types: string;
  }[];
  fields: Field[];
  /** The term with which each shard of the ranking index starts. */
  firstTerms: string[];
  /** Part of the name of each file that goes by number, so that those of two builds are never mixed. */
  layout: string;
}

/** For each of the players' phrases: the books' terms that it stands for, and in which systems. */
export type Synonyms = Record<string, Record<string, string[]>>;

/** What is shown of a record that has been ranked. */
export interface Passage {
  hit: Hit;
  text: string;
}

export const PASSAGES_PER_FILE = 8;

/** By path in `<base>search/`, without `.json`. */
export interface IndexFiles {
  manifest: Manifest;
  /** Every word, for mending typos. Those of names come first, and so win ties. */
  words: string[];
  synonyms: Synonyms;
  [part: `${'names' | 'terms' | 'passages'}-${string}`]: unknown;
}

/** Where a part of the full text lies, from the site's base. */
export function partFolder(place: number): string {
  return place === 0 ? 'pagefind/' : `pagefind/${place + 1}/`;
}

/** The words of its id, and those that its own synonyms give for its name or its id. */
function namesOf({ id, name }: Outline, books: readonly Book[]): string[] {
  const own = [id, name].map((text) => termsOf(text).join(' '));
  const synonyms = books.find(({ system }) => system === id)?.vocabulary.synonyms ?? [];
  const others = synonyms
    .filter(({ word }) => own.includes(termsOf(word).join(' ')))
    .flatMap(({ others }) => others.map(wordsOf));
  return [...wordsOf(id), ...others.filter((words) => words.length === 1).flat()];
}

function synonymsOf(books: readonly Book[]): Synonyms {
  const phrases = new Map<string, Map<string, string[]>>();
  for (const { system, vocabulary } of books) {
    for (const { word, others } of vocabulary.synonyms) {
      const meant = termsOf(word).join(' ');
      for (const phrase of others.map((other) => phraseOf(wordsOf(other)))) {
        if (!meant || !phrase || phrase === meant) continue;
        const meanings = phrases.get(phrase) ?? new Map<string, string[]>();
        phrases.set(phrase, meanings.set(meant, [...new Set([...(meanings.get(meant) ?? []), system])]));
      }
    }
  }
  return Object.fromEntries(
    [...phrases].sort().map(([phrase, meanings]) => [phrase, Object.fromEntries(meanings)]),
  );
}

function fieldsOf(
  records: readonly SearchRecord[],
  systems: readonly Outline[],
  books: readonly Book[],
): Field[] {
  const found = new Map([['system', new Set(systems.map(({ id }) => id))]]);
  for (const { fields } of records) {
    for (const [id, values] of Object.entries(fields)) {
      const known = found.get(id) ?? new Set();
      for (const value of values) known.add(value);
      found.set(id, known);
    }
  }
  const facets = systems.flatMap(({ kinds }) => kinds.flatMap((kind) => kind.facets));
  const systemAliases = systems
    .flatMap((system) =>
      [system.name, ...namesOf(system, books)].map((name): [string, string] => [name, system.id]),
    )
    .filter(([name, id], _, all) => all.every(([other, otherId]) => other !== name || otherId === id));
  return [...found].map(([id, values]) => {
    const aliases =
      id === 'system'
        ? systemAliases
        : facets.filter((facet) => facet.id === id).flatMap((facet) => Object.entries(facet.aliases ?? {}));
    return {
      id,
      type: facets.find((facet) => facet.id === id && facet.type === 'number')?.type,
      values: [...values],
      aliases: Object.fromEntries(aliases.map(([alias, label]) => [valueOf(alias), valueOf(label)])),
    };
  });
}

/** Each distinct word once, the commonest first. Folding is dear, so it is done once for each distinct token. */
function vocabularyOf(texts: readonly string[]): string[] {
  const tokens = new Map<string, number>();
  for (const text of texts)
    for (const token of text.split(' ')) tokens.set(token, (tokens.get(token) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [token, count] of tokens)
    for (const word of wordsOf(token)) counts.set(word, (counts.get(word) ?? 0) + count);
  // Words that are about as common stand in the order of the alphabet, which compresses well.
  const band = (word: string): number => Math.floor(Math.log10(counts.get(word) ?? 1) * 2);
  return [...counts.keys()]
    .filter((word) => !/\d/.test(word))
    .sort()
    .sort((one, other) => band(other) - band(one));
}

export interface Build {
  systems: readonly Outline[];
  books: readonly Book[];
  tags: string[];
  /** A short hash of a text. */
  digest(text: string): string;
}

export function indexFilesOf(
  records: readonly SearchRecord[],
  { systems, books, tags, digest }: Build,
): IndexFiles {
  const inNames = vocabularyOf([
    ...systems.map(({ id }) => id),
    ...records.flatMap(({ hit, aliases }) => [hit.name, ...aliases]),
  ]);
  const inTexts = vocabularyOf([
    ...records.flatMap(({ text, keywords = [], asks = [] }) => [text, ...keywords, ...asks]),
    ...books.flatMap(({ vocabulary }) => vocabulary.synonyms.flatMap(({ others }) => others)),
  ]);
  const terms = termShardsOf(records);
  const firstTerms = [...terms.keys()];
  const layout = digest(JSON.stringify([firstTerms, records.map(({ hit }) => hit.url)]));
  const passages = Array.from({ length: Math.ceil(records.length / PASSAGES_PER_FILE) }, (_, place) =>
    records
      .slice(place * PASSAGES_PER_FILE, (place + 1) * PASSAGES_PER_FILE)
      .map(({ hit, text }): Passage => ({ hit, text })),
  );
  return {
    manifest: {
      tags,
      systems: books
        .flatMap((book) => systems.filter(({ id }) => id === book.system))
        .map((system) => ({
          id: system.id,
          name: system.name,
          icons: system.icons ?? {},
          terms: [...new Set(namesOf(system, books).map(termOf))],
          types: records
            .flatMap(({ hit }) => (hit.system === system.id ? HIT_TYPES.indexOf(hit.type) : []))
            .join(''),
        })),
      fields: fieldsOf(records, systems, books),
      firstTerms,
      layout,
    },
    words: [...new Set([...inNames, ...inTexts])],
    synonyms: synonymsOf(books),
    ...Object.fromEntries([...shardsOf(records)].map(([shard, names]) => [`names-${shard}`, names])),
    ...Object.fromEntries([...terms.values()].map((shard, place) => [`terms-${layout}-${place}`, shard])),
    ...Object.fromEntries(passages.map((part, place) => [`passages-${layout}-${place}`, part])),
  };
}
