import { describe, expect, test } from 'vitest';
import {
  buildFindings,
  conductOf,
  creationPoints,
  pointsSpent,
  type Build,
} from '../../../../src/systems/witchgates/engine/construct.ts';
import {
  afterRest,
  endingOf,
  freeMana,
  withEnded,
  type Investment,
} from '../../../../src/systems/witchgates/engine/enchantment.ts';
import { readSkill } from '../../../../src/systems/witchgates/schemas.ts';
import {
  damageText,
  potentialSpent,
  strengthOf,
} from '../../../../src/systems/witchgates/engine/potential.ts';
import { BUYS } from '../../../../src/systems/witchgates/charts.ts';
import { rulesetOf } from '../../../support/content.ts';

const ruleset = rulesetOf('witchgates');
const golem: Build = {
  glances: 5,
  purchases: [
    { buy: 'creation-points', times: 2 },
    { buy: 'high-damage', times: 2 },
    { buy: 'low-damage', times: 1 },
    { buy: 'strength', times: 1 },
  ],
  'physical-health': 8,
  stress: 4,
  'defining-skill': { name: 'Golem', level: 5 },
  skills: [
    { name: 'Climb', level: 3 },
    { name: 'Guard', level: 3 },
  ],
  control: true,
  mind: 'none',
};

describe('Spell Potential', () => {
  test('three purchases cost 2, and the rest cost 1', () => {
    const dear = BUYS.filter(({ id }) => potentialSpent([{ buy: id, times: 1 }], ruleset).total !== 1);
    expect(dear.map(({ id }) => id)).toEqual(['avoid-dc', 'defensive-checks', 'typed-armour']);
    expect(
      potentialSpent(
        dear.map(({ id }) => ({ buy: id, times: 1 })),
        ruleset,
      ).total,
    ).toBe(6);
  });

  test('damage starts at 1|3 and Strength at the caster’s', () => {
    expect(damageText([], ruleset)).toBe('1|3');
    expect(damageText(golem.purchases, ruleset)).toBe('2|5');
    expect(
      strengthOf({ potential: 6, purchases: golem.purchases, 'caster-strength': 1 }, ruleset).total,
    ).toBe(2);
  });

  test('stacking cites our ruling only where the book does not mark it', () => {
    const { steps } = potentialSpent(golem.purchases, ruleset);
    expect(steps.filter(({ ruling }) => ruling === 'W4').map(({ label }) => label)).toEqual([
      'Creation points ×2',
    ]);
  });
});

describe('constructs', () => {
  test('at 5 Dice/Glances the golem has 20 points and spends them all', () => {
    expect([creationPoints(golem, ruleset).total, pointsSpent(golem, ruleset).total]).toEqual([20, 20]);
    expect(buildFindings(golem, ruleset)).toEqual([]);
  });

  test('at 4 it has 10, costs 22, and three skills are over the cap', () => {
    const simple = { ...golem, glances: 4 };
    expect([creationPoints(simple, ruleset).total, pointsSpent(simple, ruleset).total]).toEqual([10, 22]);
    expect(buildFindings(simple, ruleset).map(({ code }) => code)).toEqual([
      'creation-points-overspent',
      ...Array(3).fill('skill-over-cap'),
    ]);
  });

  test('Control and a mind of its own decide who moves it', () => {
    const labels = [true, false].flatMap((control) =>
      (['none', 'drive'] as const).map((mind) => conductOf({ control, mind }).label),
    );
    expect(labels).toEqual(['Puppet', 'Acts alone', 'Inert', 'Takes no orders']);
  });

  test.each(['Fast zombie 3', 'Fast  zombie (3)', 'Fast zombie: level 3', 'Fast zombie +3'])(
    '"%s" is a skill at level 3',
    (typed) => {
      expect(readSkill(typed)).toEqual({ name: 'Fast zombie', level: 3 });
    },
  );
});

describe('Mana', () => {
  const held: Investment[] = [
    { id: 1, name: 'Golem', form: 'permanent' },
    { id: 2, name: 'Spark', form: 'stored' },
  ];
  const free = (list: Investment[]) => freeMana(4, list, ruleset).total;

  test('only a stored spell that its caster ends gives its Mana back at once', () => {
    expect(free(held)).toBe(2);
    expect(free(withEnded(held, 2, 'touch'))).toBe(3);
    expect(free(withEnded(held, 1, 'touch'))).toBe(2);
    expect(free(withEnded(held, 2, 'fire'))).toBe(2);
    expect(free(withEnded(withEnded(held, 2, 'fire'), 2, 'touch'))).toBe(2);
  });

  test('a rest recovers the Mana of ended enchantments and no other', () => {
    expect(free(afterRest(withEnded(held, 1, 'destroy')))).toBe(3);
  });

  test('destroying the anchor casts a blood rune, and only ends an ordinary one', () => {
    expect([endingOf('blood-rune', 'destroy').isCast, endingOf('stored', 'destroy').isCast]).toEqual([
      true,
      false,
    ]);
  });
});
