/** Asks Pagefind, and keeps it honest. */
import { excerptOf } from './excerpt.ts';
import type { Hit } from './hit.ts';
import type { Condition, Query } from './query.ts';
import { hasAll, isDice, wordsOf } from './words.ts';

/** Pagefind matches words by their beginnings, so dice codes are a filter. No facet's id has a space. */
export const DICE_FILTER = 'dice code';

/** The part of Pagefind's browser API that we use. */
export interface Pagefind {
  search(term: string | null, options: { filters: object }): Promise<{ results: Result[] }>;
}

interface Result {
  id: string;
  data(): Promise<{ raw_url: string; content: string; meta: Record<string, string> }>;
}

/** A hit whose details are fetched only if it is shown. */
export type LazyHit = () => Promise<Hit>;

const RESULTS_TRIED = 4;

/** A result's id starts with its language, and that is all that can tell which part it came from. */
export function languageOf(part: number): string {
  return part === 0 ? 'en' : `en-x-${part}`;
}

function partOf({ id }: Result): string {
  return id.slice(0, id.indexOf('_'));
}

/**
 * Pagefind cuts an unknown word down until it matches something: `firezzz` finds fire. All its results
 * from that part of the index are then false, so the first few tell.
 */
async function areGenuine(results: Result[], words: readonly string[]): Promise<boolean> {
  const areIn = async (count: number): Promise<boolean> => {
    const tried = await Promise.all(results.slice(0, count).map((result) => result.data()));
    const seen = tried.flatMap(({ content, meta }) => [content, ...Object.values(meta)]).join(' ');
    return hasAll([...wordsOf(seen), ...wordsOf(seen.replaceAll('-', ''))], words);
  };
  return words.length === 0 || (await areIn(1)) || areIn(RESULTS_TRIED);
}

async function ask(
  pagefind: Pagefind,
  typed: string[],
  phrase: boolean,
  conditions: Condition[],
): Promise<Result[]> {
  const words = phrase ? typed : typed.filter((word) => !isDice(word));
  const dice = typed.filter(isDice).map((code) => ({ field: DICE_FILTER, values: [code], negated: false }));
  const all = [...conditions, ...dice]
    .filter(({ values }) => values.length > 0)
    .map(({ field, values, negated }) => ({ [field]: negated ? { none: values } : { any: values } }));
  const term = phrase ? `"${words.join(' ')}"` : words.join(' ') || null;
  const { results } = await pagefind.search(term, { filters: all.length > 0 ? { all } : {} });
  const parts = [...new Set(results.map(partOf))];
  const genuine = await Promise.all(
    parts.map((part) =>
      areGenuine(
        results.filter((result) => partOf(result) === part),
        words,
      ),
    ),
  );
  return results.filter((result) => genuine[parts.indexOf(partOf(result))]);
}

export async function findText(pagefind: Pagefind, query: Query): Promise<LazyHit[]> {
  const { words, phrase, conditions, without } = query;
  if (conditions.some(({ values, negated }) => !negated && values.length === 0)) return [];
  const prose = {
    field: 'kind',
    values: ['rules', 'glossary', 'rulings', 'charts', 'tools'],
    negated: false,
  };
  const [results = [], ...unwanted] = await Promise.all([
    ask(pagefind, words, phrase, conditions),
    ...without.map(({ word, isValue }) =>
      ask(pagefind, word.split(' '), word.includes(' '), isValue ? [prose] : []),
    ),
  ]);
  const dropped = new Set(unwanted.flat().map(({ id }) => id));
  return results
    .filter(({ id }) => !dropped.has(id))
    .map((result) => async () => {
      const { raw_url, content } = await result.data();
      return { ...(JSON.parse(raw_url) as Hit), excerpt: excerptOf(content, words) };
    });
}
