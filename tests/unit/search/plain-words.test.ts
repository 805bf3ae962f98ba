import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../../../src/model/site/outline.ts';
import { LONGEST_QUERY } from '../../../src/search/filters.ts';
import { findInList } from '../../../src/search/list-search.ts';
import { UNFILTERED, readListState, writeListState } from '../../../src/search/list/list-state.ts';
import { parseQuery } from '../../../src/search/query.ts';
import { search } from '../../../src/search/search.ts';
import { builtInCompendium } from '../../support/content.ts';
import { checkRunecraft } from '../../support/runecraft.ts';
import {
  builtInIndex,
  faultIn,
  indexOf,
  rightSet,
  scoreNeeds,
  scorePhrases,
  setOf,
  slugsInList,
  type Phrase,
} from '../../support/search.ts';

const SPELLS = 'dresden-d6/spells';
const index = builtInIndex();
const { entries } = builtInCompendium();
const { lists } = await index.catalog();
const { facets } = lists.find(({ system, kind }) => `${system}/${kind}` === SPELLS)!;

const inSpells = (text: string, address = '') =>
  findInList(index, SPELLS, { ...readListState(address, facets), text });
const urlsFor = async (text: string, limit = 3) =>
  (await search(index, { text, limit })).hits.map(({ url }) => url);

test.each<[string, Phrase['has'], Phrase['lacks']?]>([
  ['air evocation', { element: ['Air'], skill: ['Evocation'] }],
  ['metal enchantment spells', { element: ['Metal'], skill: ['Enchantment'] }],
  ['list of divination spells', { skill: ['Divination'] }],
  ['fire spells under difficulty 15', { element: ['Fire'], difficulty: { max: 14 } }],
  ['spirit spells that cost 3 mojo', { element: ['Spirit'], mojo: { min: 3, max: 3 } }],
  ['earth no vocal', { element: ['Earth'] }, { components: ['Vocal'] }],
  ['earth spells without speaking', { element: ['Earth'] }, { components: ['Vocal'] }],
  ['fire spells', { element: ['Fire'] }],
  ['cantrips', { cantrip: ['Cantrip'] }],
  ['rituals', { ritual: ['Ritual'] }],
  ['ritual', { ritual: ['Ritual'] }],
  ['ritual skill', { skill: ['Ritual'] }],
  ['healing spells', { purpose: ['Healing'] }],
])('"%s" gives its spells in the list, and in search after the list itself', async (phrase, has, lacks) => {
  expect(rightSet({ list: SPELLS, has, lacks }, entries)).not.toEqual([]);
  expect(await faultIn(index, { phrase, list: SPELLS, has, lacks }, entries)).toBeUndefined();
});

test.each([
  ['heal', 'purpose=healing'],
  ['FIER or Watr evocatoin', 'element=fire,water&skill=evocation'],
  ['fire divin', 'element=fire&skill=divination'],
  ['not silent', 'components=vocal'],
  ['no vocal fire', 'element=fire&components=-vocal'],
  ['no vocal, gestures or rituals', 'components=-vocal,-gestures&ritual=-ritual'],
  ['no vocal but gestures', 'components=gestures,-vocal'],
  ['with vocal and gestures', 'components=vocal&q=components:gestures'],
  ['no components', 'components=none'],
  ['no mojo', 'mojo=0'],
  ['not over 5 mojo', 'mojo=..5'],
  ['<5 mojo dc15+', 'difficulty=15..&mojo=..4'],
  ['5 mojo and under', 'mojo=..5'],
  ['3 or 4 mojo', 'mojo=3..4'],
  ['mojo 3 difficulty 9', 'difficulty=9&mojo=3'],
  ['over 3 mojo and under 6 mojo', 'mojo=4..5'],
  ['spells costing two', 'mojo=2'],
  ['fire under 15', 'element=fire&difficulty=..14'],
  ['fire by mojo', 'element=fire&sort=mojo'],
  ['book errors', 'verdict=erratum'],
  ['fire light', 'element=fire&q=light'],
  ['silent unlock', 'components=-vocal&q=unlock'],
  ['fire spells without damage', 'element=fire&q=-damage'],
  ['survive without air', 'q=survive+without+air'],
  ['breathe with no air', 'q=breathe+with+no+air'],
  ['stun without fire', 'element=-fire&q=stun'],
  ['spells without air', 'element=-air'],
  ['put out a fire', 'q=put+out+a+fire'],
  ['speak with the dead', 'q=speak+with+the+dead'],
  ['draw the fire', 'q=draw+the+fire'],
])('"%s" is read as ?%s', async (text, address) => {
  const written = writeListState((await inSpells(text)).state, facets);
  expect(decodeURIComponent(written)).toBe(address);
});

test('"cheap" keeps the cheapest third of the spells described, cheapest first', async () => {
  const attacks = rightSet({ list: SPELLS, has: { purpose: ['Attack'] } }, entries);
  const mojoOf = (id: string) => entries.find((entry) => entry.id === id)!.view.facets.mojo as number;
  const prices = attacks
    .map(mojoOf)
    .filter((mojo) => mojo !== null)
    .sort((one, other) => one - other);
  const most = prices[Math.ceil(prices.length / 3) - 1]!;
  const slugs = await slugsInList(index, SPELLS, 'cheap attack spells');
  expect(slugs.map((slug) => mojoOf(`${SPELLS}/${slug}`))).toEqual(prices.filter((mojo) => mojo <= most));
  expect((await urlsFor('cheap attack spells'))[0]).toBe(
    `${SPELLS}/?purpose=attack&mojo=..${most}&sort=mojo`,
  );
});

test('what is typed narrows what was tapped, and each chip takes away its own part', async () => {
  const { chips } = await inSpells('air no vocal mojo<9 wind', 'element=spirit');
  expect(chips.map(({ label, rest }) => [label, decodeURIComponent(writeListState(rest, facets))])).toEqual([
    ['Spirit', 'element=air&components=-vocal&mojo=..8&q=wind'],
    ['Air', 'element=spirit&components=-vocal&mojo=..8&q=wind'],
    ['Components: not Vocal', 'element=spirit&mojo=..8&q=element:air+wind'],
    ['Mojo 8 or less', 'element=spirit&components=-vocal&q=element:air+wind'],
  ]);
});

test.each([
  ['lock', 'forty-winters'],
  ['unlock', 'soft-key'],
  ['distract the guards', 'limelight'],
  ['stun grenade', 'flashbulb'],
  ['survive without air', 'long-breath'],
])('the need "%s" finds %s in three hits, in the list as in search', async (text, slug) => {
  expect((await slugsInList(index, SPELLS, text)).slice(0, 3)).toContain(slug);
  expect(await urlsFor(text)).toContain(`${SPELLS}/${slug}/`);
});

test('a list corrects only a word that the books lack, and says so', async () => {
  expect((await inSpells('stone')).respelt).toBeUndefined();
  expect(await slugsInList(index, SPELLS, 'stone')).toContain('pavement-skin');
  expect((await inSpells('feugo')).respelt).toBe('fuego');
});

test.each([
  'what is a ritual',
  'how do cantrips work',
  'can I cast spells without speaking',
  'spell duration',
])('"%s" asks for a rule, and gets no list', async (text) => {
  const urls = await urlsFor(text);
  expect(urls.join()).toMatch(/\/rules\//);
  expect(urls.join()).not.toContain('?');
});

test.each(['frost', 'ice'])('"%s evocations" offers a list, as a word before "spells" does', async (word) => {
  const urls = await urlsFor(`${word} evocations`);
  expect(urls[0]).toBe(`${SPELLS}/?skill=evocation&q=${word}`);
  expect(urls).toContain(`${SPELLS}/cone-of-frost/`);
});

test('"house rules" finds the page for them on a site that has none', async () => {
  expect(await urlsFor('house rules')).toContain('dresden-d6/our-table/');
});

test('a declared system’s lists read plain words too', async () => {
  const { compendium, systems } = checkRunecraft();
  const runes = indexOf(compendium, systems.map(outlineOf));
  for (const [text, slug] of [
    ['flame spells', 'ember-rune'],
    ['no rituals', 'ember-rune'],
    ['stone rituals under 3 sweat', 'hearthstone'],
    ['cheap spells', 'hearthstone'],
    ['spells that cost 11 sweat', 'ember-rune'],
    ['warm', 'hearthstone'],
  ] as const)
    expect(await slugsInList(runes, 'runecraft/spells', text), text).toEqual([slug]);
  expect((await search(runes, { text: 'fire spells', limit: 1 })).hits[0]?.url).toBe(
    'runecraft/spells/?school=fire',
  );
});

interface Part extends Partial<Pick<Phrase, 'has' | 'lacks'>> {
  words: string;
}

function valuesOf(list: string, facet: string) {
  const own = entries.filter(({ id }) => id.startsWith(`${list}/`));
  return [...new Set(own.flatMap<string | number>(({ view }) => view.facets[facet] ?? []))];
}

/** The ways to ask for a facet's values, taken from the entries and not from the reader. */
function partsFor(list: string, { id, label, type }: (typeof facets)[number], others: string[]) {
  const values = valuesOf(list, id);
  if (type === 'number') {
    const figures = fc.constantFrom(...(values as number[]));
    return figures.chain((n) =>
      fc.constantFrom<Part>(
        { words: `under ${n} ${label}`, has: { [id]: { max: n - 1 } } },
        { words: `${label} ${n} or less`, has: { [id]: { max: n } } },
        { words: `at least ${n} ${label}`, has: { [id]: { min: n } } },
        { words: `${label} between ${n} and ${n + 3}`, has: { [id]: { min: n, max: n + 3 } } },
      ),
    );
  }
  // A value that has another meaning in its list, as Ritual does, is left to the examples above.
  const plain = values
    .map(String)
    .filter((value) => others.filter((word) => word === stemOf(value)).length === 1);
  if (plain.length === 0) return fc.constant<Part>({ words: '' });
  return fc.uniqueArray(fc.constantFrom(...plain), { minLength: 1, maxLength: 2 }).chain((some) =>
    fc.constantFrom<Part>(
      { words: some.join(' or '), has: { [id]: some } },
      ...['no', 'without', 'not'].map((no) => ({
        words: `${no} ${some.join(' or ')}`,
        lacks: { [id]: some },
      })),
    ),
  );
}

const stemOf = (name: string) => name.toLowerCase().replace(/s$/, '');

test.each(lists.map((list) => [`${list.system}/${list.kind}`, list] as const))(
  'any phrase built from the facets of %s gives exactly the filtered set',
  async (list, { facets, kind, plural }) => {
    const own = facets.filter(({ id }) => id !== 'source' && id !== 'verdict');
    const names = [
      kind,
      ...own.flatMap(({ id, label, type }) => (type === 'number' ? label : valuesOf(list, id).map(String))),
    ];
    const phrases = fc
      .tuple(
        fc
          .shuffledSubarray(own, { maxLength: Math.min(3, own.length) })
          .chain((some) => fc.tuple(...some.map((facet) => partsFor(list, facet, names.map(stemOf))))),
        fc.constantFrom('', 'show me', 'list of'),
        fc.nat(3),
        fc.boolean(),
      )
      .map(([parts, opener, at, isLoud]) => {
        const words = [opener, ...parts.map((part) => part.words).toSpliced(at, 0, plural)].join(' ');
        const all = (side: 'has' | 'lacks') => Object.assign({}, ...parts.map((part) => part[side]));
        return { phrase: isLoud ? words.toUpperCase() : words, list, has: all('has'), lacks: all('lacks') };
      });
    await fc.assert(
      fc.asyncProperty(phrases, async (phrase) => {
        const slugs = await slugsInList(index, list, phrase.phrase);
        expect(slugs.map((slug) => `${list}/${slug}`).sort()).toEqual(rightSet(phrase, entries));
      }),
      { seed: 1, numRuns: list === SPELLS ? 300 : 40 },
    );
  },
);

test('19 in 20 phrases give the right set, and 9 in 10 needs are met in three hits', async () => {
  const phrases = await scorePhrases(index, entries, setOf('phrases'));
  expect(phrases.right / phrases.asked, phrases.misses.join('\n')).toBeGreaterThanOrEqual(0.95);
  for (const where of ['search', 'list'] as const) {
    const needs = await scoreNeeds(index, entries, setOf('needs'), where);
    expect(needs.right / needs.asked, needs.misses.join('\n')).toBeGreaterThanOrEqual(0.9);
  }
});

const PIECES =
  `fire air ritual spells mojo difficulty element: mojo<= no not or and with under max cheap by cost
  5 0 1.5 99999999999999999999 3D+2 - " : , .. < > / + ≠ constructor __proto__ <b> %00 \\ 炎 \u0301 \ud800`.split(
    /\s+/,
  );

test('a half-typed word does not swallow a filter that shares its place in the address', () => {
  const filters = ['fire', 'air'].map((value) => ({ field: 'element', values: [value], negated: false }));
  const { text } = readListState(writeListState({ ...UNFILTERED, text: 'note:', filters }, facets), facets);
  expect(parseQuery(text, facets)).toMatchObject({ plain: 'note:', filters: [filters[1]] });
});

test('any text gets an answer whose address opens the same rows, and is read up to the limit', async () => {
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 6 }, fc.string({ unit: 'binary' }));
  const texts = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { maxLength: 12 })
    .map((all) => all.flat().join(''));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      for (const url of await urlsFor(text)) expect(url).toMatch(/^[\w/#?&=.,%+*-]+$/);
      const { state, rows } = await inSpells(text);
      const again = await findInList(index, SPELLS, readListState(writeListState(state, facets), facets));
      expect(again.rows.length).toBe(rows.length);
    }),
    {
      seed: 1,
      numRuns: 60,
      examples: [
        ['cheap cheap'],
        ['mojo≠1.5'],
        ['not≠by element:'],
        ['fire mojo<=%00'],
        ['air ≠ fire 3D+2not %00 > "'],
        ['spells <b> evocaton 0'],
        ['evocaton 3 or air difficulty'],
        ['evocaton without by vocal mojo'],
      ],
    },
  );

  expect(parseQuery('ﷺ '.repeat(100), []).plain.length).toBeLessThanOrEqual(LONGEST_QUERY);
  const long = 'fire'.padEnd(LONGEST_QUERY) + 'water '.repeat(100_000);
  expect(await urlsFor(long)).toEqual(await urlsFor('fire'));
  expect((await findInList(index, SPELLS, { ...UNFILTERED, text: long })).chips).toMatchObject([
    { label: 'Fire' },
  ]);
});
