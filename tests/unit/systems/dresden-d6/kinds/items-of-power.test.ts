import { describe, expect, test } from 'vitest';
import { itemCost } from '../../../../../src/systems/dresden-d6/engine/item-of-power.ts';
import type { ItemOfPowerEntry } from '../../../../../src/systems/dresden-d6/kinds/items-of-power.ts';
import { checkFiles, entryOf } from '../../../../support/content.ts';

/** The book's bracketed points for each item: its powers, its rebates, and their sum. */
const BOOK: [string, number[], number[], number][] = [
  ['mjolnir', [0, 0, 0, 1, 1, 3], [2], 3],
  ['hunters-spear', [0, 0, 0, 2, 4], [2], 4],
  ['hviturgaldur', [0, 0, 0, 1, 1, 1], [2], 1],
  ['retribution-and-reprisal', [0, 0, 0, 2, 1], [2], 1],
  ['sword-of-truth', [0, 0, 0, 1, 3, 1, 1], [2], 4],
  ['trinitite-knife', [0, 0, 4], [1], 3],
  ['gae-buide-and-gae-derg', [0, 0, 1, 6], [2], 5],
  ['solomons-guard', [0, 0, 0, 1, 0, 1, 1, 2], [2], 3],
  ['aion-immortals-edge', [0, 0, 0, 1, 2, 3], [2], 4],
  ['volendrung', [1, 0, 1, 3], [2], 3],
  ['amos-the-sentient-sword', [0, 1, 0, 1, 1, 1], [2], 2],
  ['aegis-of-maghal', [2, 0, 2, 6, 2, 1], [2, 2], 9],
  ['the-blade-that-drinks', [0, 0, 0, 1, 2, 4, 1], [3, 1, 2], 2],
  ['sword-of-the-phoenix', [0, 0, 0, 1, 1, 1, 1, 1], [2], 3],
  ['sword-of-the-great-tengu', [0, 1, 0, 1, 1, 1, 2], [2], 4],
  ['cloak-of-midwinter-night', [0, 0, 0, 2, 2, 1], [1, 2], 2],
  ['the-ring-of-anubis', [0, 0, 0, 1, 1], [1], 1],
  ['megingjoro', [0, 0, 2], [1], 1],
  ['jarngreipr', [0, 0, 8], [5, 1], 2],
  ['crown-of-the-iron-spires', [0, 0, 1, 1, 2], [1, 2], 1],
  ['maeves-locket', [0, 0, 0, 2, 4], [1], 5],
  ['seven-league-boots', [0, 0, 0, 2, 2], [1], 3],
  ['amulet-of-the-phoenix', [0, 0, 0, 4], [1, 1], 2],
  ['the-winged-sandals-of-perseus', [0, 0, 0, 1, 2], [1], 2],
  ['mondschatten', [0, 0, 2, 1], [2], 1],
  ['the-ring-of-solomon', [0, 0, 1, 2, 5], [2, 1], 5],
  ['the-lamp-of-diogenes', [0, 0, 0, 1, 2, 1], [1], 3],
  ['pocketwatch-of-fate', [0, 0, 0, 0, 1, 1, 0], [1], 1],
  ['solomons-seal', [0, 0, 0, 2], [1], 1],
  ['the-book-of-thoth', [0, 0, 3], [1], 2],
  ['the-tablet-of-destinies', [0, 0, 7], [2], 5],
  ['the-staff-of-phibus', [0, 0, 0, 4, 1], [2], 3],
  ['jabir-ibn-hayyans-grimoire', [0, 0, 1, 1, 1], [2], 1],
  ['deck-of-tricks', [0, 3], [1], 2],
  ['the-void-staff', [0, 0, 0, 4, 1, 3], [3, 2], 3],
];

const item = (slug: string) => entryOf(`dresden-d6/items-of-power/${slug}`);
const dataOf = (slug: string) => item(slug).data as ItemOfPowerEntry;

describe('the book’s Items of Power', () => {
  test.each(BOOK)(
    '%s is verified only if the book states how each of its lines counts',
    (slug, _powers, rebates) => {
      const ourReading = ['sword-of-truth', 'solomons-seal', 'maeves-locket', 'jabir-ibn-hayyans-grimoire'];
      // Any rebate besides the one-time discount is printed with no sign.
      const agreement = rebates.length > 1 || ourReading.includes(slug) ? 'inferred' : 'verified';
      expect(item(slug).verdict).toBe(slug === 'trinitite-knife' ? 'erratum' : agreement);
    },
  );

  test.each(BOOK)('%s has every power and rebate, and they add up', (slug, powers, rebates, total) => {
    expect(dataOf(slug).powers.map(({ cost }) => cost)).toEqual(powers);
    expect(dataOf(slug).rebates.map(({ points }) => points)).toEqual(rebates);
    expect(item(slug).checks).toMatchObject([{ field: 'cost', computed: total, effective: total }]);
  });

  test('the Trinitite Knife prints 2, and 3 stands', () => {
    expect(item('trinitite-knife').checks).toMatchObject([
      { printed: 2, effective: 3, verdict: 'erratum', ruling: 'E82' },
    ]);
  });

  test.each([
    ['sword-of-truth', 5],
    ['solomons-seal', 2],
  ])('%s costs %i once its upgrades are taken', (slug, total) => {
    expect(itemCost(dataOf(slug), dataOf(slug).upgrades).total).toBe(total);
    const shown = item(slug).view.stats.find(({ label }) => label === 'With every upgrade');
    expect(shown?.value).toContain(`= ${total} `);
  });

  test('weapon statistics are dice, pips included', () => {
    expect(dataOf('sword-of-truth').weapons).toMatchObject([{ damage: { dice: 2, pips: 2 } }]);
    expect(item('mjolnir').view.stats).toContainEqual({
      label: 'Hammer',
      value: 'STR+3D damage, Melee Combat, needs Strength 3D',
    });
  });
});

describe('a homebrew Item of Power', () => {
  const check = (lines: string) =>
    checkFiles({
      'dresden-d6/items-of-power/bell.yaml': `name: Bell\npowers:\n  - { name: Toll, cost: 3 }\n${lines}`,
    });

  test.each(['-2', '2', '+2'])('a discount written %s takes 2 off', (points) => {
    const { compendium, diagnostics } = check(`rebates: { type: One-Time Discount, points: ${points} }`);
    expect(diagnostics).toEqual([]);
    expect(entryOf('dresden-d6/items-of-power/bell', compendium).checks).toMatchObject([
      { effective: 1, verdict: 'computed' },
    ]);
  });

  test('a wrong total is refused with the right one', () => {
    expect(check('cost: 2').diagnostics).toMatchObject([{ code: 'cost-mismatch', expected: 3, line: 4 }]);
  });

  test('a second discount is refused', () => {
    const { diagnostics } = check(
      'rebates:\n  - { type: discount, points: 1 }\n  - { type: discount, points: 1 }',
    );
    expect(diagnostics).toMatchObject([{ severity: 'error', code: 'repeated-discount', line: 6 }]);
  });

  test('a cost below zero is only a warning', () => {
    expect(check('rebates: { type: catch, points: 5 }').diagnostics).toMatchObject([
      { severity: 'warning', code: 'negative-cost' },
    ]);
  });
});
