import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findInList } from '../../../src/search/list-search.ts';
import { filterListing } from '../../../src/search/list/filter.ts';
import {
  UNFILTERED,
  chipsOf,
  readListState,
  sortOptions,
  toggle,
  writeListState,
} from '../../../src/search/list/list-state.ts';
import { listingOf } from '../../../src/search/list/listing.ts';
import {
  cardsOf,
  packRows,
  pagesInReach,
  pagesOf,
  unpackRows,
} from '../../../src/search/list/packed-rows.ts';
import { bookEntries, systems } from '../../support/content.ts';
import { builtInIndex } from '../../support/search.ts';

const kind = systems.find(({ id }) => id === 'dresden-d6')!.kinds.find(({ id }) => id === 'spells')!;
const spells = bookEntries('dresden-d6/spells');
const listing = listingOf(kind, spells);
const { facets } = listing;

function found(query: string) {
  return filterListing(listing, readListState(query, facets)).rows.map(({ name }) => name);
}

test.each([
  ['element=fire&skill=evocation', ['Fuego!']],
  ['Element=FIRE&skill=Evocation&utm_source=forum', ['Fuego!']],
  ['element=chi', ['Earth Stomp', 'Sakadachi']],
  ['element=earth,fire&skill=evocation', ['Earth Stomp', 'Fuego!', 'Sakadachi']],
  ['element=earth&element=fire&skill=evocation', ['Earth Stomp', 'Fuego!', 'Sakadachi']],
  ['element=fire&skill=-evocation', ['Reiki Healing Spell']],
  ['element=earth&difficulty=..15', ['Sakadachi']],
  ['element=earth&difficulty=16..', ['Earth Stomp']],
  ['element=earth&difficulty=24', ['Earth Stomp']],
  ['element=earth&sort=difficulty', ['Sakadachi', 'Earth Stomp']],
  ['element=earth&sort=-name', ['Sakadachi', 'Earth Stomp']],
  ['element=plasma', []],
])('?%s finds %j', (query, names) => {
  expect(found(query)).toEqual(names);
});

test.each([
  ['q=feugo', ['Fuego!']],
  ['q=chi', ['Earth Stomp', 'Sakadachi']],
  ['q=element:earth+-stomp', ['Sakadachi']],
  ['q=element:fire+skill:evocation+mojo<=5+-ritual', ['Fuego!']],
  ['q=xqzvw', []],
  ['element=earth&difficulty=lots', []],
  ['element=earth&q=evocation+by+difficulty', ['Sakadachi', 'Earth Stomp']],
])('among the book’s spells, ?%s finds %j', async (query, names) => {
  const state = readListState(`${query}&source=rulebook`, facets);
  const { rows } = await findInList(builtInIndex(), 'dresden-d6/spells', state);
  expect(rows.map(({ name }) => name)).toEqual(names);
});

test('one letter finds only the names with a word that it begins', async () => {
  const { rows } = await findInList(builtInIndex(), 'dresden-d6/spells', { ...UNFILTERED, text: 'F' });
  const names = rows.map(({ name, aliases = [] }) => [name, ...aliases].join(' '));
  expect(names.join()).toContain('Fuego!');
  expect(names.filter((name) => !/\bf/i.test(name))).toEqual([]);
});

test('a spell of "Spirit or Air" is under both, and a doubted element counts', () => {
  expect(found('element=air')).toEqual(expect.arrayContaining(['Hyperawareness', 'Entropy Curse (Mild)']));
  expect(found('element=spirit')).toContain('Hyperawareness');
});

test('filters use the figure that a ruling puts in place of the print', () => {
  expect(found('mojo=6')).toContain('Quick Veil');
  expect(found('mojo=3')).not.toContain('Quick Veil');
});

test('spells without a value sort last in both directions', () => {
  const lacking = spells
    .filter(({ view }) => !(view.facets.element as string[]).length)
    .map(({ name }) => name);
  expect(lacking).not.toEqual([]);
  for (const sort of ['element', '-element'])
    expect(found(`sort=${sort}`).slice(-lacking.length)).toEqual(lacking);
});

const choices = facets.filter(({ type }) => type === 'choice');
const tap = fc.tuple(
  fc.constantFrom(...choices.flatMap(({ id, values }) => values.map((value) => [id, value] as const))),
  fc.boolean(),
);
const anyState = fc
  .array(tap, { maxLength: 4 })
  .map((taps) =>
    taps.reduce((state, [[id, value], negated]) => toggle(state, id, value, negated), UNFILTERED),
  );

test('each count is the number of rows that choosing that value alone would give', async () => {
  await fc.assert(
    fc.property(anyState, (state) => {
      const { counts } = filterListing(listing, state);
      for (const facet of choices) {
        const others = state.filters.filter(({ field, negated }) => field !== facet.id || negated);
        const rowsWith = (value: string) =>
          filterListing(listing, {
            ...state,
            filters: [...others, { field: facet.id, values: [value], negated: false }],
          }).rows.length;
        expect(counts[facets.indexOf(facet)]).toEqual(facet.values.map(rowsWith));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the address of any state gives the same rows again', async () => {
  await fc.assert(
    fc.property(anyState, fc.constantFrom('', 'sleep', 'a&b=c#', 'mojo<=5'), (chosen, text) => {
      const state = { ...chosen, text, sort: '-mojo' };
      state.filters = [...state.filters, { field: 'mojo', values: [], range: { min: 4 }, negated: false }];
      const again = readListState(writeListState(state, facets), facets);
      expect(again.text).toBe(text);
      expect(filterListing(listing, again)).toEqual(filterListing(listing, state));
    }),
    { seed: 1 },
  );
});

test('a state is written in the order of the facets, and said in words', () => {
  const state = readListState('sort=-mojo&mojo=..5&components=-vocal&element=Chi,fire', facets);
  expect(writeListState(state, facets)).toBe('element=earth,fire&components=-vocal&mojo=..5&sort=-mojo');
  expect(chipsOf(state, facets).map(({ label, rest }) => [label, writeListState(rest, facets)])).toEqual([
    ['Earth or Fire', 'components=-vocal&mojo=..5&sort=-mojo'],
    ['Components: not Vocal', 'element=earth,fire&mojo=..5&sort=-mojo'],
    ['Mojo 5 or less', 'element=earth,fire&components=-vocal&sort=-mojo'],
  ]);
});

test('an order that is not offered still opens from an address, and is named', () => {
  const offered = (query: string) => sortOptions(readListState(query, facets), facets);
  expect(offered('').map(([id]) => id)).toEqual(['name', 'difficulty', '-difficulty', 'mojo', '-mojo']);
  expect(offered('sort=-verdict').at(-1)).toEqual(['-verdict', 'Book check, reversed']);
});

test.each([
  ['mojo=3-5', 'mojo=3..5'],
  ['mojo=5%2B', 'mojo=5..'],
  ['mojo!=5', 'mojo=%215'],
  ['element!=fire', 'element=-fire'],
  ['element=!fire', 'element=-fire'],
])('?%s is written back as ?%s', (typed, written) => {
  expect(writeListState(readListState(typed, facets), facets)).toBe(written);
});

test('rows come through their packed form unchanged', () => {
  const [rows, cards] = JSON.parse(JSON.stringify([packRows(listing.rows), cardsOf(listing.rows)]));
  expect(unpackRows(rows).map(({ place, ...row }) => ({ ...row, ...cards[place!] }))).toEqual(
    listing.rows.map(({ dataset: _, ...row }) => row),
  );
});

test('static pages hold 50 rows, and link to few others however many there are', () => {
  expect(pagesOf(Array(101).fill(listing.rows[0])).map(({ rows }) => rows.length)).toEqual([50, 50, 1]);
  expect(pagesOf([])).toEqual([{ page: 1, pages: 1, rows: [] }]);
  expect(pagesInReach({ page: 1, pages: 240 })).toEqual([1, 2, 3, 5, 9, 17, 33, 65, 129, 240]);
});
