import { hrefOf, type Site } from '../model/site/site.ts';

export const site: Site = SPELLCRAFT_SITE;

/** By id, for the entries of the reader's packs that this page has loaded: the pack's title. */
export const packTitles = new Map<string, string>();

/** By id, for the entries that the open card rests on and carries: the link to each as a card. */
export const carriedLinks = new Map<string, string>();

/** How a link by id to a card begins. Its fragment follows. */
export const CARD_LINK = 'card/#';

/** The URL of a link by id, as written within `system`: `href('spells/fuego', system)`. */
export function href(link: string, system: string): string {
  if (link.startsWith(CARD_LINK)) return path(link);
  const url = hrefOf(link, system, site);
  const id = url.slice(site.base.length, -1);
  return packTitles.has(id) || carriedLinks.has(id) ? entryUrl(id) : url;
}

/** The URL of an entry of the site or of a pack, by its full id. */
export function entryUrl(id: string): string {
  return path(carriedLinks.get(id) ?? (packTitles.has(id) ? packedPath(id) : `${id}/`));
}

/** A pack's entry has no page of its own, so the card page shows it. */
export function packedPath(id: string): string {
  return `card/?entry=${id}`;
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
