/**
 * A page with a `cacheKey` is rendered again only when the key, the settings or the code change. So a key must
 * cover all the content that its page shows. Pages without one are rendered by every build.
 */
import { hash } from 'node:crypto';
import { getCollection } from 'astro:content';
import type { Entry } from '../core/compendium.ts';
import { allSystems } from './content.ts';

export function keyOf(...shown: unknown[]): string {
  return hash('sha1', JSON.stringify(shown));
}

/** Gives a key for what is made from some entries and their credits. */
export async function entryKeys(): Promise<(entries: readonly Entry[]) => string> {
  const sources = keyOf(allSystems().map(({ book }) => book.sources));
  const stored = (await getCollection('entries')) as { id: string; data: { digest: string } }[];
  const digests = new Map(stored.map(({ id, data }) => [id, data.digest]));
  return (entries) => sources + entries.map(({ id }) => digests.get(id)).join();
}
