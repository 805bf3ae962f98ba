/** Orders the records by how well they answer a question. */
import type { Hit } from './hit.ts';
import type { Question } from './question.ts';
import type { Catalog } from './site-index.ts';

export interface Ranked {
  record: number;
  score: number;
  /** The telling words that it holds in no form. */
  lacks: string[];
}

/** What the best single ask, the best single sentence and the name add, beside the record's words as a whole. */
const TOGETHER = { asks: 0.5, sentences: 0.15, name: 0.15 };
/** A word that is both there as typed and there by a synonym counts for a little more than either. */
const SECOND_READING = 0.25;
const SYSTEM_BOOST = { named: 2.2, preferred: 1.35, first: 1.15 };
/** Each further hit on one page counts for less, so that the first few hits differ. */
const SAME_PAGE = 0.88;

/** A player is after the rule or the thing. Rulings and lists are about those. */
const TYPE_BOOST: Record<Hit['type'], number> = {
  entry: 1,
  chapter: 1,
  section: 1,
  term: 0.9,
  tool: 0.95,
  list: 0.75,
  page: 0.95,
  chart: 0.9,
  ruling: 0.65,
};

/** What one record has of one word: its score, and its worth in each reading, with the asks and sentences that hold it. */
interface Match {
  score: number;
  held: { worth: number; asks: number; sentences: number }[];
}

/** BM25's inverse document frequency. */
export function rarity(holders: number, records: number): number {
  return Math.log(1 + (records - holders + 0.5) / (holders + 0.5));
}

/** The worth of the words in one ask or sentence, less a share of the best: one word alone says nothing of standing together. */
function worthIn(matches: Match[], field: 'asks' | 'sentences', bit: number, share: number): number {
  let [sum, best] = [0, 0];
  for (const { held } of matches) {
    const worth = held.reduce((most, each) => (each[field] & bit ? Math.max(most, each.worth) : most), 0);
    sum += worth;
    best = Math.max(best, worth);
  }
  return sum - best * share;
}

/** The worth of the one ask, or the one sentence, that holds the most. */
function together(matches: Match[], field: 'asks' | 'sentences'): number {
  let [best, left] = [0, 0];
  for (const { held } of matches) for (const each of held) left |= each[field];
  for (; left; left &= left - 1) best = Math.max(best, worthIn(matches, field, left & -left, 0.5));
  return best;
}

/** The name has the first bit among the asks. */
const NAME_BIT = 1;

/** The records of the system `prefer` count for more, unless the question names another. */
export function rank(
  question: Question,
  catalog: Catalog,
  isAllowed: (record: number) => boolean,
  prefer?: string,
): Ranked[] {
  const { words, weights, readings, systems: named } = question;
  const { places } = catalog;
  /** By record, and then by the word's place. */
  const found = new Map<number, Match[]>();
  for (const { places: covered, trust, systems, postings } of readings) {
    const rare = (trust * rarity(postings.size, places.length)) / Math.sqrt(covered.length);
    for (const [record, { weight, asks, sentences }] of postings) {
      if (!isAllowed(record) || (systems && !systems.includes(places[record]?.system ?? ''))) continue;
      let matches = found.get(record);
      if (!matches) found.set(record, (matches = words.map(() => ({ score: 0, held: [] }))));
      for (const place of covered) {
        const match = matches[place] as Match;
        const worth = rare * (weights[place] ?? 0);
        const score = worth * weight;
        match.score = Math.max(match.score, score) + SECOND_READING * Math.min(match.score, score);
        match.held.push({ worth, asks, sentences });
      }
    }
  }

  function systemBoost(system: string): number {
    if (named.length > 0 && !named.includes(system)) return 1 / SYSTEM_BOOST.named;
    if (prefer) return system === prefer ? SYSTEM_BOOST.preferred : 1;
    return system === catalog.systems[0]?.id ? SYSTEM_BOOST.first : 1;
  }

  const telling = [...weights.keys()].filter((place) => weights[place] === 1);
  const ranked: (Ranked & { page: number })[] = [];
  found.forEach((matches, record) => {
    const lacks = telling.filter((place) => !matches[place]?.held[0]).map((place) => words[place] ?? '');
    const place = places[record];
    if (!place || lacks.length === telling.length) return;
    const fit =
      matches.reduce((sum, { score }) => sum + score, 0) +
      TOGETHER.name * worthIn(matches, 'asks', NAME_BIT, 0) +
      TOGETHER.asks * together(matches, 'asks') +
      TOGETHER.sentences * together(matches, 'sentences');
    const boost = systemBoost(place.system) * TYPE_BOOST[place.type];
    ranked.push({ record, page: place.page, score: fit * boost, lacks });
  });

  const byScore = (one: Ranked, other: Ranked): number =>
    other.score - one.score || one.record - other.record;
  const seen = new Map<number, number>();
  for (const each of ranked.sort(byScore)) {
    const before = seen.get(each.page) ?? 0;
    each.score *= SAME_PAGE ** Math.min(before, 3);
    seen.set(each.page, before + 1);
  }
  return ranked.sort(byScore);
}
