import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Compendium } from '../model/compendium.ts';
import { systems } from '../systems/index.ts';
import { searchFilesOf, type SearchFiles } from './search-index.ts';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json' };
const INDEX_FILE = /\/(pagefind\/[^?]+|search\/[\w-]+\.json)(\?|$)/;

/** Writes the search index into a build, and serves it from memory in development. */
export function searchIndex(current: () => Compendium): AstroIntegration {
  let latest: { compendium: Compendium; files: Promise<SearchFiles> } | undefined;

  function currentFiles(): Promise<SearchFiles> {
    const compendium = current();
    if (latest?.compendium !== compendium) latest = { compendium, files: searchFilesOf(compendium, systems) };
    return latest.files;
  }

  return {
    name: 'spellcraft-search',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const path = INDEX_FILE.exec(request.url ?? '')?.[1];
          if (!path) return next();
          currentFiles().then((files) => {
            if (!files.has(path)) return next();
            const type = TYPES[extname(path)] ?? 'application/octet-stream';
            response
              .writeHead(200, { 'content-type': type, 'cache-control': 'no-store' })
              .end(files.get(path));
          }, next);
        });
      },

      // The index is made while Astro builds the pages. A failure is met below.
      'astro:build:start': () => void currentFiles().catch(() => {}),

      'astro:build:generated': async ({ dir }) => {
        for (const [path, content] of await currentFiles()) {
          const file = join(fileURLToPath(dir), path);
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, content);
        }
      },
    },
  };
}
