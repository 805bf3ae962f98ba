import { expect, test } from 'vitest';
import { chanceOf, cleanChance, formatChance } from '../../../../../src/systems/dresden-d6/engine/odds.ts';
import { readDice } from '../../../../../src/systems/dresden-d6/notation/dice.ts';
import exactOdds from './exact-odds.json';

const valueOf = (fraction: string) =>
  fraction
    .split('/')
    .map(Number)
    .reduce((above, below) => above / below);

test.each(Object.entries(exactOdds))(
  '%s agrees with the exact fractions at each difficulty',
  (code, rows) => {
    const pool = readDice(code);
    for (const [difficulty, exact] of Object.entries(rows)) {
      expect(chanceOf(pool, Number(difficulty))).toBeCloseTo(valueOf(exact.complication), 13);
      expect(chanceOf(pool, Number(difficulty), 'cancel')).toBeCloseTo(valueOf(exact.cancel), 13);
      expect(cleanChance(pool, Number(difficulty))).toBeCloseTo(valueOf(exact.clean), 13);
    }
  },
);

test.each([
  ['5D+2', 14, '94.19%', '83.09%'],
  ['5D+2', 18, '70.83%', '63.63%'],
  ['4D', 15, '47.79%', '45.09%'],
])('%s against %i is %s, or %s where a 1 cancels', (code, difficulty, complication, cancel) => {
  expect(formatChance(chanceOf(readDice(code), difficulty))).toBe(complication);
  expect(formatChance(chanceOf(readDice(code), difficulty, 'cancel'))).toBe(cancel);
});

test('the chances at 115D add up to its mean: 3.5 for each ordinary die and 4.2 for the Wild Die', () => {
  const chances = Array.from({ length: 900 }, (_, index) => chanceOf({ dice: 115, pips: 0 }, index + 1));
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(114 * 3.5 + 4.2, 8);
});

test('no dice have no chance, and an exact half of a hundredth rounds up', () => {
  expect(chanceOf({ dice: 0, pips: 2 }, 5)).toBe(0);
  expect(formatChance(1 / 32 - 1e-17)).toBe('3.13%');
});
