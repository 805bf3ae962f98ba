import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { castablePlans, MEANS, type Means } from '../../../../src/systems/dresden-d6/engine/castable.ts';
import { rulesetOf } from '../../../support/content.ts';

const library = { tables: rulesetOf('dresden-d6') };
const upTo = (limit: number, mojo = 99) => ({
  mojo,
  chance: 0.5,
  chanceAt: (difficulty: number) => Number(difficulty <= limit),
});
const dice = (count: number) => ({ dice: { dice: count, pips: 0 } });

/** What each level of each change takes off, copied from the book's charts and not from the engine. */
const DISCOUNTS: Record<Exclude<Means, 'weaker'>, number[]> = {
  vocal: [5],
  gestures: [10],
  material: [15],
  focus: [15],
  'piece-of-person': [20],
  possession: [10],
  effigy: [10],
  altar: [10, 20],
  hours: [18],
  bloodletting: [10, 20],
  'animal-sacrifice': [20, 40],
};

const steps = (count: number, each: number) =>
  Array.from({ length: count }, (_, index) => (index + 1) * each);

/** Tries every level of every change, and keeps the results from which no change can be dropped or eased. */
function bruteForce(start: number, discounts: number[][], reaches: (difficulty: number) => boolean) {
  const difficulty = (levels: number[]) =>
    Math.max(
      5,
      levels.reduce((sum, level, at) => sum - (discounts[at]![level - 1] ?? 0), start),
    );
  const every = discounts.reduce<number[][]>(
    (sofar, options) => sofar.flatMap((levels) => [0, ...options].map((_, level) => [...levels, level])),
    [[]],
  );
  return every
    .filter((levels) => reaches(difficulty(levels)))
    .filter((levels) =>
      levels.every((level, at) => level === 0 || !reaches(difficulty(levels.with(at, level - 1)))),
    )
    .map((levels) => ({ changes: levels.filter(Boolean).length, difficulty: difficulty(levels) }))
    .filter(({ changes }) => changes > 0);
}

test('the plans are those that trying everything finds, fewest changes first', async () => {
  const cases = fc.record({
    bought: fc.integer({ min: 2, max: 24 }),
    limit: fc.integer({ min: 3, max: 30 }),
    mojo: fc.integer({ min: 1, max: 12 }),
    helpers: fc.nat(3),
    means: fc.subarray(
      MEANS.map(({ id }) => id),
      { maxLength: 6 },
    ),
  });
  let solved = 0;
  await fc.assert(
    fc.property(cases, ({ bought, limit, mojo, helpers, means }) => {
      const discounts = [
        steps(helpers, 10),
        ...means.map((id) => (id === 'weaker' ? steps(bought - 1, 3) : DISCOUNTS[id])),
      ];
      const expected = bruteForce(
        5 + 3 * bought,
        discounts,
        (each) => each <= limit && Math.round(each / 3) <= mojo,
      );
      const plans = castablePlans(dice(bought), upTo(limit, mojo), { means, helpers }, library, Infinity);
      const found = plans.map(({ changes, difficulty }) => ({ changes: changes.length, difficulty }));
      const counts = found.map(({ changes }) => changes);

      for (const plan of found) expect(expected).toContainEqual(plan);
      expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      expect(counts[0] ?? Infinity).toBe(Math.min(...expected.map(({ changes }) => changes)));
      // Where two changes can be traded against each other, one trade is offered for all of them.
      if (discounts.filter((options) => options.length > 1).length < 2)
        expect(found).toHaveLength(expected.length);
      solved += Number(found.length > 0);
    }),
    { seed: 5, numRuns: 250 },
  );
  expect(solved).toBeGreaterThan(60);
});

test('a sacrifice is proposed only when it is offered', () => {
  const harmless = MEANS.map(({ id }) => id).filter((id) => !/blood|sacrifice/.test(id));
  const rites = (means: Means[]) =>
    castablePlans<{ dice: { dice: number; pips: number }; ritual?: { id: string }[] }>(
      dice(15),
      upTo(10),
      { means, helpers: 2 },
      library,
      200,
    )
      .flatMap(({ spell }) => spell.ritual ?? [])
      .map(({ id }) => id);
  expect(new Set(rites(harmless))).toEqual(
    new Set(['chanters', 'simple-altar', 'complex-altar', 'hours-of-casting']),
  );
  expect(rites(['animal-sacrifice'])).toContain('greater-animal-sacrifice');
});

test('what the spell already uses is not offered again, but can be improved', () => {
  const spell = {
    ...dice(12),
    vocal: { used: true },
    ritual: [{ id: 'simple-altar' }, { id: 'chanters', size: 1 }],
  };
  const plans = castablePlans(spell, upTo(11), { means: ['vocal', 'altar'], helpers: 1 }, library, 9);
  expect(plans.map(({ changes, difficulty }) => [changes, difficulty])).toEqual([
    [['use a complex altar'], 6],
    [['have 1 helper chant'], 6],
  ]);
});

test('a longer duration that costs less is offered unasked', () => {
  const spell = { ...dice(1), duration: { unit: 'minutes' as const, count: 5 } };
  const [plan] = castablePlans(spell, upTo(20), { means: [], helpers: 0 }, library, 9);
  expect(plan).toMatchObject({ changes: ['make it last 1 hour'], difficulty: 19 });
});
