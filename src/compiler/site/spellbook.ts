import type { SiteIndex } from './site-index.ts';

/** Removes the built-in entries of a source marked `spellbook`, but for those that anything left links to. */
export function leaveOutSpellbook(site: SiteIndex): void {
  const unwanted = new Set<string>();
  for (const { id, system, source, origin } of site.entries.values()) {
    if (origin.layer === 'built-in' && site.bookOf({ id: system }).sources[source]?.spellbook)
      unwanted.add(id);
  }
  const kept = [...site.linksFrom.keys()].filter((id) => !unwanted.has(id));
  for (const id of kept) {
    for (const target of site.linksFrom.get(id) ?? []) if (unwanted.delete(target)) kept.push(target);
  }
  for (const id of unwanted) site.entries.delete(id);
}
