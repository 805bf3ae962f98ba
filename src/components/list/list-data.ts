import { path } from '../../client/site.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import type { Card } from '../../search/list/card.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import type { Hooks, Row } from '../../search/list/listing.ts';
import { unpackCards, unpackRows, type PackedCards, type PackedRows } from '../../search/list/packed-rows.ts';
import type { Icons } from '../marks.tsx';

/** What a list's page carries: enough to draw it unfiltered. A list of one page needs nothing more. */
export interface ListData {
  /** `system/kind`. */
  list: string;
  kind: Pick<KindOutline, 'name' | 'plural' | 'rated'>;
  icons: Icons;
  facets: ListFacet[];
  counts: number[][];
  total: number;
  /** The values of the `source` facet that are books. */
  books: string[];
  firstRows: PackedRows;
  firstCards: PackedCards;
  /** For a reader with packs: every row, with its card. */
  rows?: Row[];
}

export function rowsUrl(list: string): string {
  return path(`${list}/rows.json`);
}

async function fetchJson<Data>(url: string): Promise<Data> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded.`);
  return response.json() as Promise<Data>;
}

export async function fetchRows(list: string): Promise<Row[]> {
  return unpackRows(await fetchJson(rowsUrl(list)));
}

/** Those of one page of the list, or all. */
export async function fetchCards(list: string, page: number | 'all'): Promise<Card[]> {
  return unpackCards(await fetchJson(path(`${list}/cards/${page}.json`)));
}

export function fetchHooks(list: string): Promise<Record<string, Hooks>> {
  return fetchJson(path(`${list}/hooks.json`));
}
