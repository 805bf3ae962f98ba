/** The query language of the search box and of a list's text filter. */
import { slugify } from '../model/text/fold.ts';
import { LONGEST_QUERY, NUMBER, readFigures, readTerms, valueNamed, type Field } from './field-terms.ts';
import { respell } from './spelling.ts';
import { withoutFillers, wordsOf } from './words.ts';

/** Holds where the field has one of the values or, if negated, none of them. */
export interface Condition {
  field: string;
  values: string[];
  negated: boolean;
}

export interface Query {
  words: string[];
  /** The same with the small words of a question. */
  typed: string[];
  /** The words were quoted, and must stand together. */
  phrase: boolean;
  conditions: Condition[];
  /** Words after a minus. `isValue` says that a condition already speaks for the word among entries. */
  without: { word: string; isValue: boolean }[];
}

const TERM = /(-?)(?:([\p{L}][\p{L}\d-]*) ?(<=|>=|[:=<>]) ?)?(-?"[^"]*"?|\S+)/gu;

/** What is typed is forgiven its spelling, and may be the beginning of a value. */
function valuesMeant(field: Field, typed: string): string[] {
  const numbers = field.values.filter((value) => NUMBER.test(value));
  const isMeant = readFigures(typed);
  if (isMeant && numbers.length > 0) return numbers.filter((value) => isMeant(Number(value)));
  if (/^[<>]/.test(typed)) return [];

  const slug = slugify(typed);
  const named = valueNamed(field, slug);
  if (named !== undefined) return [named];
  const meant = respell(slug, field.values);
  return field.values.filter((value) => value.startsWith(meant));
}

function conditionsOn(field: Field, typed: string, negated: boolean): Condition[] {
  return Object.entries(readTerms(field, typed, negated))
    .filter(([, terms]: [string, string[]]) => terms.length > 0)
    .map(([side, terms]: [string, string[]]) => ({
      field: field.id,
      values: terms.flatMap((term) => valuesMeant(field, term)),
      negated: side === 'exclude',
    }));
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
  const query: Query = { words: [], typed: [], phrase: false, conditions: [], without: [] };
  const plain: string[] = [];
  const typed = text
    .slice(0, LONGEST_QUERY)
    .replace(/[“”]/g, '"')
    .replace(/≤/g, '<=')
    .replace(/≥/g, '>=')
    .replace(/\s+/g, ' ')
    .replace(/:(?=[<>])/g, '')
    .replace(/(^| )[−–](?=\p{L})/gu, '$1-')
    .replace(/(^| )([\p{L}\d-]+) ?(?:!=|≠) ?/gu, '$1-$2:');

  for (const [term, minus, name = '', operator = ':', value = ''] of typed.matchAll(TERM)) {
    const field = fields.find(({ id }) => id === slugify(name));
    if (field) {
      query.conditions.push(...conditionsOn(field, operator.replace(/^[:=]/, '') + value, minus === '-'));
    } else if (minus && /^-"?\p{L}|^-\d+d/iu.test(term)) {
      const conditions = conditionsAgainst(slugify(term), fields);
      query.conditions.push(...conditions);
      query.without.push({ word: wordsOf(term).join(' '), isValue: conditions.length > 0 });
    } else plain.push(term);
  }

  const words = wordsOf(plain.join(' '));
  query.typed = words;
  query.phrase = words.length > 1 && plain.length === 1 && /^".*"$/.test(plain[0] ?? '');
  query.words = query.phrase ? words : withoutFillers(words);
  return query;
}
