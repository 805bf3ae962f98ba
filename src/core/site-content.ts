import type { Book, Chapter, Entry } from './compendium.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { Outline } from './outline.ts';

/** All that the pages are made from. */
export interface SiteContent {
  systems: (Outline & { book: Book })[];
  entries: Entry[];
  chapters: Chapter[];
  /** Shown above each page in development. */
  findings: Diagnostic[];
}

/**
 * Where the integration leaves the content for the collections' loader and the pages, which Astro runs as
 * modules of its own. Its data store would turn every entry into source code and compile it again: at
 * 12,000 entries that took more time and memory than all the rest of a build.
 */
export const SITE_CONTENT: unique symbol = Symbol.for('spellcraft.content');

export interface ContentHolder {
  [SITE_CONTENT]?: () => SiteContent;
}

export function contentIn(holder: object): SiteContent {
  const content = (holder as ContentHolder)[SITE_CONTENT];
  if (!content) throw new Error('The pages need the spellcraft integration.');
  return content();
}
