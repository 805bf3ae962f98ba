import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import type { AstroPrerendererFactory, PathWithRoute } from 'astro';
import type { Reuse } from './reuse.ts';

/**
 * Has Astro render only the pages whose `cacheKey` is new. Its own incremental build writes each page twice and
 * copies every unchanged one back, which takes nearly as long as rendering them.
 */
export function changedPages(reuse: Reuse): AstroPrerendererFactory {
  return (astro, { outputDirectories }) => ({
    ...astro,
    async getStaticPaths(): Promise<PathWithRoute[]> {
      // Pages name the scripts and styles, whose names hold their hashes.
      const assets = hash('sha1', readdirSync(new URL('_astro/', outputDirectories.client)).sort().join());
      const found = await astro.getStaticPaths();
      return (Array.isArray(found) ? found : found.paths).filter(({ pathname, route, cacheKey }) => {
        if (cacheKey === undefined) return true;
        const path = posix.join('.', pathname, route.type === 'page' ? 'index.html' : '');
        const key = hash('sha1', [assets, path, cacheKey].join());
        if (reuse.keep(key)) return false;
        reuse.note(path, key);
        return true;
      });
    },
  });
}
