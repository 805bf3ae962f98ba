/** What can be asked of a field, and how it is written in a query or in a list's address: `fire,-air` or `3..5`. */
import type { Facet } from '../model/system.ts';
import { slugify } from '../model/text/fold.ts';

export const LONGEST_QUERY = 200;

/** Something that a query can ask about, with the values that occur: slugs, or numbers in digits. */
export interface Field {
  id: string;
  /** Left out, a choice. */
  type?: Facet['type'];
  values: string[];
  /** Other slugs for values. */
  aliases: Record<string, string>;
}

export interface Range {
  min?: number;
  max?: number;
}

/** An entry passes with one of the values, or a number in the range. If `negated`, it passes with none. */
export interface Filter {
  field: string;
  values: string[];
  range?: Range;
  negated: boolean;
}

export const NUMBER = /^[+-]?\d{1,15}(\.\d{1,6})?$/;

/** The smallest difference that counts among a field's numbers: "under 5" ends one step below 5. */
export function stepOf({ values }: Field, bound: number): number {
  return [...values.map(Number), bound].every(Number.isInteger) ? 1 : 0.001;
}

/** `5`, `3..5`, `3-5`, `3..`, `3+`, `..5`, `>=3`, `<=5`, `>3` or `<5`. */
function readRange(field: Field, term: string): Range | undefined {
  const dotted = term
    .replace(/^<=?/, '..')
    .replace(/^>=?(.*)/, '$1..')
    .replace(/(\d)(?:[-–](?=\d)|\+$)/, '$1..');
  const [from = '', to = from, ...rest] = dotted.split('..').map((end) => end.trim());
  const ends = [from, to].filter(Boolean);
  const areNumbers = ends.length > 0 && ends.every((end) => NUMBER.test(end));
  if (field.type !== 'number' || rest.length > 0 || !areNumbers) return undefined;
  const gap = /^[<>](?!=)/.test(term) ? stepOf(field, Number(ends[0])) : 0;
  return { ...(from && { min: Number(from) + gap }), ...(to && { max: Number(to) - gap }) };
}

/** Those of a field's values that a filter asks for or, if it is negated, turns down. */
export function valuesAsked(field: Field, { values, range }: Pick<Filter, 'values' | 'range'>): string[] {
  const { min = -Infinity, max = Infinity } = range ?? {};
  return field.values.filter((value) =>
    range ? Number(value) >= min && Number(value) <= max : values.includes(value),
  );
}

/** The value that a slug names outright, by itself or by an alias. */
export function valueNamed({ values, aliases }: Field, slug: string): string | undefined {
  if (values.includes(slug)) return slug;
  return Object.hasOwn(aliases, slug) ? aliases[slug] : undefined;
}

/**
 * Reads `fire,air,-water`. A minus before the field's name (`negated`) turns every term around. Before a number, a
 * minus is its sign. `!` always excludes, and `no` excludes what says yes. A term that names no value, even by
 * `guess`, is kept and finds nothing.
 */
export function readFilters(
  field: Field,
  typed: string,
  negated: boolean,
  guess?: (slug: string) => string[],
): Filter[] {
  const sides: [include: string[], exclude: string[]] = [[], []];
  const canDeny = !valueNamed(field, 'no') && valueNamed(field, 'yes') !== undefined;
  for (const part of typed.replaceAll('"', '').replaceAll('≤', '<=').replaceAll('≥', '>=').split(',')) {
    const whole = part.trim().replace(/^[−–]/, '-');
    const hasMinus = /^[-!]/.test(whole) && !readRange(field, whole);
    const bare = hasMinus ? whole.slice(1) : whole;
    // An address holds the slug, which must be read back as the same thing.
    const term = readRange(field, bare) ? bare : slugify(bare);
    const isDenial = canDeny && term === 'no';
    if (term) sides[(negated !== hasMinus) !== isDenial ? 1 : 0].push(isDenial ? 'yes' : term);
  }

  function valuesOf(term: string): string[] {
    const [range, slug] = [readRange(field, term), slugify(term)];
    const named = valueNamed(field, slug);
    const found = range ? valuesAsked(field, { values: [], range }) : named ? [named] : (guess?.(slug) ?? []);
    return found.length > 0 ? found : [term];
  }
  return sides.flatMap((terms, side): Filter[] => {
    const range = side === 0 && terms.length === 1 ? readRange(field, terms[0] ?? '') : undefined;
    const values = range ? [] : [...new Set(terms.flatMap(valuesOf))];
    return terms.length > 0 ? [{ field: field.id, values, range, negated: side === 1 }] : [];
  });
}

/** Adds a filter. Its values join those of an earlier one on the same field and side, and so do its bounds. */
export function withFilter(filters: readonly Filter[], added: Filter): Filter[] {
  const earlier = filters.find(
    ({ field, negated, range }) =>
      field === added.field && negated === added.negated && !range === !added.range,
  );
  if (!earlier) return [...filters, added];
  const values = [...new Set([...earlier.values, ...added.values])];
  const range = added.range && { ...earlier.range, ...added.range };
  return filters.with(filters.indexOf(earlier), { ...earlier, values, range });
}
