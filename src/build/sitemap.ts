import { writeFileSync } from 'node:fs';
import { escape } from 'html-escaper';
import type { Site } from '../core/site.ts';

/** A sitemap needs whole addresses, so a site whose address is not known has none. */
export function writeSitemap(
  folder: URL,
  pages: readonly { pathname: string }[],
  { origin, base }: Site,
): void {
  if (!origin) return;
  const paths = pages
    .map(({ pathname }) => pathname.replace(/([^/])$/, '$1/'))
    .filter((path) => path !== '404/');
  const urls = paths
    .sort()
    .map((path) => `<url><loc>${escape(new URL(base + path, origin).href)}</loc></url>\n`);
  const head =
    '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  writeFileSync(new URL('sitemap.xml', folder), `${head}${urls.join('')}</urlset>\n`);
  writeFileSync(new URL('robots.txt', folder), `Sitemap: ${origin}${base}sitemap.xml\n`);
}
