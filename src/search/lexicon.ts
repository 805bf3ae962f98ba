/** The words that can describe a list: a little English, and whatever its facets and its system's synonyms teach. */
import type { ListFacet } from './list/facets.ts';
import { isFlag } from './list/list-state.ts';
import type { Catalog, Index, IndexedList, Synonyms } from './site-index.ts';
import { isStopWord, phraseOf, termOf, termsOf, wordsOf } from './words.ts';

/** By role, the phrases that have it in every list. */
const GRAMMAR = {
  opener: 'show me, give me, find me, list of, looking for, list',
  filler: `all, every, only, show, find, magic, cast, casting, use, uses, using, type, kind, based, related, last,
    lasts, lasting, needed, required, either, from, ones, available, points, between`,
  not: `no, not, non, without, except, excluding, exclude, never, neither, nor, dont, doesnt, arent, isnt, cant,
    other than, apart from, anything but, all but, everything but`,
  with: 'with, both, need, needs, needing, require, requires, requiring, has, have, but, including',
  or: 'or',
  and: 'and, plus',
  to: 'to, through',
  by: 'by, sorted by, sort by, ordered by, order by',
  cost: 'cost, costs, costing',
  under: 'under, below, less than, lower than, fewer than, cheaper than, easier than',
  over: 'over, above, more than, higher than, greater than, harder than',
  most: 'up to, at most, max, maximum, within',
  least: 'at least, min, minimum',
  orLess: 'or less, or lower, or fewer, or cheaper, or easier',
  orMore: 'or more, or higher, or greater, or harder, and up',
  low: 'low, lowest',
  high: 'high, highest',
  cheap: 'cheap, cheaper, cheapest, inexpensive',
  costly: 'expensive, most expensive, costly',
  easy: 'easy, easier, easiest',
  hard: 'hard, harder, hardest',
};

export type Role = keyof typeof GRAMMAR | 'kind' | 'system';

const ROLES = new Map(
  Object.entries(GRAMMAR).flatMap(([role, phrases]) =>
    phrases.split(/,\s+/).map((phrase) => [phrase, role as Role] as const),
  ),
);

export interface FacetValue {
  facet: ListFacet;
  value: string;
  /** The phrase denies it, as "silent" does Vocal. */
  negated?: boolean;
}

/** All that a phrase can mean. Its neighbors decide among them. */
interface Meanings {
  role?: Role;
  /** The facet that it names. */
  facet?: ListFacet;
  /** The likeliest first. */
  values: FacetValue[];
}

export interface Token extends Meanings {
  words: string[];
}

export interface Lexicon {
  facets: ListFacet[];
  /** By their words, and by their terms. */
  phrases: Map<string, Meanings>;
  system: string;
  synonyms: Synonyms;
  /** The words of its labels and aliases, for correcting typos. */
  words: string[];
}

function learn(list: IndexedList, { systems, synonyms }: Catalog): Lexicon {
  const phrases = new Map<string, Meanings>();
  const words = new Set<string>();
  function meaningsOf(text: string): Meanings {
    // The verdict Computed has the same term as "computer".
    const key = /^computed$/i.test(text) ? text.toLowerCase() : termsOf(text).join(' ');
    const meanings = phrases.get(key) ?? { values: [] };
    phrases.set(key, meanings).set(wordsOf(text).join(' '), meanings);
    for (const word of wordsOf(text)) words.add(word);
    return meanings;
  }

  // Flags come first, so that "ritual" means the rituals although it is a skill too. Aliases come last.
  const facets = list.facets.toSorted((one, other) => Number(isFlag(other)) - Number(isFlag(one)));
  for (const facet of facets) {
    for (const name of [facet.label, facet.id]) meaningsOf(name).facet ??= facet;
    facet.labels.forEach((label, at) => {
      const value = facet.values[at] ?? '';
      for (const name of new Set([label, value])) meaningsOf(name).values.push({ facet, value });
    });
  }
  for (const facet of facets) {
    for (const [alias, value] of Object.entries(facet.aliases))
      if (alias !== 'yes') meaningsOf(alias).values.push({ facet, value });
  }
  for (const name of [list.name, list.plural, list.kind]) meaningsOf(name).role = 'kind';
  for (const term of systems.find(({ id }) => id === list.system)?.terms ?? [])
    phrases.set(term, { values: [], ...phrases.get(term), role: 'system' });
  return { facets: list.facets, phrases, system: list.system, synonyms, words: [...words] };
}

const learnt = new WeakMap<IndexedList, Promise<Lexicon>>();

/** Each list is learnt in a task of its own: all of a site's at once would block the page. */
export function lexiconOf(list: IndexedList, index: Index): Promise<Lexicon> {
  const lexicon =
    learnt.get(list) ??
    Promise.all([index.catalog(), index.pause?.()]).then(([catalog]) => learn(list, catalog));
  learnt.set(list, lexicon);
  return lexicon;
}

const SIGNS: [RegExp, string][] = [
  [/<=/g, ' at most '],
  [/>=/g, ' at least '],
  [/</g, ' under '],
  [/>/g, ' over '],
  [/(?<=\d)\+(?= |$)/g, ' or more '],
  [/(?<=\d) ?(?:[-–]|\.\.) ?(?=\d)/g, ' to '],
  [/\bw\/o\b/gi, ' without '],
  [/[/|]/g, ' or '],
  [/&/g, ' and '],
  // "5mojo" and "dc15" are two words, but a dice code is one.
  [/(?<=\d)(?!d)(?=\p{L})|(?<=\p{L}{2})(?=\d)/giu, ' '],
];

/** The words of a text, with its signs spelled out and its decimals whole. */
export function spelledOut(text: string): string[] {
  return SIGNS.reduce((spelled, [sign, words]) => spelled.replace(sign, words), text)
    .split(/(\d+\.\d+)/)
    .flatMap((part, at) => (at % 2 === 1 ? part : wordsOf(part)));
}

/** What the players' phrase stands for in this list. One for "no vocal" denies that value. */
function bySynonym(phrase: string, { phrases, system, synonyms }: Lexicon): Meanings | undefined {
  const all = Object.entries((Object.hasOwn(synonyms, phrase) && synonyms[phrase]) || {});
  const meant = all.flatMap(([terms, systems]) => (systems.includes(system) ? terms : []));
  const denied = meant
    .map((terms) => terms.startsWith('no ') && phrases.get(terms.slice('no '.length))?.values[0])
    .findLast(Boolean);
  return denied
    ? { values: [{ ...denied, negated: true }] }
    : meant.map((terms) => phrases.get(terms)).find(Boolean);
}

function lookUp(words: string[], lexicon: Lexicon): Meanings | undefined {
  const { phrases } = lexicon;
  const terms = words.filter((word) => !isStopWord(word)).map(termOf);
  const isTrimmed = !isStopWord(words[0] ?? '') && !isStopWord(words.at(-1) ?? '');
  const loose = isTrimmed ? (phrases.get(terms.join(' ')) ?? bySynonym(phraseOf(words), lexicon)) : undefined;
  const own = loose ?? (terms.length > 0 ? phrases.get(words.join(' ')) : undefined);
  const role = ROLES.get(words.join(' '));
  return own || role ? { values: [], role, ...own } : undefined;
}

const LONGEST_PHRASE = 8;

/** Cuts the words into the longest phrases that mean something. Any other word is a token with no meaning. */
export function tokensOf(words: string[], lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < words.length; start += tokens.at(-1)?.words.length ?? 1) {
    const phrase = words.slice(start, start + LONGEST_PHRASE);
    while (phrase.length > 1 && !lookUp(phrase, lexicon)) phrase.pop();
    tokens.push({ words: phrase, values: [], ...lookUp(phrase, lexicon) });
  }
  return tokens;
}
