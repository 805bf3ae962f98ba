import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escape } from 'html-escaper';
import type { Site } from '../../model/site/site.ts';
import { servedAs, type SiteFile } from './site-files.ts';

/** A sitemap needs whole addresses, so a site whose address is not known has none. */
export function writeSitemap(
  folder: string,
  files: readonly SiteFile[],
  { origin, base, gm }: Site,
  formerIds: readonly string[],
): void {
  if (!origin || gm) return;
  const redirects = new Set(formerIds.map((id) => `${id}/`));
  const urls = files
    .filter(({ path }) => servedAs(path) !== path)
    .map(({ path }) => servedAs(path))
    .filter((path) => !redirects.has(path))
    .sort()
    .map((path) => `<url><loc>${escape(new URL(base + path, origin).href)}</loc></url>\n`);
  const head =
    '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  writeFileSync(join(folder, 'sitemap.xml'), `${head}${urls.join('')}</urlset>\n`);
  writeFileSync(join(folder, 'robots.txt'), `Sitemap: ${origin}${base}sitemap.xml\n`);
}
