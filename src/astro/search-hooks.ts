import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { ContentThread } from './content/thread.ts';
import type { SearchFiles } from './search-index.ts';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json' };
const INDEX_FILE = /\/(pagefind\/[^?]+|search\/[\w-]+\.json)(\?|$)/;

/** Writes the search index into a build, and serves it from memory in development. */
export function searchIndex(content: ContentThread): AstroIntegration {
  let built: Promise<SearchFiles> | undefined;

  return {
    name: 'spellcraft-search',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const path = INDEX_FILE.exec(request.url ?? '')?.[1];
          if (!path) return next();
          content
            .ask((jobs) => jobs.searchFile(path))
            .then(({ bytes }) => {
              if (bytes === undefined) return next();
              const type = TYPES[extname(path)] ?? 'application/octet-stream';
              response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(bytes);
            }, next);
        });
      },

      // The index is made while Astro builds the pages. A failure is met below.
      'astro:build:start': () => {
        built = content.ask((jobs) => jobs.searchFiles());
        built.then(content.stop, () => {});
      },

      'astro:build:generated': async ({ dir }) => {
        for (const [path, bytes] of (await built) ?? []) {
          const file = join(fileURLToPath(dir), path);
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, bytes);
        }
      },
    },
  };
}
