import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../../../src/model/diagnostic.ts';
import {
  KINDS_OF,
  merged,
  type Bonus,
  type Side,
} from '../../../../src/systems/dresden-fate/engine/bonus.ts';
import {
  NOTHING,
  focusSlotsOf,
  pointsSpent,
  rotesOf,
} from '../../../../src/systems/dresden-fate/engine/refinement.ts';
import { POWERS } from '../../../../src/systems/dresden-fate/schemas.ts';
import { BLANK_PLAN, planner } from '../../../../src/systems/dresden-fate/play/plan.ts';
import { checkFiles, entryOf, rulesetOf } from '../../../support/content.ts';
import { designed } from '../../../support/designs.ts';

const ruleset = rulesetOf('dresden-fate');
const WORDS = ['Fire', 'Fire (blue)', 'wind, rain', 'No', '3', 'power', 'Ice: #1', '火'];
const name = fc.constantFrom('', ' ', 'null', 'A: "b" #c', '- x');
const small = fc.nat(3);

const bonuses = (side: Side) =>
  fc.array(
    fc.record({
      subject: fc.constantFrom(...WORDS),
      kind: fc.constantFrom(...KINDS_OF[side]),
      value: fc.constantFrom(1, 1, 1, 2),
    }),
    { maxLength: 2 },
  );
const holdings = (elements: fc.Arbitrary<string[]>) =>
  fc.record({
    evocation: bonuses('evocation'),
    thaumaturgy: bonuses('thaumaturgy'),
    elements,
    rotes: fc.option(small, { nil: undefined }),
    'focus-slots': small,
  });
const plan = fc.record({
  name,
  powers: fc.subarray(POWERS.map(({ id }) => id)),
  lore: small,
  refinements: fc.integer({ min: 3, max: 9 }),
  start: holdings(fc.constantFrom(WORDS.slice(1), WORDS.slice(1, 2), [])),
  bought: holdings(fc.constantFrom(['Fire'], [])),
  'items-of-power': fc.array(
    fc.record({ name, refinements: small, 'focus-slots': small }).map((item) => ({ ...NOTHING, ...item })),
    { maxLength: 1 },
  ),
  'sponsor-discount': small,
});

test('a new plan writes no element', () => {
  expect(designed(planner, BLANK_PLAN).file).not.toHaveProperty('start');
});

test('however points are bought and sold, a plan is legal while it is within its points and its pyramid stands', async () => {
  const BONUSES = ['Fire', 'Air'].flatMap((subject) =>
    (['power', 'control'] as const).map((kind) => ({ subject, kind })),
  );
  const turns = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(1, 1, -1)), { maxLength: 16, size: 'max' });
  const property = fc.property(turns, fc.integer({ min: 1, max: 4 }), (run, refinements) => {
    const counts = [0, 0, 0, 0, 0, 0];
    let evocation: Bonus[] = [];
    for (const [index, by] of run) {
      if (counts[index]! + by < 0) continue;
      counts[index]! += by;
      if (BONUSES[index]) evocation = merged([...evocation, { ...BONUSES[index], value: by }]);
      const bought = { ...NOTHING, evocation, rotes: counts[4], 'focus-slots': counts[5]! };
      const start = { ...NOTHING, elements: ['Fire', 'Air'] };
      const heights = counts.slice(0, 4);
      const width = (level: number) => heights.filter((height) => height === level).length;
      const stands = heights.every((height) => height < 2 || width(height) <= width(height - 1));
      const isAffordable = counts.reduce((sum, count) => sum + count) <= 2 * refinements;
      expect(Boolean(designed(planner, { ...BLANK_PLAN, refinements, start, bought }).file)).toBe(
        stands && isAffordable,
      );
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 20 });
});

test('the file of a legal plan passes the check, with the figures that the planner shows', async () => {
  const legal = (await fc.sample(plan, { seed: 11, numRuns: 300 }))
    .map((each) => ({ ...each, yaml: designed(planner, each).yaml! }))
    .filter(({ yaml }) => yaml);
  expect(legal.length).toBeGreaterThan(5);
  const { diagnostics, compendium } = checkFiles(
    Object.fromEntries(legal.map(({ yaml }, index) => [`dresden-fate/casters/plan-${index}.yaml`, yaml])),
  );
  expect(hasErrors(diagnostics)).toBe(false);
  for (const [index, each] of legal.entries()) {
    const { checks } = entryOf(`dresden-fate/casters/plan-${index}`, compendium);
    const shown = [pointsSpent(each.bought, ruleset), rotesOf(each), focusSlotsOf(each)];
    expect(checks.slice(0, 3).map(({ effective }) => effective)).toEqual(shown.map(({ total }) => total));
  }
});
