import { describe, expect, test } from 'vitest';
import { changeChart } from '../../../src/rules/change-chart.ts';
import { rulesetFrom } from '../../../src/rules/ruleset.ts';
import { reductionsFor, MEANS } from '../../../src/systems/dresden-d6/engine/castable.ts';
import { spendingFindings } from '../../../src/systems/witchgates/engine/potential.ts';
import { BLANK_DESIGN, designerOf, designSchema } from '../../../src/systems/witchgates/play/design.ts';
import { mageSchema } from '../../../src/systems/witchgates/play/mage.ts';
import { checkFiles, systems, tablesOf } from '../../support/content.ts';
import { designed } from '../../support/designs.ts';

function changed(name: string, ...rows) {
  const [id, chart] = name.split('/') as [string, string];
  const system: any = systems.find((each) => each.id === id);
  const { table, diagnostics } = changeChart(tablesOf(id)[chart]!, rows, system.charts[chart]);
  expect(diagnostics).toEqual([]);
  return { system, ruleset: rulesetFrom<any>({ tables: { ...tablesOf(id), [chart]: table } }) };
}

test.each([
  ['dresden-d6/hexing', { id: 'household', mojo: 1 }, 'must rise by "mojo", but "household" (1) comes after'],
  ['dresden-d6/range', { id: 'street', label: 'Street', metres: 500, value: 6 }, 'must rise by "metres"'],
  ['dresden-d6/difficulty-bands', { id: 'easy', least: 8 }, '"very-easy" before it must end at 7'],
  ['dresden-d6/spell-base', { id: 'cantrip', least: 9 }, '"least" (9) is above "most" (5)'],
  ['dresden-d6/rituals', { id: 'drums', label: 'Dancing', value: -1 }, '"dancers" and "drums" share a name'],
  ['dresden-d6/effects', { id: 'ring', label: 'Ring', each: 2 }, 'but not what is counted'],
  ['dresden-d6/divination-sensing', { id: 'seen-object', band: 'hard' }, 'named difficulty "hard"'],
  ['dresden-d6/focus-crafting', { id: 'big', label: 'Big', value: 30 }, 'No entry could use the row "big"'],
  ['dresden-d6/spell-base', { id: 'crowd', cap: 3 }, 'an option of ruling E45, which is not chosen'],
  ['dresden-fate/forced-movement', { id: 'one-zone', zones: 2, label: 'Two zones' }, 'must rise by "zones"'],
  ['scion-sorcery/hubris', { id: 'tension', remove: true }, '"complication" before it must end at 4'],
  ['spellchamy/rarity', { id: 'rare', ranks: 'King' }, 'The rank Ace has no rarity'],
  ['spellchamy/spell-failure', { id: 'major', from: 3 }, 'must run from 2 to 12'],
  ['spellchamy/limits', { id: 'categories', value: 6 }, 'no spell could spend its 5 cards'],
  ['witchgates/construct-tiers', { id: 'complex', least: 7 }, '"simple" before it must end at 6'],
])('%s with %j is a conflict', (name, row, message) => {
  const { system, ruleset } = changed(name, row);
  expect(system.checkCharts(ruleset)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('a conflict is reported on its line, a border moved on both sides is none, and nothing else fails for it', () => {
  const { diagnostics } = checkFiles({
    'spellchamy/tables/rarity.yaml':
      'rows:\n  - { id: common, label: Plain }\n  - { id: rare, ranks: King }\n',
    'spellchamy/tables/spell-failure.yaml': 'rows:\n  - { id: major, to: 4 }\n  - { id: failure, from: 5 }\n',
  });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { file: 'spellchamy/tables/rarity.yaml', line: 3, code: 'rows-conflict' },
  ]);
});

describe('a D6 design', () => {
  const priced = ({ system, ruleset }, inputs) => {
    const { inputs: schema, run } = system.calculators.spell;
    const { data, error } = schema(ruleset).safeParse({ dice: '10D', ...inputs });
    return error?.issues[0].message ?? run(data, ruleset).total;
  };

  test.each([
    ['rituals', { id: 'drumming', label: 'Drumming', value: -7 }, { ritual: 'Drumming' }, 35 - 7],
    [
      'rituals',
      { id: 'drummers', label: 'Drummers', each: -4, unit: 'person' },
      { ritual: '3 drummers' },
      35 - 12,
    ],
    ['rituals', { id: 'dancers', remove: true }, { ritual: '2 dancers' }, '"2 dancers" is not on the chart.'],
    ['range', { id: 'touch', value: -3 }, { range: 'touch' }, 35 - 3],
    ['range', { id: 'normal', value: 2 }, {}, 35 + 2],
    ['range', { id: 'normal', value: 2 }, { range: '12"' }, 35 + 2 + 2],
    ['duration', { id: 'instant', value: -1 }, {}, 35 - 1],
  ])('follows %s with %j', (chart, row, inputs, expected) => {
    expect(priced(changed(`dresden-d6/${chart}`, row), inputs)).toBe(expected);
  });

  test('is offered no rite that the table has removed, and no more chanters than it allows', () => {
    const { ruleset } = changed(
      'dresden-d6/rituals',
      { id: 'simple-altar', remove: true },
      { id: 'chanters', least: 2, most: 3 },
    );
    const offers = reductionsFor({}, { means: MEANS.map(({ id }) => id), helpers: 9 }, ruleset).flatMap(
      (changes) => changes.map(({ label }) => label),
    );
    expect(offers.filter((offer) => /altar|chant/.test(offer))).toEqual([
      'use a complex altar',
      'have 2 helpers chant',
      'have 3 helpers chant',
    ]);
  });
});

describe('in Witchgates', () => {
  test('a stored mage and design open though their anchor’s row is gone, and the design asks for another', () => {
    const { ruleset } = changed('witchgates/anchors', { id: 'wood', remove: true });
    const mage = { name: 'Ash', mana: 3, held: [{ id: 1, name: 'Wand', form: 'stored', material: 'wood' }] };
    expect(mageSchema.parse(mage)).toEqual(mage);
    const design = designSchema.parse({
      ...BLANK_DESIGN,
      name: 'Wand',
      effect: 'Zap.',
      enchantment: 'stored',
      'anchor-material': 'wood',
    });
    expect(designed(designerOf(design), design, ruleset).codes).toContain('anchor-missing');
  });

  test('a purchase that a table does not let stack is bought once', () => {
    const { ruleset } = changed('witchgates/spell-potential', { id: 'ammo', stacks: 'no' });
    const codes = (times) =>
      spendingFindings({ potential: 9, purchases: [{ buy: 'ammo', times }] }, ruleset).map(
        ({ code }) => code,
      );
    expect([codes(1), codes(2)]).toEqual([[], ['does-not-stack']]);
  });
});
