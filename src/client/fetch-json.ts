import type { EntryRecord } from '../output/records.ts';
import { path } from './site.ts';

/** One of the site's JSON files, by its path within the site. */
export async function fetchJson<Data>(within: string): Promise<Data> {
  const response = await fetch(path(within));
  if (!response.ok) throw new Error(`${within} could not be loaded.`);
  return response.json() as Promise<Data>;
}

const requests = new Map<string, Promise<unknown>>();

/** A page fetches and unpacks the file once, or again after a failure. */
export function fetchOnce<Data, Packed = Data>(
  within: string,
  unpack?: (packed: Packed) => Data,
): Promise<Data> {
  const request = requests.get(within) ?? fetchJson<Packed>(within).then(unpack);
  requests.set(within, request);
  request.catch(() => requests.delete(within));
  return request as Promise<Data>;
}

/** The site's records of one kind, given as `system/kind`. */
export function loadSiteRecords(list: string): Promise<EntryRecord[]> {
  return fetchOnce(`api/v1/${list}.json`);
}
