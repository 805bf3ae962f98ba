import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lackOfSupport, pyramidOf } from '../../../../src/systems/dresden-fate/engine/pyramid.ts';
import { readBonus } from '../../../../src/systems/dresden-fate/schemas.ts';

const bonuses = (heights: number[]) =>
  heights.map((value, index) => ({ subject: `e${index}`, kind: 'power' as const, value }));
const falling = (heights: number[]) => pyramidOf(bonuses(heights)).filter((tier) => tier.unsupported.length);

test.each([[[]], [[1, 1, 1]], [[2, 1, 1]], [[3, 2, 1]], [[2, 2, 1, 1]]])(
  'the pyramid %j stands',
  (heights) => {
    expect(falling(heights)).toEqual([]);
  },
);

test('a +3 with no +2 is named, and the gap beneath it is counted', () => {
  expect(falling([3, 1]).map(lackOfSupport)).toEqual([
    'E0 power +3 lacks support: there is no +2 to stand on.',
  ]);
  expect(pyramidOf(bonuses([3, 1])).map(({ gaps }) => gaps)).toEqual([0, 1, 0]);
});

test('of two +2s on one +1, only the second lacks support', () => {
  expect(falling([2, 2, 1]).map(lackOfSupport)).toEqual([
    'E1 power +2 lacks support: 2 bonuses at +2 stand on only 1 at +1.',
  ]);
});

test('a pyramid stands exactly when its bonuses can be stacked in columns that reach the ground', async () => {
  const stackable = (heights: number[]): boolean => {
    const left = [...heights];
    while (left.length > 0) {
      for (let level = Math.max(...left); level > 0; level--) {
        if (!left.includes(level)) return false;
        left.splice(left.indexOf(level), 1);
      }
    }
    return true;
  };
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 9 }), (heights) => {
      expect(falling(heights).length === 0).toBe(stackable(heights));
    }),
    { seed: 11, numRuns: 300 },
  );
});

test.each(['fire power +2', 'fire  POWER+2', '+2 fire power', 'Power (fire) +2', 'fire power 2'])(
  '"%s" is read as fire power +2',
  (typed) => expect(readBonus(typed, 'evocation')).toEqual({ subject: 'fire', kind: 'power', value: 2 }),
);

test.each([
  ['fire power', /not a specialization/],
  ['power +1', /not a specialization/],
  ['fire complexity +1', /not one of the choices/],
  ['fire power -1', /out of range/],
])('"%s" is refused as an evocation bonus', (typed, message) => {
  expect(() => readBonus(typed, 'evocation')).toThrow(message);
});
