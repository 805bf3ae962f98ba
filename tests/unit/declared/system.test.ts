import { describe, expect, test } from 'vitest';
import { checkContent } from '../../../src/compiler/compile-site.ts';
import { spellOut } from '../../../src/model/derivation.ts';
import { cardOf } from '../../../src/search/list/card.ts';
import {
  RUNECRAFT,
  SPELLS_KIND,
  checkEdited,
  checkRunecraft,
  contentFiles,
} from '../../support/runecraft.ts';
import { BUILT_IN, toy } from '../../support/toy-system.ts';

const EMBER = 'runecraft/spells/ember-rune.yaml';
const CHAPTER = 'runecraft/rules/carving.mdx';
const DISTANCES = 'runecraft/tables/distances.yaml';
const runecraft = checkRunecraft();

test('a folder with a system.yaml is a system, with a designer for its kind', () => {
  expect(runecraft.diagnostics).toEqual([]);
  expect(runecraft.systems).toMatchObject([
    { id: 'runecraft', name: 'Runecraft', kinds: [{ plural: 'Spells' }], tools: [{ id: 'spells-designer' }] },
  ]);
});

test('each figure shows how it adds up, and one that is given is checked', () => {
  const { checks } = runecraft.entry('ember-rune');
  expect(checks.map(({ verdict, derivation }) => `${verdict}: ${spellOut(derivation)}`)).toEqual([
    'verified: Base 5 + Dice (4 × 3) 12 + School: Fire 2 + Extras: Silent 2 + Extras: Extra target ×2 6 + Reach (30 m): Far 4',
    'computed: Cost 31 then Divided by 3, rounded up → 11',
  ]);
  expect(runecraft.figures('hearthstone')).toEqual([5, 2]);
});

test('an entry has its stats, its text and its filters', () => {
  const { stats, sections, facets } = runecraft.entry('ember-rune').view;
  expect(stats.map(({ label, value }) => `${label} ${value}`)).toEqual([
    ...['Cost 31', 'Sweat 11', 'School Fire', 'Dice 4', 'Reach 30 m', 'Extras Silent, Extra target ×2'],
  ]);
  expect(sections).toEqual([{ heading: 'Effect', text: 'Three foes catch fire.' }]);
  expect(facets).toMatchObject({ school: ['Fire'], ritual: ['No'], cost: 31, sweat: 11 });
  expect(runecraft.systems[0]?.kinds[0]?.facets[0]).toMatchObject({
    pages: true,
    order: ['Stone', 'Fire', 'Mind'],
  });
});

describe('the figures that head an entry', () => {
  const STEPS = 'figures:\n  steps: [{ field: dice }]\n';
  const withSteps = (more = '') => {
    const kind = RUNECRAFT[SPELLS_KIND].replace('figures:\n', more + STEPS).replace(
      'field: dice, t',
      'figure: steps, t',
    );
    const { view, checks } = checkRunecraft({ [SPELLS_KIND]: kind }).entry('ember-rune');
    return [view.stats.flatMap(({ figure }) => figure ?? []), checks.map(({ key }) => key)];
  };

  test('leave one that is only a part of a later sum until last', () => {
    expect(withSteps()).toEqual([
      ['cost', 'sweat', 'steps'],
      ['cost', 'sweat', 'steps'],
    ]);
  });

  test('leave a budget until last', () => {
    const kind = RUNECRAFT[SPELLS_KIND].replace('figures:\n', 'figures:\n  budget: [{ add: 60 }]\n');
    const { entry } = checkRunecraft({ [SPELLS_KIND]: kind.replace('at-most: 60', 'at-most: budget') });
    expect(entry('ember-rune').checks.map(({ key }) => key)).toEqual(['cost', 'sweat', 'budget']);
  });

  test('can be named, and the others still show how they add up', () => {
    expect(withSteps('headlines: Sweat\n')).toEqual([['sweat'], ['sweat', 'steps', 'cost']]);
    expect(checkEdited(SPELLS_KIND, 'limits:', 'headlines: dice\nlimits:').found).toEqual([
      'kinds/spells.yaml:21 unknown-name',
    ]);
  });
});

test('the entries and chapters of one’s own game come from that game, unless they say that they are homebrew', () => {
  const { entry, compendium } = checkEdited(EMBER, 'dice: 4', 'dice: 4\nsource: homebrew');
  const [own, homebrew] = [entry('hearthstone'), entry('ember-rune')];
  expect([own.view.facets.source, cardOf(own).added]).toEqual([['Runecraft'], undefined]);
  expect([homebrew.view.facets.source, cardOf(homebrew).added]).toEqual([['Homebrew'], 'Homebrew']);
  expect(compendium.chapters[0]).toMatchObject({ source: 'runecraft', part: 'Rules' });
});

test('a chapter prints cells and figures, and can ask for a sum', () => {
  const sum = '\nTwo dice cost <Calc of="cost" dice="2" />.\n';
  const { compendium, found } = checkEdited(CHAPTER, '\nFire', `${sum}\nFire`);
  expect(found).toEqual([]);
  expect(compendium.chapters[0]?.body.passages[0]?.text).toMatch(
    /Two dice cost 11\.\s+Fire adds 2, so Ember Rune costs 31/,
  );
});

test.each([
  ['cost: 31', 'cost: 30', '6 cost-mismatch'],
  ['dice: 4\nreach: 30\nextras: [silent, extra target 2]\ncost: 31', 'dice: 20\nreach: 1', '1 cost-limit'],
  ['reach: 30', 'reach: 100.5', '4 past-last-band'],
  ['reach: 30', 'reach: 1,500', '4 invalid-value'],
  ['dice: 4', 'dice: 4.5', '3 invalid-value'],
  ['reach: 30', 'reach: 1.500', '4 invalid-value'],
  ['silent', 'loud 2', '5 unknown-value'],
  ['target 2', 'target 0', '5 out-of-range'],
])('an entry with "%s" changed to "%s" gets one error', (from, to, error) => {
  const { found } = checkRunecraft({ [EMBER]: RUNECRAFT[EMBER].replace(from, to), [CHAPTER]: undefined });
  expect(found).toEqual([`spells/ember-rune.yaml:${error}`]);
});

test.each([
  ['school: Fire', 'School: FLAME'],
  ['reach: 30', 'reach: 30m'],
  ['reach: 30', 'reach: 30,0'],
  ['dice: 4', 'dice: Four'],
  ['[silent, extra target 2]', 'Silent; Extra Target x2'],
  ['[silent, extra target 2]', 'silent, 2 extra target'],
  ['[silent, extra target 2]', 'silent, extra-target (2)'],
])('"%s" may be typed "%s"', (from, to) => {
  expect(checkEdited(EMBER, from, to).entry('ember-rune').data).toEqual(runecraft.entry('ember-rune').data);
});

test('a declaration and its charts are as forgiving of typing as an entry', () => {
  const { found, figures } = checkRunecraft({
    [SPELLS_KIND]: undefined,
    'Runecraft/Kinds/Spells.YML': `\ufeff${RUNECRAFT[SPELLS_KIND].toUpperCase().replace('AT-LEAST', 'At least').replace('-4', '−4').replaceAll('\n', '\r\n')}`,
    [DISTANCES]:
      'Rows:\n  - { Label: Touch, Up to: 1, Cost: "0" }\n  - { ID: 2, Up To: 10, Cost: +2 }\n  - { ID: 1, COST: 4 }',
  });
  expect([found, figures('ember-rune'), figures('hearthstone')]).toEqual([[], [31, 11], [5, 2]]);
});

test('bands need no names', () => {
  const { found, entry, compendium } = checkRunecraft({
    [DISTANCES]: 'rows: [{ up-to: -1, cost: 0 }, { up-to: 1, cost: 0 }, { cost: 4 }]',
  });
  const { rows, columns } = compendium.books[0]!.tables.distances!;
  expect([found, columns.map(({ heading }) => heading)]).toEqual([[], ['Amount', 'Cost']]);
  expect(rows.map(({ id }) => id)).toEqual(['up-to-minus-1', 'up-to-1', 'over-1']);
  expect(spellOut(entry('ember-rune').checks[0]!.derivation)).toContain('Reach (30 m): Over 1 4');
});

describe('a slip in a declaration is one error, on its line, with a remedy', () => {
  test.each([
    ['chart: schools', 'chart: scools', '3 unknown-chart', 'schools'],
    ['band: distances', 'band: ranges', '15 unknown-chart', 'tables/ranges.yaml'],
    ['school, cell: cost', 'school, cell: cots', '13 unknown-cell', 'cost'],
    ['field: dice', 'field: dise', '12 unknown-name', 'dice'],
    ['field: dice', 'field: school', '12 unknown-name', 'dice'],
    ['when: ritual', 'when: dice', '16 unknown-name', 'ritual'],
    ['add: 5', 'plus: 5', '11 unknown-field', 'add'],
    ['add: 5', 'add: 5, divide: 2', '11 bad-step', 'two steps'],
    ['add: 5', 'add: dice * 3', '11 invalid-value', 'one step for each part'],
    ['add: 5', 'add: schools#ice.cost', '11 unknown-row', 'fire'],
    ['add: 5', 'figure: sweat', '11 later-figure', 'Move "sweat"'],
    ['divide: 3', 'divide: 0', '20 divide-by-zero', 'another number'],
    ['divide: 3, round: up', 'divide: 3', '20 bad-step', 'round: up'],
    ['type: prose', 'type: story', '8 unknown-value', 'prose'],
    ['  effect:', '  source:', '8 name-taken', 'another name'],
    ['  effect:', '  constructor:', '8 name-taken', 'another name'],
    ['  effect:', '  GM notes:', '8 misplaced-secret', '"secret"'],
    ['add: 5', 'add: 5, 🔥: 1', '11 unknown-field', 'add'],
    ['  sweat:', '  effect:', '19 name-taken', 'another name'],
    ['unit: m', 'min: 5, max: 2', '5 bad-field', 'min'],
    ['chart: schools', 'chart: schools, default: ice', '3 unknown-value', 'Fire'],
    ['at-most: 60, ', '', '22 bad-step', 'at-most'],
  ])('%s, changed to %s', (from, to, error, remedy) => {
    const { found, diagnostics } = checkEdited(SPELLS_KIND, from, to);
    expect(found).toEqual([`kinds/spells.yaml:${error}`]);
    expect(diagnostics[0]?.hint).toContain(remedy);
  });

  test.each([
    ['up-to: 10,', 'up-to: 1,', '3 bands-out-of-order'],
    ['up-to: 10, ', '', '3 bands-out-of-order'],
    [', cost: 2', '', '3 bad-cell'],
    ['cost: 2', 'cost: two or so', '3 bad-cell'],
    ['id: near', 'id: touch', '3 duplicate-id'],
    ['label: Near', "label: 'Within {metres}'", '3 unknown-cell'],
    ['cost: 2', 'cost: 2, hidden: yes', '3 misplaced-secret'],
    ['cost: 2', 'cost: 2, constructor: 1', '3 bad-cell'],
  ])('in a chart: %s, changed to %s', (from, to, error) => {
    expect(checkEdited(DISTANCES, from, to).found).toEqual([`tables/distances.yaml:${error}`]);
  });

  test.each(['rules', 'tools', 'errata', 'constructor', 'runecraft'])('a kind called %s', (id) => {
    const path = `runecraft/kinds/${id}.yaml`;
    expect(checkRunecraft({ [path]: 'name: Thing' }).found).toEqual([`kinds/${id}.yaml:1 name-taken`]);
  });

  test('a folder with no system.yaml, or with no kind', () => {
    expect(checkRunecraft({ 'runecraft/system.yaml': undefined }).found).toEqual([
      'kinds/spells.yaml:1 no-system',
    ]);
    expect(checkRunecraft({ [SPELLS_KIND]: undefined }).found).toEqual(['system.yaml:1 no-kinds']);
  });

  test('more steps than the limit', () => {
    const step = '    - { at-least: 5 }\n';
    expect(checkEdited(SPELLS_KIND, step, step.repeat(50)).found).toEqual(['kinds/spells.yaml:11 too-large']);
  });

  test('two options that an entry could not tell apart', () => {
    const { found } = checkEdited('runecraft/tables/extras.yaml', 'label: Slow', "label: '-Silent'");
    expect(found).toEqual(['tables/extras.yaml:4 duplicate-id']);
  });

  test('a cell that a sum divides by cannot be 0', () => {
    expect(checkEdited(SPELLS_KIND, 'divide: 3', 'divide: distances#touch.cost').found).toEqual([
      'tables/distances.yaml:2 bad-cell',
    ]);
  });
});

test('a cell that a step names in one row may be text in the others', () => {
  const { found, figures } = checkRunecraft({
    [SPELLS_KIND]: RUNECRAFT[SPELLS_KIND].replace('add: 5', 'add: basics#base'),
    'runecraft/tables/basics.yaml': 'rows: [{ id: base, value: 5 }, { id: time, value: One round }]',
  });
  expect([found, figures('ember-rune')]).toEqual([[], [31, 11]]);
});

test('__proto__ as a name, and constructor as a row or an entry, are names like any other', () => {
  const { found, entry } = checkRunecraft({
    'runecraft/kinds/proto.yaml':
      'name: Odd\nfields: { __proto__: { type: choice, chart: __proto__, filter: yes } }\nfigures: { toString: [{ row: __proto__, cell: __proto__ }] }',
    'runecraft/tables/proto.yaml': 'rows: [{ id: constructor, __proto__: 7 }]',
    'runecraft/proto/constructor.yaml': 'name: constructor\n__proto__: constructor',
  });
  expect(found).toEqual([]);
  expect(entry('constructor').view.facets).toMatchObject({ proto: ['Constructor'], tostring: 7 });
});

describe('house rules', () => {
  const CHANGE = '[{ id: fire, cost: 5 }, { id: ice, label: Ice, cost: 1 }]';
  const ICICLE = {
    'runecraft/spells/icicle.yaml': 'name: Icicle\nschool: Ice\ndice: 1\nreach: 1\neffect: Cold.',
  };
  const checkTable = (added: Record<string, string>, builtIn = {}) =>
    checkContent([...contentFiles({ ...RUNECRAFT, ...builtIn }, 'built-in'), ...contentFiles(added)], []);
  const played = ({ compendium }: ReturnType<typeof checkTable>, slug: string) =>
    compendium.entries
      .find((each) => each.slug === slug)
      ?.checks.map(({ effective, stock }) => [effective, stock]);

  test('a table changes the charts of a built-in declared system as it does any other', () => {
    const checked = checkTable({ 'runecraft/tables/schools.yaml': `rows: ${CHANGE}`, ...ICICLE });
    expect(checked.diagnostics.filter(({ severity }) => severity !== 'notice')).toEqual([]);
    expect(played(checked, 'ember-rune')).toEqual([
      [34, 31],
      [12, 11],
    ]);
    expect(played(checked, 'icicle')).toEqual([
      [9, undefined],
      [3, undefined],
    ]);
  });

  test('in its own system, a table’s ruling changes the charts', () => {
    const ruling = `title: Hotter\nruling: Fire costs more.\ntables: { schools: ${CHANGE} }`;
    const checked = checkRunecraft({ 'runecraft/rulings/hotter.yaml': ruling, ...ICICLE });
    expect(checked.found).toEqual([]);
    expect(played(checked, 'ember-rune')).toEqual([
      [34, 31],
      [12, 11],
    ]);
  });

  test('a change that puts bands out of order is refused', () => {
    const { diagnostics } = checkTable({ [DISTANCES]: 'rows: [{ id: near, up-to: 500 }]' });
    expect(diagnostics.map(({ code }) => code)).toEqual(['rows-conflict']);
  });

  test('a later figure follows a book error that stands in play, and moves with it', () => {
    const misprint = {
      'runecraft/sources.yaml': 'book: { title: The Book, printed: yes }',
      [EMBER]: RUNECRAFT[EMBER].replace(
        'cost: 31',
        'cost: 21\nsource: book\naudit: { cost: { erratum: A slip., computed: 31 } }',
      ),
    };
    const byTheBook = checkRunecraft(misprint);
    expect([byTheBook.entry('ember-rune').verdict, byTheBook.figures('ember-rune')]).toEqual([
      'erratum',
      [21, 7],
    ]);
    const checked = checkTable({ 'runecraft/tables/schools.yaml': `rows: ${CHANGE}` }, misprint);
    expect(played(checked, 'ember-rune')).toEqual([
      [24, 21],
      [8, 7],
    ]);
  });
});

describe('a kind that a table adds to a system in code', () => {
  const HERBS = {
    'toy/kinds/herbs.yaml':
      'name: Herb\nfields: { soil: { type: choice, chart: soils } }\nfigures: { price: [{ row: soil, cell: price }] }',
    'toy/tables/soils.yaml': 'rows: [{ label: Clay, price: 4 }]',
    'toy/herbs/sage.yaml': 'name: Sage\nsoil: clay',
  };
  const check = (added: Record<string, string>) =>
    checkContent([...contentFiles(BUILT_IN, 'built-in'), ...contentFiles(added)], [toy]);

  test('may bring its own chart', () => {
    const { diagnostics, compendium, systems } = check(HERBS);
    expect(diagnostics).toEqual([]);
    expect(systems[0]?.kinds.map(({ id }) => id)).toEqual(['charms', 'bells', 'herbs']);
    expect(compendium.entries.at(-1)?.checks[0]?.effective).toBe(4);
  });

  test('leaves the rest of the system standing when it has an error', () => {
    const { diagnostics, compendium } = check({
      ...HERBS,
      'toy/kinds/herbs.yaml': HERBS['toy/kinds/herbs.yaml'].replace('row: soil', 'row: sol'),
    });
    expect(diagnostics.map(({ code }) => code)).toEqual(['unknown-name']);
    expect(compendium.entries.map(({ slug }) => slug)).toEqual(['luck']);
  });

  test.each(['toy/kinds/charms.yaml', 'toy/system.yaml'])('cannot be %s', (path) => {
    expect(check({ ...HERBS, [path]: 'name: Mine' }).diagnostics.map(({ code }) => code)).toEqual([
      'name-taken',
    ]);
  });
});
