import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright';

/** The gzipped bytes of an open page and of all that it has loaded, fonts too unless they are left out. `folder` holds the built site. */
export async function weightOf(page: Page, folder: string, base = '/', { fonts = true } = {}) {
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  const paths = new Set(
    urls.map((url) => new URL(url).pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html')),
  );
  return [...paths]
    .filter((path) => fonts || !path.endsWith('.woff2'))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0);
}
