/** Searches the whole site: names first, then the list that a query describes, then the best matches. */
import { fold } from '../model/text/fold.ts';
import { answerIn } from './excerpt.ts';
import { LONGEST_QUERY } from './filters.ts';
import { HIT_TYPES, type Hit } from './hit.ts';
import { listHitFor } from './list-hit.ts';
import { mentioning } from './list-search.ts';
import { FITS, findNames, shardFor, type NamedRecord } from './names.ts';
import { parseQuery, type Query } from './query.ts';
import { readQuestion, type Question } from './question.ts';
import { rank, rarity, type Ranked } from './rank.ts';
import { fieldsOf, scopeOf } from './scope.ts';
import type { Index, Place } from './site-index.ts';
import { isDice, isStopWord, matcherOf, termOf, termsOf, wordsOf } from './words.ts';

export interface Request {
  text: string;
  /** Keeps to this system. */
  system?: string;
  /** This system's hits count for more, unless the query names another. */
  prefer?: string;
  limit: number;
}

export interface Answer {
  hits: Hit[];
  /** There are hits beyond the limit. */
  more: boolean;
  /** What was searched for, where a word was corrected. */
  respelt?: string;
}

/** A hit whose details are fetched only if it is needed. It may then turn out to be none. */
type LazyHit = () => Promise<Hit | undefined>;

function hitsOf(index: Index, found: readonly { record: number }[]): LazyHit[] {
  return found.map(
    ({ record }) =>
      async () =>
        (await index.passage(record)).hit,
  );
}

type Name = NamedRecord & Place & { fit: number };

async function namesFor(index: Index, typed: string, prefer?: string): Promise<Name[]> {
  const [{ places }, shard] = await Promise.all([index.catalog(), index.names(shardFor(typed))]);
  const isAway = ({ system }: Name): number => Number(system !== prefer);
  return [...findNames(shard, typed)]
    .map(([named, fit]): Name => ({ ...named, ...(places[named.record] as Place), fit }))
    .sort(
      (one, other) =>
        one.fit - other.fit ||
        isAway(one) - isAway(other) ||
        HIT_TYPES.indexOf(one.type) - HIT_TYPES.indexOf(other.type) ||
        one.name.length - other.name.length,
    );
}

function rankedHits(index: Index, question: Question, ranked: Ranked[], records: number): LazyHit[] {
  const wanted = question.weights.map(() => new Map<string, number>());
  for (const { places, terms, trust, postings } of question.readings.toSorted((a, b) => a.trust - b.trust)) {
    for (const place of places.filter((each) => question.weights[each] === 1))
      for (const term of terms) wanted[place]?.set(term, trust * rarity(postings.size, records));
  }
  return ranked.map(({ record, lacks }) => async () => {
    const { hit, text } = await index.passage(record);
    const answer = answerIn(text, wanted);
    // Whoever asks for a thing by its name wants the top of it.
    const name = termsOf(hit.name);
    const isNamed = wanted.every((worth) => worth.size === 0 || name.some((term) => worth.has(term)));
    return { ...hit, ...answer, ...(isNamed && { sentence: undefined }), ...(lacks.length > 0 && { lacks }) };
  });
}

const termLine = (text: string): string => ` ${wordsOf(text).map(termOf).join(' ')} `;

/** Each candidate of the full text costs a fetch, so a query gives up after this many. */
const MOST_MENTIONS = 300;

/** Pagefind cuts an unknown word down until it matches something, so each hit is checked against its text. */
async function mentions(
  index: Index,
  query: Query,
  isAllowed: (record: number) => boolean,
): Promise<LazyHit[]> {
  const words = wordsOf(query.plain);
  const candidates = words.every(isDice)
    ? [...(await mentioning(index, query.plain))].map((record) => async () => record)
    : await index.fullText(query.phrase ? `"${words.join(' ')}"` : words.join(' '));
  return candidates.slice(0, MOST_MENTIONS).map((load) => async () => {
    const record = await load();
    if (!isAllowed(record)) return undefined;
    const { hit, text } = await index.passage(record);
    const held = wordsOf(`${hit.name} ${text}`);
    if (query.phrase && ![hit.name, text].some((part) => termLine(part).includes(termLine(query.plain))))
      return undefined;
    const wanted = words.map(
      (word) => new Map(held.filter(matcherOf(word)).map((each) => [termOf(each), 1])),
    );
    return wanted.every(({ size }) => size > 0) ? { ...hit, ...answerIn(text, wanted) } : undefined;
  });
}

/** Up to two words, and no small ones, are keywords and not a question. */
function isKeywords(words: string[]): boolean {
  return words.length <= 2 && !words.some(isStopWord);
}

/** Yields the hits in batches, best first. A batch is worked out only if those before it have not filled the page. */
async function* batchesOf(
  index: Index,
  { text, system, prefer }: Request,
  answer: Answer,
): AsyncGenerator<LazyHit[]> {
  const catalog = await index.catalog();
  const query = parseQuery(text, fieldsOf(catalog));
  const words = wordsOf(query.plain);
  const [hasFilters, hasMinus] = [query.filters.length > 0, query.without.length > 0];
  if (system) query.filters.push({ field: 'system', values: [system], negated: false });
  const [inScope, asTyped, list] = await Promise.all([
    scopeOf(index, query),
    namesFor(index, text, prefer),
    listHitFor(index, query, prefer),
  ]);
  const named = async (typed: string, keeps?: (name: Name) => boolean): Promise<LazyHit[]> =>
    hitsOf(
      index,
      (await namesFor(index, typed, prefer)).filter(
        (name) => inScope(name.record) && (keeps?.(name) ?? true),
      ),
    );

  // An entry's own name is not read as a query. But one word in lower case, such as "ritual", more likely means a list.
  const isItself = ({ name }: Name): boolean =>
    name === text || (words.length !== 1 && fold(name) === fold(text));
  const entries = asTyped.filter(
    (name) => name.type === 'entry' && (system ?? name.system) === name.system && isItself(name),
  );
  yield hitsOf(
    index,
    entries.sort((one, other) => Number(other.name === text) - Number(one.name === text)),
  );

  if (words.length === 0)
    return yield hitsOf(
      index,
      catalog.places.flatMap((_, record) => (hasFilters && inScope(record) ? { record } : [])),
    );
  if (query.phrase || words.every(isDice)) {
    yield await named(query.plain, ({ name }) => wordsOf(name).join(' ').includes(words.join(' ')));
    return yield await mentions(index, query, inScope);
  }

  const listHit = list ? [async () => list.hit] : [];
  const closeNames = hasFilters || hasMinus ? [] : await named(text, ({ fit }) => fit < FITS.wholeWords);
  yield list?.isCertain ? [...listHit, ...closeNames] : [...closeNames, ...listHit];

  const question = await readQuestion(index, words);
  // The entries of a list that is surely meant are all that there are, so only rules can follow them.
  const isAllowed = (record: number): boolean =>
    inScope(record) && !(list?.isCertain && catalog.places[record]?.type === 'entry');
  const ranked = rank(question, catalog, isAllowed, prefer);
  const hitsHolding = (all: boolean): LazyHit[] =>
    rankedHits(
      index,
      question,
      ranked.filter(({ lacks }) => (lacks.length === 0) === all),
      catalog.places.length,
    );
  if (list?.isCertain) {
    const rules = hitsHolding(true);
    return yield [...rules.slice(0, Number(list.mayAskRule)), ...hitsOf(index, list.entries), ...rules];
  }

  const { subject, systems, unknown, isUnfinished, isRespelt } = question;
  if (isRespelt) answer.respelt = question.words.join(' ');
  const worstFit = !isKeywords(subject) ? FITS.wholeWords : isUnfinished ? FITS.none : FITS.begun;
  // A ruling's title is a sentence, which holds a word or two by chance.
  yield await named(
    subject.join(' '),
    (name) =>
      name.fit < worstFit &&
      name.type !== 'ruling' &&
      (systems.length === 0 || systems.includes(name.system)),
  );
  yield hitsHolding(true);
  // Pagefind is large and seldom holds all of a question's words, so the nearest hits do not wait for it.
  if (!isKeywords(words)) yield hitsHolding(false);
  yield await named(query.plain);
  if (unknown.length === 0) yield await mentions(index, query, inScope);
  if (isKeywords(words)) yield hitsHolding(false);
}

/** About a phone's screen of hits. They are fetched and shown before the others. */
const FIRST_HITS = 8;

/** `early` gets the first hits while the rest are on their way: later hits only follow them. */
export async function search(
  index: Index,
  request: Request,
  early?: (found: Answer) => void,
): Promise<Answer> {
  const { limit } = request;
  const text = request.text.slice(0, LONGEST_QUERY).trim();
  const answer: Answer = { hits: [], more: false };
  const hits = new Map<string, Hit>();
  for await (const batch of batchesOf(index, { ...request, text }, answer)) {
    // One more than the limit is enough to fill it and to know of more.
    while (batch.length > 0 && hits.size <= limit) {
      const most = Math.min(limit + 1, hits.size < FIRST_HITS ? FIRST_HITS : Infinity);
      const loaded = await Promise.all(batch.splice(0, most).map((load) => load()));
      for (const hit of loaded) if (hit && !hits.has(hit.url)) hits.set(hit.url, hit);
      if (hits.size > 0 && hits.size <= limit) early?.({ ...answer, hits: [...hits.values()] });
    }
    if (hits.size > limit) break;
  }
  return { ...answer, hits: [...hits.values()].slice(0, limit), more: hits.size > limit };
}
