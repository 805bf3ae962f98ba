/** Decides whether a query of the whole site describes a list, and makes the hit that leads to it. */
import { counted } from '../model/text/wording.ts';
import type { Hit } from './hit.ts';
import { lexiconOf, tokensOf } from './lexicon.ts';
import { findInList, textOf, wordsFor } from './list-search.ts';
import { UNFILTERED, isFlag, writeListState } from './list/list-state.ts';
import { hasFilters, readPlainWords } from './plain-words.ts';
import { parseQuery, type Query } from './query.ts';
import { recordOfRow, type Index, type IndexedList } from './site-index.ts';
import { wordsOf } from './words.ts';

interface ListHit {
  hit: Hit;
  entries: { record: number }[];
  /** The query can hardly mean anything else, so the list leads and its entries follow. */
  isCertain: boolean;
  /** It may as well ask for a rule, as "casting without gestures" does. */
  mayAskRule: boolean;
}

/** The one with the least `doubt` is chosen. */
type Candidate = Pick<ListHit, 'isCertain' | 'mayAskRule'> & { list: IndexedList; doubt: number };

/** Unless the query names a kind, it can only describe a system's first list or one with pages for that facet. */
async function candidateFor(
  index: Index,
  list: IndexedList,
  text: string,
  prefer?: string,
): Promise<Candidate[]> {
  const catalog = await index.catalog();
  const lexicon = await lexiconOf(list, index);
  const typed = await wordsFor(index, text, lexicon);
  const read = readPlainWords(typed, lexicon);
  const { filters, sort, words, namesKind, namesSystem } = read;
  const chosen = list.facets.filter(({ id }) => filters.some(({ field }) => field === id));
  const hasMain = chosen.some((facet) => facet.pages || isFlag(facet));
  // A word of the text may happen to be a value, but hardly a "no" or a limit.
  const isStrict = sort !== undefined || filters.some(({ negated, range }) => negated || range);
  const isClear = namesKind || namesSystem || chosen.length > 1;
  // In "ice evocations" a value stands for the kind. But "interrupting rituals" has that shape too, so rules may follow.
  const last = tokensOf(typed, lexicon).at(-1)?.values[0];
  const endsInPlural = hasMain && last !== undefined && typed.at(-1) === `${last.value}s`;
  const isCertain = hasFilters(read) && (isClear || isStrict || (hasMain && words.length === 0));
  const isFirst = list === catalog.lists.find(({ system }) => system === list.system);
  const isPreferred = list.system === (prefer ?? catalog.systems[0]?.id);

  let fits: boolean;
  if (words.length > 0) fits = hasFilters(read) && (namesKind || endsInPlural || (isFirst && isStrict));
  else fits = namesKind || hasMain || (isFirst && (isCertain || (isPreferred && hasFilters(read))));
  // "What is a ritual" asks for the rule, and "what fire spells are there" for the list.
  if (!fits || (!namesKind && /^what/i.test(text))) return [];
  const doubt = 4 * words.length - 2 * Number(namesKind) - Number(isPreferred);
  return [{ list, doubt, isCertain, mayAskRule: isStrict && !isClear }];
}

const OPENS_A_QUESTION = /^(how|why|when|can|could|do|does|is|are|should|will|if)$/;

/** `system` and `kind` choose among the lists, and the query's other filters apply within the one chosen. */
export async function listHitFor(index: Index, query: Query, prefer?: string): Promise<ListHit | undefined> {
  const { plain, phrase, without } = query;
  if (phrase || OPENS_A_QUESTION.test(wordsOf(plain)[0] ?? '')) return undefined;
  const outer = query.filters.filter(({ field }) => field === 'system' || field === 'kind');
  const lists = (await index.catalog()).lists.filter((list) =>
    outer.every(
      ({ field, values, negated }) => values.includes(field === 'kind' ? list.kind : list.system) !== negated,
    ),
  );
  const candidates = await Promise.all(lists.map((list) => candidateFor(index, list, plain, prefer)));
  const [best] = candidates.flat().sort((one, other) => one.doubt - other.doubt);
  if (!best) return undefined;

  const { list, isCertain, mayAskRule } = best;
  const id = `${list.system}/${list.kind}`;
  const asked = {
    ...UNFILTERED,
    text: textOf(plain, without),
    filters: query.filters.filter((filter) => !outer.includes(filter)),
  };
  const { rows, state, chips, approximate } = await findInList(index, id, asked);
  const isLacking = asked.filters.some(({ field }) => !list.facets.some((facet) => facet.id === field));
  if (isLacking || (state.text && (rows.length === approximate || chips.length === 0))) return undefined;

  const filters = writeListState(state, list.facets);
  const words = parseQuery(state.text, []).plain;
  const labels = [...chips.map(({ label }) => label), ...(words ? [`“${words}”`] : [])];
  const entries = rows.map((row) => ({ record: recordOfRow(list, row) }));
  const hit: Hit = {
    url: `${id}/${filters && `?${filters}`}`,
    name: labels.length > 0 ? `${list.plural}: ${labels.join(' · ')}` : list.plural,
    system: list.system,
    type: 'list',
    label: 'List',
    gist: counted(rows.length, list.name, list.plural).toLowerCase(),
  };
  return { hit, entries, isCertain, mayAskRule };
}
