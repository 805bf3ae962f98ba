import { describe, expect, test } from 'vitest';
import { calculate } from '../../../src/api/library.ts';
import { compileEntry } from '../../../src/compiler/compile-entry.ts';
import { asCsv } from '../../../src/output/csv.ts';
import { asMarkdown } from '../../../src/output/markdown.ts';
import { spellSchema } from '../../../src/systems/dresden-d6/schemas/spells-and-items.ts';
import { recordOf } from '../../../src/output/records.ts';
import { workingText } from '../../../src/output/working-text.ts';
import { rowChanges } from '../../../src/rules/row-changes.ts';
import { rulesetFrom } from '../../../src/rules/ruleset.ts';
import { cardOf } from '../../../src/search/list/card.ts';
import { builtInCompendium, checkFiles, entryOf, systems } from '../../support/content.ts';
import { scratch, writeFiles } from '../../support/scratch.ts';

const rows = (...changes: string[]) => `rows:\n${changes.map((change) => `  - { ${change} }\n`).join('')}`;
const inD6 = (files: Record<string, string>) =>
  checkFiles(Object.fromEntries(Object.entries(files).map(([path, text]) => [`dresden-d6/${path}`, text])));

/** By the book, 5 + 18 + 5 + 6 - 5 - 15 = 14, and Mojo 5. */
const LASH =
  'name: Lash\neffect: It burns.\nskill: Evocation\ndice: 6D\nshape: cone\nduration: 2 rounds\nvocal: yes\nfocus: yes\n';
const EXAMPLE = '<Calc of="spell" dice="6D" vocal="yes" printed="PRINTED" />';
const chapter = (text: string) => `---\ntitle: Ours\n---\n\n${text}\n`;

describe('with vocal at −2', () => {
  const { compendium, diagnostics } = inD6({
    'tables/components.yaml': `why: Too cheap.\n${rows('id: vocal, value: -2')}`,
    'tables/rituals.yaml': rows(
      'id: drumming, label: Drumming, value: -7',
      'id: mass-sacrifice, remove: yes',
    ),
    'tables/spell-base.yaml': rows('id: cantrip, most: 3'),
    'rulings/h1.yaml': 'title: Whispers\nruling: A whisper takes <Cell of="components#vocal" /> too.',
    'glossary/whisper.yaml': 'name: Whisper\ndefinition: Worth <Cell of="components#vocal" />.',
    'spells/untyped.yaml': LASH,
    'spells/typed-stock.yaml': `${LASH}difficulty: 14\nmojo: 5`,
    'spells/typed-table.yaml': `${LASH}difficulty: 17\nmojo: 6`,
    'spells/typed-half.yaml': `${LASH}difficulty: 17\nmojo: 5`,
    'spells/typed-neither.yaml': `${LASH}difficulty: 15`,
    'spells/drums.yaml': 'name: Drums\nskill: Evocation\ndice: 8D\nritual: drumming\nvocal: yes',
    'potions/bottled.yaml': 'name: Bottled\nspell: spells/fuego\ndifficulty: 14',
    'sources.yaml': 'zine: { title: A zine, printed: yes }',
    'spells/misprint.yaml': `${LASH}source: zine\ndifficulty: 20\naudit:\n  difficulty: { erratum: A slip., computed: 14 }`,
    'rules/stock.mdx': chapter(EXAMPLE.replace('PRINTED', '18')),
    'rules/neither.mdx': chapter(EXAMPLE.replace('PRINTED', '19')),
  });
  const book = compendium.books[0]!;
  const entry = (id: string) => entryOf(`dresden-d6/${id}`, compendium);
  const figures = (id: string) => entry(id).checks.map(({ effective }) => effective);
  const diagnosticsOf = (path: string) =>
    diagnostics
      .filter(({ file }) => file === `dresden-d6/${path}`)
      .map(({ severity, code, line }) => `${line} ${severity} ${code}`);
  const fuego = recordOf(entry('spells/fuego'), book, '/');

  test('Fuego! is 17 and 6, and its record keeps the book’s working', () => {
    expect(figures('spells/fuego')).toEqual([17, 6, 32, 11]);
    const [check] = fuego.checks;
    expect(check).toMatchObject({ printed: 14, computed: 14, stock: 14, effective: 17, verdict: 'inferred' });
    expect(check!.steps).toEqual(entryOf('dresden-d6/spells/fuego').checks[0]!.derivation.steps);
    expect(check!.tableSteps!.filter(({ house }) => house)).toMatchObject([
      { label: 'vocal (Fuego!)', value: -2, stock: -5 },
    ]);
  });

  test('its filters, row, journal figures, exports and explanation follow', () => {
    expect(fuego.view.facets).toMatchObject({ difficulty: 17, mojo: 6 });
    expect(cardOf(entry('spells/fuego')).stats).toContainEqual(
      expect.objectContaining({ parts: [{ text: '17' }], aside: 'our table; book 14' }),
    );
    expect(JSON.parse(fuego.view.dataset!.play!).focused).toMatchObject({ difficulty: 17, mojo: 6 });
    expect(fuego.view.actions![0]!.link).not.toContain('listed');
    expect(asMarkdown([fuego], 'x')).toContain('**Difficulty:** 17 (our table; book 14)');
    expect(asCsv([fuego], spellSchema(rulesetFrom(compendium.books[0]!)))).toMatch(
      /"Difficulty, by the book"[^]*"Fuego!",17,6,/,
    );
    expect(workingText(entry('spells/fuego'), [])).toMatch(
      /Difficulty 17 \(at our table; by the book, 14\)[^]*the book has −5/,
    );
  });

  test('an erratum and an unverifiable spell move by the change, each variant by itself', () => {
    expect(figures('spells/grasping-branches')).toEqual([16 + 3, 6]);
    expect(figures('spells/mind-fog')).toEqual([22 + 3, 8, 37 + 3, 13]);
  });

  test('a spell that says nothing is as it was', () => {
    const id = 'spells/harry-blinds-the-loup-garou';
    expect(entry(id).checks).toEqual(entryOf(`dresden-d6/${id}`).checks);
  });

  test('the table’s own entries are priced by its rules, with the book’s figure beside', () => {
    expect(entry('spells/untyped').checks[0]).toMatchObject({ computed: 17, effective: 17, stock: 14 });
    expect(entry('spells/drums').checks[0]).toMatchObject({ effective: 5 + 24 - 7 - 2 });
    expect(entry('spells/drums').checks[0]!.stock).toBeUndefined();
  });

  test.each([
    ['spells/typed-table', []],
    ['spells/typed-stock', ['9 notice repriced', '10 notice repriced']],
    ['spells/typed-half', ['10 notice repriced']],
    ['spells/typed-neither', ['9 error difficulty-mismatch']],
    ['potions/bottled', ['3 notice repriced']],
  ])('%s gets %j', (id, expected) => {
    expect(diagnosticsOf(`${id}.yaml`)).toEqual(expected);
    expect(entry(id).checks[0]!.computed).toBe(17);
  });

  test('an entry from the table’s own printed source keeps its erratum, and moves', () => {
    expect(entry('spells/misprint').checks[0]).toMatchObject({
      verdict: 'erratum',
      computed: 14,
      effective: 23,
    });
    expect(diagnosticsOf('spells/misprint.yaml')).toEqual(['10 notice repriced']);
  });

  test('a worked example follows, and may print either figure', () => {
    const { results } = compendium.chapters.find(({ slug }) => slug === 'stock')!.body;
    expect(Object.values(results)).toMatchObject([{ value: 21, stock: '18' }]);
    expect(diagnosticsOf('rules/stock.mdx')).toEqual(['5 notice repriced']);
    expect(diagnosticsOf('rules/neither.mdx')).toEqual(['5 error example-mismatch']);
  });

  test('built-in chapters print the table’s cells and figures', () => {
    const results = compendium.chapters.flatMap(({ body }) => Object.entries(body.results));
    const [, cell] = results.find(([key]) => /"most".*spell-base#cantrip/.test(key))!;
    expect(cell).toMatchObject({ text: '3', stock: '5' });
    expect(results.some(([, { value, stock }]) => value === 17 && stock === '14')).toBe(true);
    expect(book.printedIn).toEqual(builtInCompendium().books[0]!.printedIn);
  });

  test('the table’s own prose prints its cells', () => {
    expect(book.rulings.find(({ id }) => id === 'H1')!.ruling).toBe('A whisper takes −2 too.');
    expect(book.terms.find(({ slug }) => slug === 'whisper')!.definition).toBe('Worth −2.');
  });

  test('each change says what it raises, lowers and makes illegal', () => {
    const ruleOf = (link: string) => book.houseRules!.find((rule) => rule.link === link)!;
    const { raises, lowers, forbids } = ruleOf('tables/components');
    const moved = compendium.entries.filter(({ checks }) => checks.some(({ stock }) => stock !== undefined));
    expect([raises.toSorted(), lowers, forbids]).toEqual([moved.map(({ id }) => id).sort(), [], []]);
    expect(diagnostics.find(({ file }) => file.endsWith('components.yaml'))!.message).toContain(
      `It raises ${moved.length} entries, lowers 0 and makes 0 illegal.`,
    );
    const harder = compendium.entries.filter(
      ({ data }) => 'cantrip' in data && 'difficulty' in data && Number(data.difficulty) > 3,
    );
    expect(ruleOf('tables/spell-base').forbids.toSorted()).toEqual(harder.map(({ id }) => id).sort());
    expect(compendium.entries.filter(({ illegal }) => illegal)).toEqual(harder);
    expect(harder[0]!.illegal![0]).toContain('3 to 3');
  });

  test('changed, added and removed rows are told beside the book’s', () => {
    const told = rowChanges(book.tables, { components: ['vocal'], rituals: ['drumming', 'mass-sacrifice'] });
    expect(told.map(({ name, stock, table }) => [name, stock, table])).toEqual([
      ['Vocal', '−5', '−2'],
      ['Drumming', 'Not in it', '−7'],
      ['Mass sacrifice', '−300 per person', 'Removed'],
    ]);
  });

  test('one entry by itself is priced the same from the published charts', () => {
    const ruleset = rulesetFrom({ tables: JSON.parse(JSON.stringify(book.tables)) });
    const compiled = compileEntry(`${LASH}difficulty: 14`, 'dresden-d6/spells/a.yaml', {
      system: systems[0]!,
      ruleset,
    });
    expect(compiled.entry!.checks[0]).toMatchObject({ effective: 17, stock: 14 });
    expect(compiled.diagnostics.map(({ code }) => code)).toEqual(['repriced']);
  });
});

test('a listed figure moves before any floor, and the table’s floor then applies', () => {
  const { compendium } = inD6({
    'tables/components.yaml': rows('id: vocal, value: -1', 'id: gestures, value: -30'),
    'tables/spell-base.yaml': rows('id: floor, value: 6'),
    'tables/effects.yaml': rows('id: dice, each: 4'),
  });
  const figures = (id: string) =>
    entryOf(`dresden-d6/${id}`, compendium).checks.map(({ effective }) => effective);
  // Listed at 7, where the book's steps come to −6 and are lifted to the floor. It has 4D and a word.
  expect(figures('spells/faerie-trapping-spell')).toEqual([7 + 4 + 4, 5]);
  // Listed at 20, with 4D, a gesture and a focus. Without the focus it starts from 35, not from the floor.
  expect(figures('spells/entanglement')).toEqual([6, 2, 35 + 4 - 20, 6]);
  // An erratum that stores a spell moves as that spell does.
  const before = entryOf('dresden-d6/spells/hyperawareness').checks[0]!.effective!;
  const change = figures('spells/hyperawareness')[0]! - before;
  expect(change).not.toBe(0);
  expect(figures('enchanted-items/elaine-mallorys-coppery-bracelets')).toEqual([25 + change]);
});

describe('a mistake in a house rule names its line and a remedy', () => {
  const cases = [
    ['tables/componets.yaml', rows('id: vocal, value: -2'), 1, 'unknown-chart', 'components'],
    [
      'tables/components.yaml',
      rows('id: focus, value: -9', 'id: vocl, value: -2'),
      3,
      'unknown-row',
      'vocal',
    ],
    ['tables/range.yaml', rows('id: unseen, value: lots'), 2, 'bad-cell', ''],
    ['tables/spell-base.yaml', rows('id: mojo, value: 0'), 2, 'bad-cell', ''],
    ['tables/duration.yaml', rows('id: rounds, remove: yes'), 2, 'row-in-use', 'Keep the row'],
    [
      'tables/rituals.yaml',
      rows('id: dancers, each: -1', 'id: chanters, remove: yes'),
      3,
      'row-in-use',
      'Keep the row',
    ],
    ['rulings/e08.yaml', 'why: So.\nchoose: round-upp', 2, 'unknown-option', 'round-up'],
  ] as const;
  const { diagnostics } = inD6(Object.fromEntries(cases.map(([path, text]) => [path, text])));

  test.each(cases)('%s', (path, _text, line, code, remedy) => {
    const found = diagnostics.filter(({ file }) => file === `dresden-d6/${path}`);
    expect(found).toMatchObject([{ severity: 'error', line, code, hint: expect.stringContaining(remedy) }]);
    expect(found[0]!.hint).not.toBe('');
  });
});

test('the library sums by a folder’s house rules, and refuses a faulty one', () => {
  const content = scratch();
  const sum = () => calculate('dresden-d6', 'spell', { dice: '6D', vocal: 'yes' }, { content });
  writeFiles(content, { 'dresden-d6/tables/components.yaml': rows('id: vocal, value: -2') });
  expect(sum()).toMatchObject({ total: 21, stock: 18 });
  writeFiles(content, { 'dresden-d6/tables/components.yaml': rows('id: vocl, value: -2') });
  expect(sum).toThrow(/components.yaml:2: .*no row "vocl"/);
});
