import { hrefOf, type Site } from '../model/site/site.ts';

export const site: Site = SPELLCRAFT_SITE;

/** The URL of a link by id, as written within `system`: `href('spells/fuego', system)`. */
export function href(link: string, system: string): string {
  return hrefOf(link, system, site);
}

/** The URL of a path within the site: `path('search/')`. */
export function path(within: string): string {
  return site.base + within;
}

const NO_PREVIEW = ['rules', 'tools'];

/** Whether a link leads to an entry, a term, a ruling or a chart, which show a preview. */
export function hasPreview(link: string): boolean {
  const parts = link
    .replace(/[?#].*/, '')
    .split('/')
    .filter(Boolean);
  if (site.systems.includes(parts[0] ?? '')) parts.shift();
  return parts.length === 2 && !link.includes(':') && !NO_PREVIEW.includes(parts[0] ?? '');
}
