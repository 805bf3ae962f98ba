import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheName, type OfflineSize } from '../../model/site/offline.ts';
import { serviceWorker, type Snapshot } from './service-worker.ts';
import { servedAs, siteFile, type SiteFile } from './site-files.ts';

/** What no page or tool ever asks for. */
const NOT_SAVED = /^(\.|schemas\/)/;

/** Writes the service worker for a finished site. It lists every file, so it comes after the search index. */
export function writeServiceWorker(folder: string, files: readonly SiteFile[], base: string): void {
  const saved = files.filter(({ path }) => !NOT_SAVED.test(path));
  const size: OfflineSize = { files: saved.length, bytes: saved.reduce((sum, { bytes }) => sum + bytes, 0) };
  const snapshot: Snapshot = { base, cache: cacheName(base), files: {} };
  for (const { path, hash, bytes } of [...saved, siteFile('offline.json', JSON.stringify(size))])
    snapshot.files[encodeURI(base + servedAs(path))] = [hash, bytes];
  writeFileSync(join(folder, 'offline.json'), JSON.stringify(size));
  writeFileSync(join(folder, 'sw.js'), `(${serviceWorker.toString()})(self, ${JSON.stringify(snapshot)});\n`);
}
