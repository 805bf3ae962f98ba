/** The query language of the search box and of a list's text filter. */
import { slugify } from '../core/fold.ts';
import { respell } from './spelling.ts';
import { withoutFillers, wordsOf } from './words.ts';

export const LONGEST_QUERY = 200;

/** Something that a query can ask about, with the values that occur: slugs, or numbers in digits. */
export interface Field {
  id: string;
  values: string[];
  /** Other slugs for values. */
  aliases: Record<string, string>;
}

/** Holds where the field has one of the values or, if negated, none of them. */
export interface Condition {
  field: string;
  values: string[];
  negated: boolean;
}

export interface Query {
  words: string[];
  /** The words were quoted, and must stand together. */
  phrase: boolean;
  conditions: Condition[];
  /** Words after a minus. `isValue` says that a condition already speaks for the word among entries. */
  without: { word: string; isValue: boolean }[];
}

const TERM = /(-?)(?:([\p{L}][\p{L}\d-]*) ?(<=|>=|[:=<>]) ?)?("[^"]*"?|\S+)/gu;
const NUMBER = /^[+-]?\d+(\.\d+)?$/;

const COMPARISONS: Record<string, (value: number, limit: number) => boolean> = {
  '<': (value, limit) => value < limit,
  '<=': (value, limit) => value <= limit,
  '>': (value, limit) => value > limit,
  '>=': (value, limit) => value >= limit,
};

export interface Range {
  min?: number;
  max?: number;
}

/** `5`, `3..5`, `3..` or `..5`. */
export function readRange(typed: string): Range | undefined {
  const [from = '', to = from, ...rest] = typed.split('..').map((end) => end.trim());
  const ends = [from, to].filter(Boolean);
  if (rest.length > 0 || ends.length === 0 || !ends.every((end) => NUMBER.test(end))) return undefined;
  return { min: from ? Number(from) : undefined, max: to ? Number(to) : undefined };
}

export function inRange(value: number, { min = -Infinity, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

/** The value that a slug names outright, by itself or by an alias. */
export function valueNamed({ values, aliases }: Field, slug: string): string | undefined {
  if (values.includes(slug)) return slug;
  return Object.hasOwn(aliases, slug) ? aliases[slug] : undefined;
}

function valuesMeant(field: Field, operator: string, typed: string): string[] {
  const numbers = field.values.filter((value) => NUMBER.test(value));
  const compare = COMPARISONS[operator];
  if (compare) return numbers.filter((value) => NUMBER.test(typed) && compare(Number(value), Number(typed)));
  const range = readRange(typed);
  if (range && numbers.length > 0) return numbers.filter((value) => inRange(Number(value), range));

  const slug = slugify(typed);
  const named = valueNamed(field, slug);
  if (named !== undefined || !slug) return named === undefined ? [] : [named];
  const meant = respell(slug, field.values);
  return field.values.filter((value) => value.startsWith(meant));
}

/** `-fire` leaves out what has that value in any field, and `-ritual` what says yes to that field. */
function conditionsAgainst(slug: string, fields: readonly Field[]): Condition[] {
  return fields.flatMap((field) => {
    const value = valueNamed(field, slug) ?? (field.id === slug ? valueNamed(field, 'yes') : undefined);
    return value === undefined || NUMBER.test(slug)
      ? []
      : { field: field.id, values: [value], negated: true };
  });
}

/** Never fails: what is not a condition on a known field is words. */
export function parseQuery(text: string, fields: readonly Field[]): Query {
  const query: Query = { words: [], phrase: false, conditions: [], without: [] };
  const plain: string[] = [];
  const typed = text
    .slice(0, LONGEST_QUERY)
    .replace(/[“”]/g, '"')
    .replace(/≤/g, '<=')
    .replace(/≥/g, '>=')
    .replace(/\s+/g, ' ')
    .replace(/:(?=[<>])/g, '');

  for (const [term, minus, name = '', operator = ':', value = ''] of typed.matchAll(TERM)) {
    const field = fields.find(({ id }) => id === slugify(name));
    if (field) {
      const isDenial = slugify(value) === 'no' && !valueNamed(field, 'no');
      const values = (isDenial ? ['yes'] : value.split(',')).flatMap((each) =>
        valuesMeant(field, operator, each),
      );
      query.conditions.push({ field: field.id, values, negated: isDenial !== (minus === '-') });
    } else if (minus && /^-"?\p{L}|^-\d+d/iu.test(term)) {
      const conditions = conditionsAgainst(slugify(term), fields);
      query.conditions.push(...conditions);
      query.without.push({ word: wordsOf(term).join(' '), isValue: conditions.length > 0 });
    } else plain.push(term);
  }

  const words = wordsOf(plain.join(' '));
  query.phrase = words.length > 1 && plain.length === 1 && /^".*"$/.test(plain[0] ?? '');
  query.words = query.phrase ? words : withoutFillers(words);
  return query;
}
