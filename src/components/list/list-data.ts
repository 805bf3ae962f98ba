import { path } from '../../client/site.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import { unpackRows, type PackedRows, type Row } from '../../search/list/listing.ts';
import type { Icons } from '../marks.tsx';

/** What a list's page carries: enough to draw it unfiltered. A list of one page needs nothing more. */
export interface ListData {
  /** `system/kind`. */
  list: string;
  kind: Pick<KindOutline, 'name' | 'plural'>;
  icons: Icons;
  facets: ListFacet[];
  counts: number[][];
  total: number;
  firstRows: PackedRows;
}

export function rowsUrl(list: string): string {
  return path(`${list}/rows.json`);
}

export async function fetchRows(list: string): Promise<Row[]> {
  const response = await fetch(rowsUrl(list));
  if (!response.ok) throw new Error(`The rows of ${list} could not be loaded.`);
  return unpackRows((await response.json()) as PackedRows);
}
