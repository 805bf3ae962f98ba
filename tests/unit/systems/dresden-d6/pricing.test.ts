import { describe, expect, test } from 'vitest';
import { spellOut } from '../../../../src/model/derivation.ts';
import { cheaperDuration } from '../../../../src/systems/dresden-d6/engine/duration.ts';
import { sharedDuration } from '../../../../src/systems/dresden-d6/engine/items.ts';
import { dresdenD6 } from '../../../../src/systems/dresden-d6/index.ts';
import { formatDuration, readDuration } from '../../../../src/systems/dresden-d6/notation/duration.ts';
import { rulesetOf } from '../../../support/content.ts';

const ruleset = rulesetOf('dresden-d6');

function work(name: string, inputs: Record<string, string>) {
  const calculator = dresdenD6.calculators[name]!;
  return calculator.run(calculator.inputs(ruleset).parse(inputs), ruleset);
}

const all = { vocal: 'yes', gestures: 'yes', material: 'yes' };
const frost = { dice: '6D', shape: 'cone', vocal: 'Shimo!' };

describe("the book's worked examples", () => {
  test.each([
    ['Cone of Frost without the wand', 'spell', frost, 23],
    ['its Mojo', 'mojo', { difficulty: '23' }, 8],
    ['Cone of Frost with the wand', 'spell', { ...frost, focus: 'yes' }, 8],
    ['its Mojo, which troubles the truck', 'mojo', { difficulty: '8' }, 3],
    ["Levi's pool afterwards", 'mojo-left', { pool: '14', difficulty: '8' }, 11],
    ['Cone of Frost for 3 rounds', 'prolong', { difficulty: '8', duration: '3 rounds' }, 17],
    ['its Mojo', 'mojo', { difficulty: '17' }, 6],
    ["Salish's permanent spell", 'prolong', { difficulty: '20', duration: 'permanent' }, 70],
    ['the counterspell', 'mojo', { difficulty: '15' }, 5],
    ["Lightning Bolt's Mojo", 'mojo', { difficulty: '10' }, 3],
    ['hexing the cruiser', 'hex', { technology: 'household' }, 3],
    ["Ursula's items", 'slots', { dice: '4D+2' }, 4],
    ["Ursula's evocations, a level later", 'slots', { dice: '6D+1' }, 6],
    ['potion slots', 'slots', { dice: '2D+2' }, 2],
    ['a breadbox', 'conjuration', { size: 'breadbox' }, 6],
    ['a believable breadbox', 'conjuration', { size: 'breadbox', believability: '16' }, 22],
    ['a 3" veil', 'veil-area', { inches: '3' }, 9],
    ["Merrin's strength potion", 'potion', { dice: '9D', duration: '1 hour', ...all }, 13],
    ["Merrin's Eldritch Blast potion", 'potion', { spell: '15' }, 15],
    ['the stimulant shared by four', 'share', { amount: '4', people: '4' }, 1],
    ['a 9D ward, which is Heroic', 'spell', { skill: 'wards', dice: '9D' }, 32],
    ["a sponsor's dice", 'sponsor-mojo', { dice: '5D' }, 15],
    ['the Asp Wand', 'focus-item', { bonus: '2D' }, 15],
    [
      'the Sakadachi Ring, by the chart',
      'enchanted-item',
      { spell: '15', access: 'one', charges: '3', complexity: '11' },
      56,
    ],
  ])('%s', (_name, calculator, inputs, total) => expect(work(calculator, inputs).total).toBe(total));
});

describe('the charts', () => {
  const blast = { dice: '6D', shape: 'explosive', range: '+4"', duration: '2 rounds', vocal: 'yes' };
  const ritual = {
    dice: '10D',
    duration: '2 hours',
    range: '5 km',
    relationship: 'met once',
    ritual: '3 chanters, simple altar',
  };
  const ward = {
    skill: 'wards',
    dice: '9D',
    wardflame: 'yes',
    'warning-links': '1',
    landmines: '14',
    conditions: '2',
  };

  test.each([
    ['a blast with a focus', { ...blast, focus: 'yes' }, 18],
    ['the floor comes last', { ...blast, ...all, focus: 'yes' }, 5],
    ['so losing the focus costs only 3 there', { ...blast, ...all }, 8],
    ['a ritual', ritual, 36],
    ['a ritual with hair', { ...ritual, 'symbolic-links': 'hair' }, 16],
    ['a ward', ward, 71],
    ['a ward with an altar', { ...ward, ...all, ritual: 'complex altar' }, 21],
    ['aim for a landmine', { ...ward, 'landmine-aim': '3D' }, 71 + 3],
    ['pips cost 1 each', { dice: '4D+2' }, 5 + 12 + 2],
    ["a beam's dice add range for nothing", { dice: '2D', shape: 'fine beam', range: '7"' }, 5 + 6 + 15 + 2],
    ['a short range earns no discount', { dice: '6D', range: '2"' }, 5 + 18],
    ['a wall pays for each started length', { dice: '1D', shape: 'wall 7x2' }, 5 + 3 + 5 + 9 + 6],
    ['splits and protected targets', { dice: '1D', shape: 'split 2', shield: 'targets 3' }, 5 + 3 + 11 + 14],
    ['a dome', { dice: '1D', shape: 'dome 2' }, 5 + 3 + 5 + 6],
    ["a veil's dome has no flat price", { dice: '1D', shape: 'dome 2', veil: 'see-through' }, 5 + 3 + 6 + 10],
    ['persistence', { dice: '1D', shape: 'persistent 4' }, 5 + 3 + 5 + 4],
    [
      'persistence is not paid on top of a duration',
      { dice: '1D', shape: 'persistent', duration: '1 round' },
      5 + 3 + 3,
    ],
    ['a circle is no focus', { dice: '6D', focus: 'A chalk circle' }, 5 + 18],
    ['a circlet is', { dice: '6D', focus: 'yes; Circle of silver wire' }, 5 + 18 - 15],
    ['a divination pays for proximity', { divination: 'future 20', range: 'in sight' }, 5 + 20 + 2],
    ['object reading is at least its band', { divination: 'object reading week', vocal: 'yes' }, 11],
    ['and further years add to Heroic', { divination: 'object reading older 2' }, 31 + 20],
    ['an enchantment is at least its band', { dice: '2D', enchantment: 'difficult' }, 16],
    ['but does not pay twice', { dice: '6D', enchantment: 'difficult' }, 23],
    [
      'a conjuration pays for objects after the first',
      { object: 'frog', scale: 'fashion doll', quantity: '3' },
      5 + 24 + 9 + 12,
    ],
  ])('%s', (_name, inputs, total) => expect(work('spell', inputs).total).toBe(total));

  test("the GM's modifier is a step that says whose it is", () => {
    expect(spellOut(work('spell', { 'gm-modifier': '+12 for healing' }))).toBe(
      "base 5 + GM's modifier (for healing) 12",
    );
  });

  test('a new duration replaces the old one', () => {
    expect(work('prolong', { difficulty: '23', from: '3 rounds', duration: '1 hour' }).total).toBe(
      23 - 9 + 11,
    );
  });

  test('an always-on item for anyone', () => {
    const item = { dice: '4D', charges: 'always on', access: 'anyone', complexity: 'complex' };
    expect(work('enchanted-item', item).total).toBe(17 + 5 + 25 - 15 + 16);
  });

  test('a worked example with no effect is refused', () => {
    expect(() => work('spell', { vocal: 'yes' })).toThrow(/effect dice/);
  });

  test.each([
    ['3 rounds', undefined],
    ['4 rounds', '1 hour'],
    ['2 minutes', '1 hour'],
    ['2 hours', '1 day'],
    ['3 days', undefined],
    ['4 days', 'permanent'],
  ])('the cheaper span that covers %s is %s', (typed, span) => {
    const cheaper = cheaperDuration(readDuration(typed, ruleset), ruleset);
    expect(cheaper && formatDuration(cheaper.duration)).toBe(span);
  });

  test.each([
    ['4 rounds', 2, '1 minute'],
    ['3 hours', 2, '90 minutes'],
    ['1 minute', 4, '1 round'],
    ['permanent', 3, 'permanent'],
  ])('%s shared by %i lasts %s', (typed, people, each) => {
    expect(formatDuration(sharedDuration(readDuration(typed, ruleset), people, ruleset))).toBe(each);
  });
});
