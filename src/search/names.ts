/** The index of names, aliases and headings. It is split by initial, so that a query reads one small part. */
import { matcherOf, termOf, withoutStopWords, wordsOf } from './words.ts';

export interface Named {
  name: string;
  aliases?: string[];
}

export type NamedRecord = Named & { record: number };

const SHARDS = [...'abcdefghijklmnopqrstuvwxyz0'];

function shardOf(word: string = ''): string {
  return /^[a-z]/.exec(word)?.[0] ?? '0';
}

/** The part that holds every name which these words can match. */
export function shardFor(typed: string): string {
  return shardOf(withoutStopWords(wordsOf(typed))[0]);
}

export function shardsOf(records: readonly NamedRecord[]): Map<string, NamedRecord[]> {
  const shards = new Map(SHARDS.map((shard): [string, NamedRecord[]] => [shard, []]));
  for (const named of records) {
    const initials = wordsIn(named).flatMap((words) =>
      words.length > 0 ? withoutStopWords(words).map((word) => shardOf(word)) : shardOf(),
    );
    for (const shard of new Set(initials)) shards.get(shard)?.push(named);
  }
  return shards;
}

/** How well a name answers a query, best first. An alias comes one after a name that fits as well. */
export const FITS = { same: 1, sameTerms: 3, wholeWords: 5, begun: 7, none: Infinity };

function wordsIn({ name, aliases = [] }: Named): string[][] {
  return [name, ...aliases].map(wordsOf);
}

const wordsOfLists = new WeakMap<readonly Named[], { names: string[][]; initials: string }[]>();

/** Each item's words, and their first letters, by which most names of a long list can be passed over. */
function wordsOfEach(items: readonly Named[]): { names: string[][]; initials: string }[] {
  const words =
    wordsOfLists.get(items) ??
    items.map(wordsIn).map((names) => ({
      names,
      initials: names
        .flat()
        .map((word) => word[0])
        .join(''),
    }));
  wordsOfLists.set(items, words);
  return words;
}

/** Those whose name or alias holds all the typed words, each with its fit. */
export function findNames<Item extends Named>(items: readonly Item[], typed: string): Map<Item, number> {
  const all = wordsOf(typed);
  const joined = all.join('');
  const matchers = withoutStopWords(all).map(matcherOf);
  const terms = withoutStopWords(all).map(termOf);
  function fitOf(words: string[]): number {
    if (all.length === 0) return FITS.none;
    if (words[0]?.[0] === joined[0] && words.join('') === joined) return FITS.same;
    if (!matchers.every((matches) => words.some(matches))) return FITS.none;
    const own = withoutStopWords(words).map(termOf);
    if (!terms.every((term) => own.includes(term))) return FITS.begun;
    return own.length === terms.length ? FITS.sameTerms : FITS.wholeWords;
  }

  const found = new Map<Item, number>();
  const [first, telling] = [joined.charAt(0), withoutStopWords(all)[0]?.charAt(0) ?? ''];
  wordsOfEach(items).forEach(({ names, initials }, at) => {
    if (!initials.includes(first) && !initials.includes(telling)) return;
    const item = items[at] as Item;
    let fit = item.name === typed ? FITS.same : FITS.none;
    for (const words of names) fit = Math.min(fit, fitOf(words) + Number(words !== names[0]));
    if (fit < FITS.none) found.set(item, fit);
  });
  return found;
}
