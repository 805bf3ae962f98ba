import type { FieldPath } from '../../model/diagnostic.ts';
import type { Check } from '../../model/figure.ts';
import type { Reference } from '../../model/system.ts';
import { linksIn } from '../../model/text/prose.ts';
import type { View } from '../../model/view.ts';

export function rulingLink(ruling: string): string {
  return `rulings/${ruling.toLowerCase()}`;
}

/** The links in all the prose of a file's data. */
export function proseLinks(data: unknown): Reference[] {
  const found: Reference[] = [];
  const path: FieldPath = [];
  function visit(value: unknown): void {
    if (typeof value === 'string') for (const link of linksIn(value)) found.push({ link, path: [...path] });
    if (typeof value !== 'object' || value === null) return;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      path.push(key);
      visit((value as Record<string | number, unknown>)[key]);
      path.pop();
    }
  }
  visit(data);
  return found;
}

/** The links that an engine and a view add to an entry's page. */
export function derivedLinks(
  checks: readonly Check[],
  { lead, stats, sections, actions = [] }: View,
): Set<string> {
  const links = new Set<string>();
  for (const { ruling, derivation } of checks) {
    if (ruling) links.add(rulingLink(ruling));
    for (const step of derivation.steps) {
      if (step.rule) links.add(step.rule);
      if (step.ruling) links.add(rulingLink(step.ruling));
    }
  }
  for (const { tags = [] } of stats) for (const { link } of tags) if (link) links.add(link);
  // A tool's query is the entry's own, and has no bearing on where the link leads.
  for (const { link } of actions) links.add(link.split(/[?#]/, 1)[0] ?? link);
  for (const { link } of proseLinks([lead, stats, sections])) links.add(link);
  return links;
}
