/** The ranking index: for each term, the records that hold it. It is cut by term, so a query reads little. */
import { sentencesOf } from './excerpt.ts';
import type { SearchRecord } from './records.ts';
import { termsOf } from './words.ts';

export interface Posting {
  /** How much the record is about the term: BM25F's saturated frequency, from 0 to 1. */
  weight: number;
  /** A bit for each of its names and asks that holds the term, so that words asked together can be told. */
  asks: number;
  /** The same for its sentences. */
  sentences: number;
}

/** By the record's number. */
export type Postings = Map<number, Posting>;

/** For each term, four numbers to a record: the step from the last record, and its posting. */
export type TermShard = Record<string, number[]>;

/** About 10 KB. */
const NUMBERS_PER_SHARD = 3000;
const WEIGHT_STEPS = 99;
const BITS = 30;
const SATURATION = 1.6;

/** What a word counts for in each field, and how far a long field dilutes it (BM25's b) past a usual length. */
const FIELDS = {
  names: { boost: 4, dilution: 0.4, usual: 3 },
  keywords: { boost: 1, dilution: 0.3, usual: 3 },
  asks: { boost: 1, dilution: 0.4, usual: 90 },
  text: { boost: 0.7, dilution: 0.7, usual: 60 },
};

/** The shards, each under its first term, in order. */
export function termShardsOf(records: readonly SearchRecord[]): Map<string, TermShard> {
  const lists = new Map<string, (Posting & { record: number })[]>();
  records.forEach(({ hit, aliases, keywords = [], asks = [], text }, record) => {
    function add(field: keyof typeof FIELDS, lines: string[], mask?: 'asks' | 'sentences', first = 0): void {
      const { boost, dilution, usual } = FIELDS[field];
      const terms = lines.map(termsOf);
      const length = terms.reduce((sum, line) => sum + line.length, 0);
      const each = boost / (1 - dilution + (dilution * length) / usual);
      for (const [place, line] of terms.entries()) {
        for (const term of line) {
          let list = lists.get(term);
          if (!list) lists.set(term, (list = []));
          let posting = list.at(-1);
          if (posting?.record !== record) list.push((posting = { record, weight: 0, asks: 0, sentences: 0 }));
          posting.weight += each;
          if (mask) posting[mask] |= 1 << (first + (place % (BITS - first)));
        }
      }
    }
    add('names', [hit.name], 'asks');
    add('names', aliases, 'asks', 1);
    add('asks', asks, 'asks', 1 + Math.min(aliases.length, BITS / 2));
    add('keywords', keywords);
    add('text', sentencesOf(text), 'sentences');
  });

  let shard: TermShard = {};
  let size = 0;
  const shards = new Map([['', shard]]);
  for (const term of [...lists.keys()].sort()) {
    const numbers: number[] = [];
    let last = 0;
    for (const { record, weight, asks, sentences } of lists.get(term) ?? []) {
      const saturated = weight / (weight + SATURATION);
      numbers.push(record - last, Math.ceil(saturated * WEIGHT_STEPS), asks, sentences);
      last = record;
    }
    if (size > 0 && size + numbers.length > NUMBERS_PER_SHARD) {
      shards.set(term, (shard = {}));
      size = 0;
    }
    shard[term] = numbers;
    size += numbers.length;
  }
  return shards;
}

export function readPostings(shard: TermShard, term: string): Postings {
  const numbers = (Object.hasOwn(shard, term) && shard[term]) || [];
  const postings: Postings = new Map();
  for (let at = 0, record = 0; at < numbers.length; at += 4) {
    const weight = (numbers[at + 1] ?? 0) / WEIGHT_STEPS;
    postings.set((record += numbers[at] ?? 0), {
      weight,
      asks: numbers[at + 2] ?? 0,
      sentences: numbers[at + 3] ?? 0,
    });
  }
  return postings;
}

/** The records that hold several terms together, in one name, ask or sentence. */
export function intersect([first = new Map(), ...others]: Postings[]): Postings {
  if (others.length === 0) return first;
  const shared: Postings = new Map();
  for (const [record, posting] of first) {
    const all = [posting, ...others.flatMap((postings) => postings.get(record) ?? [])];
    if (all.length <= others.length) continue;
    const asks = all.reduce((mask, each) => mask & each.asks, -1);
    const sentences = all.reduce((mask, each) => mask & each.sentences, -1);
    if (asks || sentences)
      shared.set(record, { weight: Math.min(...all.map(({ weight }) => weight)), asks, sentences });
  }
  return shared;
}
