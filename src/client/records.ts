import type { EntryRecord } from '../output/records.ts';
import { path } from './site.ts';

/** The whole records of one kind, given as `system/kind`. */
export async function fetchRecords(list: string): Promise<EntryRecord[]> {
  const response = await fetch(path(`api/v1/${list}.json`));
  if (!response.ok) throw new Error(`The entries of ${list} could not be loaded.`);
  return (await response.json()) as EntryRecord[];
}
