import { path } from './site.ts';

/** One of the site's JSON files, by its path within the site. */
export async function fetchJson<Data>(within: string): Promise<Data> {
  const response = await fetch(path(within));
  if (!response.ok) throw new Error(`${within} could not be loaded.`);
  return response.json() as Promise<Data>;
}
