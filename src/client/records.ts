import type { EntryRecord } from '../output/records.ts';
import { fetchJson } from './fetch-json.ts';
import { hasPacked } from './packs/held.ts';

const requests = new Map<string, Promise<EntryRecord[]>>();

/** The site's records of one kind, given as `system/kind`. A page fetches them once, or again after a failure. */
export function loadSiteRecords(list: string): Promise<EntryRecord[]> {
  const request = requests.get(list) ?? fetchJson<EntryRecord[]>(`api/v1/${list}.json`);
  requests.set(list, request);
  request.catch(() => requests.delete(list));
  return request;
}

/** The same with those of the reader's packs. If the packs cannot be read, the site's own still can. */
export async function loadRecords(list: string): Promise<EntryRecord[]> {
  const records = await loadSiteRecords(list);
  if (!hasPacked(list)) return records;
  return import('./packs/added.ts').then(({ withPacked }) => withPacked(list, records)).catch(() => records);
}
