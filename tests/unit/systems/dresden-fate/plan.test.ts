import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../../../src/model/diagnostic.ts';
import { entryYaml } from '../../../../src/output/entry-yaml.ts';
import { KINDS_OF, type Side } from '../../../../src/systems/dresden-fate/engine/bonus.ts';
import { NOTHING, POWERS } from '../../../../src/systems/dresden-fate/engine/build.ts';
import {
  focusSlotsOf,
  pointsSpent,
  rotesOf,
} from '../../../../src/systems/dresden-fate/engine/refinement.ts';
import { planEntry } from '../../../../src/systems/dresden-fate/play/plan.ts';
import { checkFiles, entryOf, rulesetOf } from '../../../support/content.ts';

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

test('a plan’s file passes check, with the same figures, exactly when the planner calls it legal', async () => {
  const plans = await fc.sample(plan, { seed: 11, numRuns: 400 });
  const fileOf = (index: number) => `dresden-fate/casters/plan-${index}.yaml`;
  const { diagnostics, compendium } = checkFiles({
    'format.yaml': 'version: 2',
    ...Object.fromEntries(
      plans.map((each, index) => [fileOf(index), entryYaml(planEntry(each, { ruleset }))]),
    ),
  });
  const legal = plans.map((each) => planEntry(each, { ruleset }).isLegal);
  expect(
    plans.map((_, index) => !hasErrors(diagnostics.filter(({ file }) => file === fileOf(index)))),
  ).toEqual(legal);
  expect(legal.filter(Boolean).length).toBeGreaterThan(20);
  for (const [index, each] of plans.entries()) {
    if (!legal[index]) continue;
    const { checks } = entryOf(`dresden-fate/casters/plan-${index}`, compendium);
    const shown = [pointsSpent(each.bought, ruleset), rotesOf(each), focusSlotsOf(each)];
    expect(checks.slice(0, 3).map(({ effective }) => effective)).toEqual(shown.map(({ total }) => total));
  }
});
