import type { Backlinks } from '../../model/compendium.ts';

const MOST_NAMED = 24;

export interface Linker {
  id: string;
  name: string;
  /** What sort of page it is: "Spell", "Rules". */
  label: string;
  /** Full ids. */
  links: Iterable<string>;
}

/** For each id, what links to it, in the order of the linkers. */
export function backlinksOf(linkers: Iterable<Linker>): Map<string, Backlinks> {
  const backlinks = new Map<string, Backlinks>();
  for (const { id, name, label, links } of linkers) {
    for (const target of links) {
      if (target === id) continue;
      const found = backlinks.get(target) ?? { first: [], count: 0 };
      backlinks.set(target, found);
      if (found.count++ < MOST_NAMED) found.first.push({ id, name, label });
    }
  }
  return backlinks;
}
