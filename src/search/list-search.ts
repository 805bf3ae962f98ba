/** Answers a query within one list: for the list's own box, for the print picker, and for search's first hit. */
import { withFilter, type Filter } from './filters.ts';
import { lexiconOf, spelledOut, tokensOf, type Lexicon } from './lexicon.ts';
import { filterListing, type Filtered } from './list/filter.ts';
import { chipsOf, type Chip, type ListState } from './list/list-state.ts';
import type { Listing, Row } from './list/listing.ts';
import { FITS, findNames } from './names.ts';
import { hasFilters, readPlainWords, type Description } from './plain-words.ts';
import { intersect } from './postings.ts';
import { parseQuery, type Query } from './query.ts';
import { readQuestion } from './question.ts';
import { rank } from './rank.ts';
import { recordOfRow, type Index, type IndexedList } from './site-index.ts';
import { nearest } from './spelling.ts';
import { isStopWord, termOf, termsOf, wordsOf } from './words.ts';

export interface ListAnswer extends Filtered {
  /** The state that was asked for, with what its text described moved into its filters. */
  state: ListState;
  chips: Chip[];
  /** What was searched for, where a word was corrected. */
  respelt?: string;
  /** How many of the rows lack one of the words. They are offered where few rows hold them all. */
  approximate?: number;
}

/** The words of a text, with those that the books do not know taken for the list's own: "evocaton", "fire evo". */
export async function wordsFor(index: Index, text: string, lexicon: Lexicon): Promise<string[]> {
  const tokens = tokensOf(spelledOut(text), lexicon);
  const corrected = tokens.map(async ({ words, role, facet, values }) => {
    const [word = ''] = words;
    if (role || facet || values.length > 0 || word.length < 3 || isStopWord(word)) return words;
    const begun = tokens.length > 1 ? lexicon.words.filter((known) => known.startsWith(word)) : [];
    const [meant] = begun.length > 0 ? begun : nearest(word, lexicon.words).words;
    const isKnown = async (): Promise<boolean> =>
      Object.hasOwn((await index.catalog()).synonyms, termOf(word)) ||
      (await index.postings(termOf(word))).size > 0;
    return meant && !(await isKnown()) ? [meant] : words;
  });
  return (await Promise.all(corrected)).flat();
}

/** The records that mention a word or a phrase. */
export async function mentioning(index: Index, text: string): Promise<Set<number>> {
  return new Set(intersect(await Promise.all(termsOf(text).map((term) => index.postings(term)))).keys());
}

/** Where fewer rows than this hold every word, and none has them in its name, the nearest make up the number. */
const FEWEST_ROWS = 3;

const recordsOfLists = new WeakMap<Row[], Map<number, Row>>();

/** The rows that the words name, and then those whose text holds them, best first. Those `near` lack a word. */
async function matching(
  index: Index,
  list: IndexedList,
  rows: Row[],
  text: string,
): Promise<{ rows: Row[]; near: Row[]; respelt?: string }> {
  if (!text) return { rows, near: [] };
  // One letter begins some word of nearly every text, so it is looked for in names alone.
  const words = /^[a-z]$/i.test(text) ? [] : wordsOf(text);
  const [catalog, question] = await Promise.all([index.catalog(), readQuestion(index, words)]);
  const byRecord = recordsOfLists.get(rows) ?? new Map(rows.map((row) => [recordOfRow(list, row), row]));
  recordsOfLists.set(rows, byRecord);
  const ranked = rank(question, catalog, (record) => byRecord.has(record));
  const rowsOf = (some: typeof ranked): Row[] => some.map(({ record }) => byRecord.get(record) as Row);
  const whole = rowsOf(ranked.filter(({ lacks }) => lacks.length === 0));

  const asTyped = findNames(rows, text.trim());
  const respelt = question.isRespelt && asTyped.size === 0 ? question.words.join(' ') : undefined;
  const named = [...(respelt ? findNames(rows, respelt) : asTyped)].sort(([, one], [, other]) => one - other);
  const closely = named.filter(([, fit]) => fit < FITS.begun);
  const found = new Set([...closely.map(([row]) => row), ...whole, ...named.map(([row]) => row)]);
  const wanting = named.length > 0 ? 0 : Math.max(0, FEWEST_ROWS - found.size);
  const near = rowsOf(ranked.filter(({ lacks }) => lacks.length > 0).slice(0, wanting));
  return { rows: [...found, ...near], near, respelt };
}

/** Typing always narrows a list, so a value for a facet that has one already is a further filter, not another choice. */
function narrowed(filters: Filter[], added: Filter): Filter[] {
  const isKnown = filters.some(
    ({ field, values }) => field === added.field && String(values) === String(added.values),
  );
  return added.negated || added.range || isKnown ? withFilter(filters, added) : [...filters, added];
}

/** Applies a state whose text holds only words to find and words to leave out. */
async function apply(
  index: Index,
  list: IndexedList,
  listing: Listing,
  state: ListState,
): Promise<ListAnswer> {
  const { plain, without } = parseQuery(state.text, []);
  const { rows, near, respelt } = await matching(index, list, listing.rows, plain);
  const unwanted = await Promise.all(without.map(({ word }) => mentioning(index, word)));
  const ordered = state.sort === 'name' ? rows : listing.rows.filter(Set.prototype.has, new Set(rows));
  const wanted = ordered.filter((row) => !unwanted.some((records) => records.has(recordOfRow(list, row))));
  const filtered = filterListing({ ...listing, rows: wanted }, state);
  const approximate = near.filter((row) => filtered.rows.includes(row)).length;
  const chips = without.map(({ word }, at) => ({
    label: `Without “${word}”`,
    rest: { ...state, text: textOf(plain, without.toSpliced(at, 1)) },
  }));
  return { ...filtered, state, chips: [...chipsOf(state, listing.facets), ...chips], respelt, approximate };
}

export function textOf(plain: string, without: Query['without']): string {
  // An open quotation mark, or a field with no value yet, would take in the words behind it.
  const closed = plain.split('"').length % 2 === 0 ? plain.replace(/"(?=[^"]*$)/, '') : plain;
  const words = without.length > 0 ? closed.replace(/[:=<> ]+$/, '') : plain;
  return [words, ...without.flatMap(({ word, isValue }) => (isValue ? [] : `-${word.replaceAll(' ', '-')}`))]
    .join(' ')
    .trim();
}

/** The same state, kept to the first third of its rows in an order such as `mojo` or `-mojo`. */
function firstThird({ facets }: Listing, { rows, state }: ListAnswer, order: string): ListState {
  const place = facets.findIndex(({ id }) => id === order.replace(/^-/, ''));
  const { id: field = '', values = [] } = facets[place] ?? {};
  const numbers = rows
    .flatMap((row) => row.values[place]?.map((at) => Number(values[at])) ?? [])
    .sort((a, b) => a - b);
  const third = Math.ceil(numbers.length / 3);
  const range = order.startsWith('-') ? { min: numbers.at(-third) } : { max: numbers[third - 1] };
  return third > 0
    ? { ...state, filters: withFilter(state.filters, { field, values: [], range, negated: false }) }
    : state;
}

/** Moves what the text describes into the filters, and applies them. */
async function interpret(
  index: Index,
  list: IndexedList,
  listing: Listing,
  asked: ListState,
): Promise<ListAnswer> {
  const lexicon = await lexiconOf(list, index);
  const { plain, phrase, filters, without } = parseQuery(asked.text, listing.facets);

  const read = async (described: Partial<Description>): Promise<ListAnswer> => {
    let answer = await apply(index, list, listing, {
      text: textOf(described.words?.join(' ') ?? plain, without),
      filters: [...(described.filters ?? []), ...filters].reduce(narrowed, asked.filters),
      sort: asked.sort === 'name' ? (described.sort ?? asked.sort) : asked.sort,
    });
    for (const order of described.thirds ?? [])
      answer = await apply(index, list, listing, firstThird(listing, answer, order));
    return answer;
  };

  const words = await wordsFor(index, plain, lexicon);
  const described = readPlainWords(words, lexicon);
  if (phrase || !(hasFilters(described) || described.namesKind || described.namesSystem)) return read({});
  // A name may hold a facet's value, as "Draw the Fire" does.
  const worstFit = described.words.length > 0 ? FITS.none : FITS.sameTerms;
  if (words.length > 1 && [...findNames(listing.rows, plain).values()].some((fit) => fit < worstFit))
    return read({});

  const isMet = ({ rows, approximate = 0 }: ListAnswer): boolean => rows.length > approximate;
  // "Survive without air" leaves no element out, since the best match for all its words says "without air" itself.
  const isMain = (field: string): boolean => listing.facets.some(({ id, pages }) => id === field && pages);
  if (
    described.words.length > 0 &&
    described.filters.some(({ field, negated }) => negated && isMain(field))
  ) {
    const literal = await read({});
    const saying = await mentioning(index, words.filter((word) => !described.words.includes(word)).join(' '));
    if (isMet(literal) && saying.has(recordOfRow(list, literal.rows[0] as Row))) return literal;
  }

  const answer = await read(described);
  if (isMet(answer) || described.words.length === 0) return answer;
  const wary = await read(readPlainWords(words, lexicon, true));
  return isMet(wary) ? wary : answer;
}

/** `given` stands in for the index's own rows, as those of a list's page do, which have the reader's chances. */
export async function findInList(
  index: Index,
  id: string,
  asked: ListState,
  given?: Listing,
): Promise<ListAnswer> {
  const list = (await index.catalog()).lists.find(({ system, kind }) => `${system}/${kind}` === id);
  if (!list) throw new Error(`The search index has no list ${id}.`);
  const answer = await interpret(index, list, given ?? (await index.listing(list)), asked);
  // The words that are left may describe more once they stand together, and its address would be read that way.
  const left = spelledOut(answer.state.text).length;
  return left > 0 && left < spelledOut(asked.text).length
    ? findInList(index, id, answer.state, given)
    : answer;
}
