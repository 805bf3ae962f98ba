/** Reads typed words as a question: what each may stand for in the books, and which system it names. */
import { intersect, type Postings } from './postings.ts';
import type { Catalog, Index, Synonyms } from './site-index.ts';
import { completions, corrections } from './spelling.ts';
import { isDice, isStopWord, isWeakWord, phraseOf, termOf, termsOf } from './words.ts';

/** One way to read a word, or a run of words. */
export interface Reading {
  /** The places of the words that it stands for. */
  places: number[];
  terms: string[];
  /** 1 for the word as typed, and less for a guess. */
  trust: number;
  /** A synonym holds in its own system. */
  systems?: string[];
  postings: Postings;
}

export interface Question {
  /** As typed, or as corrected. */
  words: string[];
  /** For each word: 1 if it tells what is asked, less if it only hints, and 0 for a stop word. */
  weights: number[];
  readings: Reading[];
  /** The systems that it names, and its words without those names. */
  systems: string[];
  subject: string[];
  isRespelt?: boolean;
  /** A word of it is only the beginning of one that the books know. */
  isUnfinished?: boolean;
  /** Words that nothing in the books answers to. */
  unknown: string[];
}

const TRUST = { typed: 1, joined: 1, synonym: 0.75, completed: 0.7 };
const WEIGHTS = { telling: 1, weak: 0.65, system: 0.2, stop: 0 };
const LONGEST_PHRASE = 5;

type Guess = Omit<Reading, 'postings'>;

/** The systems that fit the most of the words: "dresden" may name two, and "dresden fate" one. */
function systemsNamed(words: string[], systems: Catalog['systems']): { ids: string[]; names: string[] } {
  const terms = words.map(termOf);
  const counts = systems.map(({ terms: own }) => own.filter((term) => terms.includes(term)).length);
  const named = systems.filter((_, at) => counts[at] && counts[at] === Math.max(...counts));
  return {
    ids: named.map(({ id }) => id),
    names: words.filter((word) => named.some((system) => system.terms.includes(termOf(word)))),
  };
}

function guessesAt(words: string[], start: number, weights: number[], synonyms: Synonyms): Guess[] {
  const [word = '', next] = words.slice(start);
  const guesses: Guess[] = [];
  if (weights[start]) guesses.push({ places: [start], terms: [termOf(word)], trust: TRUST.typed });
  if (isDice(word)) guesses.push({ places: [start], terms: termsOf('dice code'), trust: TRUST.completed });
  if (next && weights[start] && weights[start + 1])
    guesses.push({ places: [start, start + 1], terms: [termOf(word + next)], trust: TRUST.joined });
  for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_PHRASE); end++) {
    const phrase = phraseOf(words.slice(start, end));
    const places = [...weights.keys()].slice(start, end).filter((place) => weights[place]);
    if (places.length === 0 || !Object.hasOwn(synonyms, phrase)) continue;
    for (const [meant, systems] of Object.entries(synonyms[phrase] ?? {}))
      guesses.push({ places, terms: meant.split(' '), trust: TRUST.synonym, systems });
  }
  return guesses;
}

async function lookUp(index: Index, guesses: Guess[]): Promise<Reading[]> {
  const readings = await Promise.all(
    guesses.map(async (guess) => ({
      ...guess,
      postings: intersect(await Promise.all(guess.terms.map((term) => index.postings(term)))),
    })),
  );
  return readings.filter(({ postings }) => postings.size > 0);
}

/** Joins a system's name that was typed as two words. */
function withNamesJoined(words: string[], systems: Catalog['systems']): string[] {
  const opensName = (at: number): boolean =>
    at >= 0 &&
    at + 1 < words.length &&
    systems.some(({ terms }) => terms.includes(termOf(words.slice(at, at + 2).join(''))));
  return words.flatMap((word, at) =>
    opensName(at - 1) ? [] : opensName(at) ? words.slice(at, at + 2).join('') : word,
  );
}

async function asTyped(index: Index, typed: string[]): Promise<Question> {
  const { systems, synonyms } = await index.catalog();
  const words = withNamesJoined(typed, systems);
  const { ids, names } = systemsNamed(words, systems);
  const subject = words.filter((word) => !names.includes(word));
  const hasSubject = subject.some((word) => !isStopWord(word));
  const hasTelling = subject.some((word) => !isStopWord(word) && !isWeakWord(word));
  const weights = words.map((word) => {
    if (isStopWord(word)) return WEIGHTS.stop;
    if (hasSubject && names.includes(word)) return WEIGHTS.system;
    return hasTelling && isWeakWord(word) ? WEIGHTS.weak : WEIGHTS.telling;
  });
  const readings = await lookUp(
    index,
    words.flatMap((_, start) => guessesAt(words, start, weights, synonyms)),
  );
  const unknown = words.filter(
    (_, place) =>
      weights[place] === WEIGHTS.telling && !readings.some(({ places }) => places.includes(place)),
  );
  return { words, weights, readings, systems: ids, subject: hasSubject ? subject : words, unknown };
}

const MOST_CORRECTIONS = 5;

/** Of equally near spellings, the first that stands beside the query's other words: "evil eye", not "eel eye". */
async function bestInContext(index: Index, spellings: string[], context: Postings[]): Promise<string> {
  const tried = spellings.length > 1 && context.length > 0 ? spellings.slice(0, MOST_CORRECTIONS) : [];
  const found = await Promise.all(tried.map((word) => index.postings(termOf(word))));
  const best = found.findIndex((postings) => intersect([postings, ...context]).size > 0);
  return spellings[Math.max(best, 0)] ?? '';
}

/** Only a word that the books do not know is corrected, each by itself. The last may be unfinished. */
export async function readQuestion(index: Index, typed: string[]): Promise<Question> {
  const first = await asTyped(index, typed);
  if (first.unknown.length === 0) return first;

  const known = await index.words();
  const telling = typed.filter((word) => !isStopWord(word));
  const unfinished = first.unknown.filter((word) => word === typed.at(-1) || word.length > 3);
  const endings = new Map(unfinished.map((word) => [word, completions(word, known)]));
  const endingsOf = (word: string): string[] => endings.get(word) ?? [];
  const context = first.readings.filter(({ trust }) => trust === TRUST.typed).map(({ postings }) => postings);
  const corrected = await Promise.all(
    typed.map(async (word) =>
      first.unknown.includes(word) && endingsOf(word).length === 0
        ? bestInContext(index, corrections(word, known, telling.length > 2), context)
        : word,
    ),
  );
  const words = corrected.flatMap((text) => text.split(' '));
  const question = await asTyped(index, words);
  const completed = await lookUp(
    index,
    words.flatMap((word, place) =>
      endingsOf(word).map((whole) => ({ places: [place], terms: [termOf(whole)], trust: TRUST.completed })),
    ),
  );
  const unknown = question.unknown.filter((word) => endingsOf(word).length === 0);
  // Among strange words, a lone letter or a near spelling is chance.
  const isNonsense =
    unknown.length > 0 && telling.every((word) => word.length < 3 || first.unknown.includes(word));
  if (isNonsense) return { ...first, readings: [] };
  const readings = [...question.readings, ...completed];
  const isRespelt = words.join(' ') !== typed.join(' ');
  return { ...question, readings, unknown, isRespelt, isUnfinished: completed.length > 0 };
}
