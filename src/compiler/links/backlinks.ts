import type { Backlinks } from '../../model/compendium.ts';

const MOST_NAMED = 24;

/** For each id, what links to it, in the order of the linkers. */
export function backlinksOf(
  linkers: Backlinks['first'],
  linksFrom: ReadonlyMap<string, Iterable<string>>,
): Map<string, Backlinks> {
  const backlinks = new Map<string, Backlinks>();
  for (const linker of linkers) {
    for (const target of linksFrom.get(linker.id) ?? []) {
      if (target === linker.id) continue;
      const found = backlinks.get(target) ?? { first: [], count: 0 };
      backlinks.set(target, found);
      if (found.count++ < MOST_NAMED) found.first.push(linker);
    }
  }
  return backlinks;
}
