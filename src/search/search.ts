import { findText, type Pagefind } from './full-text.ts';
import type { Hit } from './hit.ts';
import type { Manifest } from './index-files.ts';
import { findNames, shardFor, type Named } from './names.ts';
import { LONGEST_QUERY, parseQuery, type Query } from './query.ts';
import { respell } from './spelling.ts';

/** The index, each part fetched when it is first needed. */
export interface Index {
  manifest(): Promise<Manifest>;
  names(shard: string): Promise<Named[]>;
  words(): Promise<string[]>;
  pagefind(): Promise<Pagefind>;
}

export interface Request {
  text: string;
  /** Keeps to this system. */
  system?: string;
  /** Among equals, this system comes first. */
  prefer?: string;
  limit: number;
}

export interface Answer {
  hits: Hit[];
  /** There are hits beyond the limit. */
  more: boolean;
  /** What was searched for in place of words that found nothing. */
  respelt?: string;
}

function isNarrowed({ conditions, without }: Query): boolean {
  return conditions.length > 0 || without.length > 0;
}

async function answer(
  index: Index,
  request: Request,
  query: Query,
  early: (found: Answer) => void,
): Promise<Answer> {
  const { text, system, prefer, limit } = request;
  const shard = await index.names(shardFor(text));
  const named = findNames(shard, text, { literally: isNarrowed(query), prefer }).filter(
    (hit) => !system || hit.system === system,
  );
  if (named.length > limit) return { hits: named.slice(0, limit), more: true };
  if (named.length > 0) early({ hits: named, more: false });
  if (query.words.length === 0 && query.conditions.length === 0) return { hits: named, more: false };

  const kept = system ? [{ field: 'system', values: [system], negated: false }] : [];
  const found = await findText(await index.pagefind(), {
    ...query,
    conditions: [...query.conditions, ...kept],
  });
  // One more than the limit is enough to fill it and to know of more, however many repeat a named hit.
  const mentions = await Promise.all(found.slice(0, limit + 1).map((load) => load()));
  const hits = [...named, ...mentions.filter(({ url }) => !named.some((hit) => hit.url === url))];
  return { hits: hits.slice(0, limit), more: hits.length > limit };
}

/**
 * Names and headings first, then mentions; where there are neither, the same for the nearest spelling.
 * `early` gets the names while the full text is still on its way. Later hits only follow them.
 */
export async function search(
  index: Index,
  request: Request,
  early: (found: Answer) => void = () => {},
): Promise<Answer> {
  const text = request.text.slice(0, LONGEST_QUERY);
  const [{ fields }] = await Promise.all([index.manifest(), index.names(shardFor(text))]);
  const query = parseQuery(text, fields);
  const asTyped = await answer(index, { ...request, text }, query, early);
  if (asTyped.hits.length > 0 || query.words.length === 0) return asTyped;

  const known = await index.words();
  const words = query.words.map((word) => respell(word, known));
  const respelt = words.join(' ');
  if (respelt === query.words.join(' ')) return asTyped;
  // Names know nothing of conditions, so a narrowed query is mended for the full text alone.
  const again = { ...request, text: isNarrowed(query) ? text : respelt };
  const mended = await answer(index, again, { ...query, words }, (found) => early({ ...found, respelt }));
  return mended.hits.length > 0 ? { ...mended, respelt } : asTyped;
}
