/** What the build writes for search, apart from Pagefind's own bundle, and what it hands to Pagefind. */
import type { Icon, System } from '../core/system.ts';
import { valueOf } from './facets.ts';
import { DICE_FILTER, languageOf } from './full-text.ts';
import { shardsOf } from './names.ts';
import type { Field } from './field-terms.ts';
import type { SearchRecord } from './records.ts';
import { isDice, wordsOf } from './words.ts';

export interface Manifest {
  /** For each part of the full text, a tag that changes with it. Pagefind would put the time in a URL instead. */
  tags: string[];
  systems: { id: string; name: string; icons: Record<string, Icon> }[];
  fields: Field[];
}

/** By path in `<base>search/`, without `.json`. */
export interface IndexFiles {
  manifest: Manifest;
  /** Every word, for mending typos. Those of names come first, and so win ties. */
  words: string[];
  [shard: `names-${string}`]: unknown;
}

export interface TextRecord {
  url: string;
  content: string;
  language: string;
  meta: Record<string, string>;
  filters: Record<string, string[]>;
}

/** Where a part of the full text lies, from the site's base. */
export function partFolder(place: number): string {
  return place === 0 ? 'pagefind/' : `pagefind/${place + 1}/`;
}

function fieldsOf(records: readonly SearchRecord[], systems: readonly System[]): Field[] {
  const found = new Map([['system', new Set(systems.map(({ id }) => id))]]);
  for (const { fields } of records) {
    for (const [id, values] of Object.entries(fields)) {
      const known = found.get(id) ?? new Set();
      for (const value of values) known.add(value);
      found.set(id, known);
    }
  }
  const facets = systems.flatMap(({ kinds }) => kinds.flatMap((kind) => kind.facets));
  return [...found].map(([id, values]) => {
    const aliases = facets
      .filter((facet) => facet.id === id)
      .flatMap((facet) => Object.entries(facet.aliases ?? {}));
    return {
      id,
      type: facets.find((facet) => facet.id === id && facet.type === 'number')?.type,
      values: [...values],
      aliases: Object.fromEntries(aliases.map(([alias, label]) => [valueOf(alias), valueOf(label)])),
    };
  });
}

/** Each distinct word once. Folding is dear, so the text is first cut down to its distinct tokens. */
function vocabularyOf(texts: readonly string[]): string[] {
  const tokens = new Set<string>();
  for (const text of texts) for (const token of text.split(' ')) tokens.add(token);
  return [...new Set(wordsOf([...tokens].join(' ')))].filter((word) => !/\d/.test(word)).sort();
}

export function indexFilesOf(
  records: readonly SearchRecord[],
  systems: readonly System[],
  tags: string[],
): IndexFiles {
  const inNames = vocabularyOf(records.flatMap(({ hit, aliases }) => [hit.name, ...aliases]));
  const inTexts = vocabularyOf(records.flatMap(({ text, keywords = [] }) => [text, ...keywords]));
  return {
    manifest: {
      tags,
      systems: systems.map(({ id, name, icons = {} }) => ({ id, name, icons })),
      fields: fieldsOf(records, systems),
    },
    words: [...new Set([...inNames, ...inTexts])],
    ...Object.fromEntries([...shardsOf(records)].map(([shard, names]) => [`names-${shard}`, names])),
  };
}

export function textRecordsOf(records: readonly SearchRecord[], part: number): TextRecord[] {
  return records
    .filter(({ hit }) => hit.type !== 'list')
    .map(({ hit, aliases, keywords = [], text, fields }) => {
      const figures = `${hit.name} ${text}`.match(/\b\d+d\S*(?: \+ \S+)?/gi) ?? [];
      const dice = [...new Set(wordsOf(figures.join(' ')).filter(isDice))];
      const filters = Object.entries({ ...fields, system: [hit.system], [DICE_FILTER]: dice });
      return {
        // Pagefind would index metadata as words, but keeps this untouched: so the whole hit travels here.
        url: JSON.stringify(hit),
        content: text || hit.name,
        language: languageOf(part),
        meta: { title: hit.name, keywords: [...aliases, ...keywords].join(', ') },
        filters: Object.fromEntries(filters.filter(([, values]) => values.length > 0)),
      };
    });
}
