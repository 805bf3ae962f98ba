/** The index of names, aliases and headings. It is cut by initial, so that a query reads one small part. */
import { fold } from '../model/text/fold.ts';
import { HIT_TYPES, type Hit } from './hit.ts';
import { matcherOf, stemOf, withoutFillers, wordsOf } from './words.ts';

export interface Named {
  hit: Hit;
  aliases: string[];
}

const SHARDS = [...'abcdefghijklmnopqrstuvwxyz0'];

function shardOf(word: string): string {
  return /^[a-z]/.exec(word)?.[0] ?? '0';
}

/** The part that holds every name which these words can match. */
export function shardFor(typed: string): string {
  return shardOf(withoutFillers(wordsOf(typed))[0] ?? '');
}

export function shardsOf(records: readonly Named[]): Map<string, Named[]> {
  const shards = new Map(SHARDS.map((shard): [string, Named[]] => [shard, []]));
  for (const { hit, aliases } of records) {
    const initials = [hit.name, ...aliases].flatMap((name) => [
      shardFor(name),
      ...withoutFillers(wordsOf(name)).map(shardOf),
    ]);
    for (const shard of new Set(initials)) shards.get(shard)?.push({ hit, aliases });
  }
  return shards;
}

/** How well a name answers a query, best first. */
const FITS = { letterForLetter: 0, same: 1, sameStems: 3, wholeWords: 5, begun: 7, none: Infinity };

const wordsOfNames = new WeakMap<Named, string[][]>();

function wordsIn(named: Named): string[][] {
  const words = wordsOfNames.get(named) ?? [named.hit.name, ...named.aliases].map(wordsOf);
  wordsOfNames.set(named, words);
  return words;
}

function fitter(typed: string): (words: string[]) => number {
  const all = wordsOf(typed);
  const telling = withoutFillers(all);
  const matchers = telling.map(matcherOf);
  const stems = telling.map(stemOf);
  const joined = all.join('');
  return (words) => {
    if (all.length === 0) return FITS.none;
    if (words.join('') === joined) return FITS.same;
    if (!matchers.every((matches) => words.some(matches))) return FITS.none;
    const own = withoutFillers(words).map(stemOf);
    if (!stems.every((stem) => own.includes(stem))) return FITS.begun;
    return own.length === stems.length ? FITS.sameStems : FITS.wholeWords;
  };
}

export interface NameSearch {
  /** Signs and all: "Ward -Greater" finds an entry of that name, and not one called "Ward Greater". */
  literally: boolean;
  /** Only names that have no other words than those typed. */
  closely: boolean;
  /** The system that comes first among equals. */
  prefer?: string;
}

export function findNames(
  shard: readonly Named[],
  typed: string,
  { literally, closely, prefer }: NameSearch,
): Hit[] {
  const fitOf = fitter(typed);
  const found = shard.flatMap((named) => {
    const { hit } = named;
    // An alias comes just after a name that fits as well.
    const fits = wordsIn(named).map((words, place) => fitOf(words) + Math.min(place, 1));
    const isItself = hit.type === 'entry' && hit.name === typed.trim();
    const fit = isItself ? FITS.letterForLetter : Math.min(...fits);
    const isFound =
      fit < (closely ? FITS.wholeWords : FITS.none) &&
      (!literally || [hit.name, ...named.aliases].map(fold).includes(fold(typed)));
    return isFound ? { hit, fit, rank: HIT_TYPES.indexOf(hit.type) } : [];
  });
  const isAway = ({ system }: Hit): number => Number(system !== prefer);
  found.sort(
    (one, other) =>
      one.fit - other.fit ||
      isAway(one.hit) - isAway(other.hit) ||
      one.rank - other.rank ||
      one.hit.name.length - other.hit.name.length,
  );
  return found.map(({ hit }) => hit);
}
