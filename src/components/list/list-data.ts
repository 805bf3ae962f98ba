import { fetchJson } from '../../client/fetch-json.ts';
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

export function rowsPath(list: string): string {
  return `${list}/rows.json`;
}

export async function fetchRows(list: string): Promise<Row[]> {
  return unpackRows(await fetchJson(rowsPath(list)));
}

/** Those of one page of the list, or all. */
export async function fetchCards(list: string, page: number | 'all'): Promise<Card[]> {
  return unpackCards(await fetchJson(`${list}/cards/${page}.json`));
}

export function fetchHooks(list: string): Promise<Record<string, Hooks>> {
  return fetchJson(`${list}/hooks.json`);
}
