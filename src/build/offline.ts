import { hash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { cacheName, type OfflineSize } from '../core/offline.ts';
import { serviceWorker, type Snapshot } from './service-worker.ts';

/** What no page or tool ever asks for. */
const NOT_SAVED = /^(\.|schemas\/|sitemap\.xml$|robots\.txt$)/;

/** Writes the service worker for a finished site. It lists every file, so it comes after the search index. */
export function writeServiceWorker(folder: string, base: string): void {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => relative(folder, join(item.parentPath, item.name)).replaceAll(sep, '/'))
    .filter((path) => !NOT_SAVED.test(path))
    .sort();
  const snapshot: Snapshot = { base, cache: cacheName(base), files: {} };
  const size: OfflineSize = { files: paths.length, bytes: 0 };
  const list = (path: string, bytes: Buffer | string): void => {
    snapshot.files[encodeURI(base + path.replace(/(^|\/)index\.html$/, '$1'))] = [
      hash('sha256', bytes, 'base64'),
      bytes.length,
    ];
  };
  for (const path of paths) {
    const bytes = readFileSync(join(folder, path));
    size.bytes += bytes.length;
    list(path, bytes);
  }
  list('offline.json', JSON.stringify(size));
  writeFileSync(join(folder, 'offline.json'), JSON.stringify(size));
  writeFileSync(join(folder, 'sw.js'), `(${serviceWorker.toString()})(self, ${JSON.stringify(snapshot)});\n`);
}
