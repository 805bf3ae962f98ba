import type { FieldPath } from '../core/diagnostic.ts';
import type { Check } from '../core/figure.ts';
import { linksIn } from '../core/prose.ts';
import type { Reference } from '../core/system.ts';
import type { View } from '../core/view.ts';

export function rulingLink(ruling: string): string {
  return `rulings/${ruling.toLowerCase()}`;
}

/** The links in all the prose of a file's data. */
export function proseLinks(data: unknown, path: FieldPath = []): Reference[] {
  if (typeof data === 'string') return linksIn(data).map((link) => ({ link, path }));
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) =>
    typeof value === 'object' || (typeof value === 'string' && value.includes(']('))
      ? proseLinks(value, [...path, Array.isArray(data) ? Number(key) : key])
      : [],
  );
}

/** The links that an engine and a view add to an entry's page. */
export function derivedLinks(checks: readonly Check[], view?: View): string[] {
  const steps = checks.flatMap(({ derivation }) => derivation.steps);
  return [
    ...steps.flatMap(({ rule }) => rule ?? []),
    ...[...steps, ...checks].flatMap(({ ruling }) => (ruling ? rulingLink(ruling) : [])),
    ...(view?.stats ?? []).flatMap(({ tags = [] }) => tags.flatMap(({ link }) => link ?? [])),
    ...(view?.actions ?? []).map(({ link }) => link),
    ...proseLinks([view?.lead, view?.stats, view?.sections]).map(({ link }) => link),
  ];
}
