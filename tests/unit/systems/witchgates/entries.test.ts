import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../../../src/model/diagnostic.ts';
import { BUYS } from '../../../../src/systems/witchgates/charts.ts';
import { BLANK_DESIGN, designerOf } from '../../../../src/systems/witchgates/play/design.ts';
import { checkFiles, entryOf } from '../../../support/content.ts';
import { designed } from '../../../support/designs.ts';

const spell = (lines: string) => ['spells', `name: Mine\neffect: Sparks.\npotential: 4\n${lines}`] as const;
const construct = (lines: string) =>
  ['constructs', `name: Mine\ncontrol: yes\nphysical-health: 2\n${lines}`] as const;

const CASES: [string, readonly [string, string], string[]][] = [
  [
    'a spell in the book’s spelling',
    spell('Purchases:\n- {Buy: ARMOR PIERCING, times: 3}\n- buy: high damage\ndamage: 1 | 4'),
    [],
  ],
  ['overspending', spell('purchases: [{buy: defensive checks, times: 3}]'), ['potential-overspent']],
  ['low damage equal to high', spell('purchases: [{buy: low damage, times: 2}]'), []],
  ['low damage above high', spell('purchases: [{buy: low damage, times: 3}]'), ['low-above-high']],
  ['an Avoid DC of 3', spell('purchases: [{buy: avoid dc, times: 2}]\nbase-avoid-dc: 1\navoid-dc: 3'), []],
  [
    'an Avoid DC of 4',
    spell('purchases: [{buy: avoid dc, times: 2}]\nbase-avoid-dc: 2'),
    ['avoid-dc-over-cap'],
  ],
  ['Avoid DC with no base', spell('purchases: [{buy: avoid dc}]'), ['missing-input']],
  ['typed armour with no type', spell('purchases: [{buy: typed armor}]'), ['armour-type-missing']],
  ['damage that was not bought', spell('damage: 2|5'), ['damage-mismatch']],
  ['Strength that was not bought', spell('caster-strength: 1\nstrength: 2'), ['strength-mismatch']],
  ['creation points on a spell', spell('purchases: [{buy: creation points}]'), ['not-a-construct']],
  ['an oak anchor', spell('enchantment: Permanent\nanchor-material: Oak'), []],
  ['an iron anchor', spell('enchantment: stored\nanchor-material: iron'), ['anchor-not-organic']],
  ['no anchor', spell('enchantment: stored'), ['anchor-missing']],
  ['an anchor with no enchantment', spell('anchor-material: bone'), ['anchor-unused']],
  [
    'Influence on a rune',
    spell('enchantment: stored\nanchor-material: bone\ninfluence: yes'),
    ['influence-not-permanent'],
  ],
  [
    'a purchase with no reason',
    ['spells', 'name: Mine\npotential: 1\npurchases: [{buy: ammo}]'],
    ['purchase-unjustified'],
  ],
  [
    'skills on one line',
    construct('glances: 4\ndefining-skill: Zombie 2\nskills: Track 2, Bite\ncreation-points: 6'),
    [],
  ],
  [
    'one point too many',
    construct('glances: 4\ndefining-skill: Zombie\nstress: 5'),
    ['creation-points-overspent'],
  ],
  ['a skill over the cap', construct('glances: 9\ndefining-skill: Zombie 6'), ['skill-over-cap']],
  [
    'a skill below its free level',
    construct('glances: 5\ndefining-skill: Zombie 2'),
    ['skill-below-free-level'],
  ],
  [
    'a skill listed twice',
    construct('glances: 5\ndefining-skill: Zombie\nskills: zombie 2'),
    ['skill-repeated'],
  ],
  [
    'a wrong pool',
    construct('glances: 4\ndefining-skill: Zombie\ncreation-points: 16'),
    ['creation-points-mismatch'],
  ],
  [
    'a bare construct',
    ['constructs', 'name: Mine\nglances: 4\ndefining-skill: Mist'],
    ['no-physical-health', 'construct-inert'],
  ],
];
const checked = checkFiles(
  Object.fromEntries(CASES.map(([, [kind, text]], index) => [`witchgates/${kind}/case-${index}.yaml`, text])),
);

test.each(CASES.map(([name, , codes], index) => [name, codes, index] as const))(
  '%s gives %j',
  (_name, codes, index) => {
    const found = checked.diagnostics.filter(({ file }) => file.endsWith(`/case-${index}.yaml`));
    expect(found.map(({ code }) => code).sort()).toEqual(codes.toSorted());
  },
);

test('the Oak Golem has 20 creation points, damage 2|5 and Strength 2', () => {
  const figures = entryOf('witchgates/constructs/oak-golem').checks.map(({ key, effective }) => [
    key,
    effective,
  ]);
  expect(Object.fromEntries(figures)).toEqual({
    'creation-points': 20,
    'points-spent': 20,
    'potential-spent': 6,
    'low-damage': 2,
    'high-damage': 5,
    strength: 2,
  });
});

test('whatever file the builder gives passes the check', async () => {
  const words = fc.oneof(
    fc.string(),
    fc.constantFrom('null', '~', 'no', '- a: b', 'Unit 7', 'Climb, swim', '12'),
  );
  const skill = fc.record({ name: words, level: fc.integer({ min: 1, max: 3 }) });
  const purchase = fc.record({
    buy: fc.constantFrom(...BUYS.map(({ id }) => id)),
    times: fc.nat(2),
    against: words,
    why: words,
  });
  const arbitrary = fc.record({
    name: words,
    anchor: words,
    kind: fc.constantFrom('spells', 'constructs'),
    potential: fc.nat(10),
    purchases: fc.array(purchase, { maxLength: 4 }),
    glances: fc.nat(9),
    stress: fc.nat(5),
    'defining-skill': skill,
    skills: fc.array(skill, { maxLength: 2 }),
    enchantment: fc.constantFrom(undefined, 'permanent', 'blood-rune'),
    'anchor-material': fc.constantFrom('wood', 'blood', 'bone', 'metal'),
    influence: fc.boolean(),
  });
  const files = (await fc.sample(arbitrary, { seed: 13, numRuns: 100 })).flatMap((fields, index) => {
    const design = { ...BLANK_DESIGN, ...fields };
    const { yaml } = designed(designerOf(design), design);
    return yaml ? [[`witchgates/${design.kind}/made-${index}.yaml`, yaml]] : [];
  });
  expect(files.length).toBeGreaterThan(15);
  expect(hasErrors(checkFiles(Object.fromEntries(files)).diagnostics)).toBe(false);
});

test('a purchase that a table adds to the chart is bought like the book’s, and has no price in the book', () => {
  const { compendium, diagnostics } = checkFiles({
    'witchgates/tables/spell-potential.yaml': 'rows: [{ id: range, label: Range, cost: 2, stacks: no }]',
    'witchgates/spells/far.yaml': spell('purchases: [{ buy: range }, { buy: ammo }]')[1],
    'witchgates/spells/farther.yaml': spell('purchases: [{ buy: Range, times: 3 }]')[1].replace(
      'Mine',
      'Farther',
    ),
  });
  const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ code }) => code);
  expect(errors).toEqual(['potential-overspent', 'does-not-stack']);
  const { checks, view } = entryOf('witchgates/spells/far', compendium);
  expect([checks[0]?.effective, checks[0]?.stock, view.facets.buys]).toEqual([
    3,
    undefined,
    ['Ammo', 'Range'],
  ]);
});
