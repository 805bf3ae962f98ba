/** A list's text filter. It loads on first use, as do the cards that it reads. */
import { valueNamed } from '../field-terms.ts';
import { parseQuery } from '../query.ts';
import { respell } from '../spelling.ts';
import { matcherOf, wordsOf } from '../words.ts';
import { having, not, type Test } from './filter.ts';
import type { Listing, Row } from './listing.ts';

const indexes = new WeakMap<Listing, Map<string, Row[]>>();

/** By word, the rows that show it. Made at the first use of the text filter. */
export function wordIndexOf(listing: Listing): Map<string, Row[]> {
  const known = indexes.get(listing);
  if (known) return known;
  const index = new Map<string, Row[]>();
  const folded = new Map<string, string[]>();
  for (const row of listing.rows) {
    const texts = [row.name, ...(row.aliases ?? []), row.gist ?? '', row.added ?? ''];
    for (const { parts } of row.stats) for (const { text } of parts) texts.push(text);
    for (const text of texts) {
      const words = folded.get(text) ?? wordsOf(text);
      folded.set(text, words);
      for (const word of words) if (!index.get(word)?.push(row)) index.set(word, [row]);
    }
  }
  indexes.set(listing, index);
  return index;
}

function showing(typed: string, listing: Listing): Test {
  const matches = matcherOf(typed);
  const found = new Set<Row>();
  for (const [word, rows] of wordIndexOf(listing)) if (matches(word)) for (const row of rows) found.add(row);
  return (row) => found.has(row);
}

/** A word finds the rows that show it, and those with a value of that name, which a row need not show. */
function wordTest(word: string, listing: Listing): Test {
  const { facets } = listing;
  const byValue = facets.flatMap((facet, place) => {
    const value = facet.type === 'choice' ? valueNamed(facet, word) : undefined;
    return value === undefined ? [] : having(facets, place, [value]);
  });
  const meant = byValue.length > 0 ? word : respell(word, [...wordIndexOf(listing).keys()]);
  const tests = [showing(meant, listing), ...byValue];
  return (row) => tests.some((test) => test(row));
}

export function textTests(text: string, listing: Listing): Test[] {
  const { facets } = listing;
  const { words, conditions, without } = parseQuery(text, facets);

  return [
    ...words.map((word) => wordTest(word, listing)),
    ...without.filter(({ isValue }) => !isValue).map(({ word }) => not(showing(word, listing))),
    ...conditions.map(({ field, values, negated }) => {
      const place = facets.findIndex(({ id }) => id === field);
      return negated ? not(having(facets, place, values)) : having(facets, place, values);
    }),
  ];
}
