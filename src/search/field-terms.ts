/** The one grammar for what is asked of a field, in search, in a list's text filter and in a list's address. */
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

/** An entry passes with any of the included and none of the excluded. */
export interface Choice {
  include: string[];
  exclude: string[];
}

export interface Range {
  min?: number;
  max?: number;
}

export const NUMBER = /^[+-]?\d{1,15}(\.\d{1,6})?$/;

/** `5`, `3..5`, `3-5`, `3..`, `3+`, `..5`, `>=3` or `<=5`. */
export function readRange(term: string): Range | undefined {
  const dotted = term
    .replace(/^<=/, '..')
    .replace(/^>=(.*)/, '$1..')
    .replace(/(\d)(?:[-–](?=\d)|\+$)/, '$1..');
  const [from = '', to = from, ...rest] = dotted.split('..').map((end) => end.trim());
  const ends = [from, to].filter(Boolean);
  if (rest.length > 0 || ends.length === 0 || !ends.every((end) => NUMBER.test(end))) return undefined;
  return { min: from ? Number(from) : undefined, max: to ? Number(to) : undefined };
}

export function inRange(value: number, { min = -Infinity, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

/** The test that a range, `<5` or `>3` stands for. */
export function readFigures(term: string): ((value: number) => boolean) | undefined {
  const range = readRange(term.replace(/^[<>](?!=)/, '$&='));
  if (!range) return undefined;
  const leftOut = /^[<>](?!=)/.test(term) ? (range.min ?? range.max) : undefined;
  return (value) => inRange(value, range) && value !== leftOut;
}

/** The value that a slug names outright, by itself or by an alias. */
export function valueNamed({ values, aliases }: Field, slug: string): string | undefined {
  if (values.includes(slug)) return slug;
  return Object.hasOwn(aliases, slug) ? aliases[slug] : undefined;
}

/**
 * Sorts the terms of `fire,air,-water` by side. A minus before the field's name (`negated`) turns every
 * term around. Before a figure, a minus is its sign. `!` always excludes, and `no` excludes what says yes.
 */
export function readTerms(field: Field, typed: string, negated: boolean): Choice {
  const choice: Choice = { include: [], exclude: [] };
  const canDeny = !valueNamed(field, 'no') && valueNamed(field, 'yes') !== undefined;
  for (const part of typed.replaceAll('"', '').replaceAll('≤', '<=').replaceAll('≥', '>=').split(',')) {
    const whole = part.trim().replace(/^[−–]/, '-');
    const hasMinus = /^[-!]/.test(whole) && !(field.type === 'number' && readRange(whole));
    const term = hasMinus ? whole.slice(1) : whole;
    if (!slugify(term)) continue;
    const isDenial = canDeny && slugify(term) === 'no';
    const isExcluded = (negated !== hasMinus) !== isDenial;
    choice[isExcluded ? 'exclude' : 'include'].push(isDenial ? 'yes' : term);
  }
  return choice;
}
