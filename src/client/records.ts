import type { EntryRecord } from '../output/records.ts';
import { path } from './site.ts';

const requests = new Map<string, Promise<EntryRecord[]>>();

async function fetchRecords(list: string): Promise<EntryRecord[]> {
  const response = await fetch(path(`api/v1/${list}.json`));
  if (!response.ok) throw new Error(`The entries of ${list} could not be loaded.`);
  return (await response.json()) as EntryRecord[];
}

/** The records of one kind, given as `system/kind`. A page fetches them once, or again after a failure. */
export function loadRecords(list: string): Promise<EntryRecord[]> {
  const request = requests.get(list) ?? fetchRecords(list);
  requests.set(list, request);
  request.catch(() => requests.delete(list));
  return request;
}
