import { describe, expect, test } from 'vitest';
import { chanceInPlay } from '../../../../../src/systems/dresden-d6/engine/odds.ts';
import { formatDice, readDice } from '../../../../../src/systems/dresden-d6/notation/dice.ts';
import {
  attemptOf,
  attemptText,
  NO_FOCUS,
  OTHER_FOCUS,
  type Circumstances,
} from '../../../../../src/systems/dresden-d6/play/attempt.ts';
import { setReady } from '../../../../../src/systems/dresden-d6/play/holdings.ts';
import type { Wizard } from '../../../../../src/systems/dresden-d6/play/journal.ts';
import { lessWounds } from '../../../../../src/systems/dresden-d6/play/wizard.ts';
import { armed, holding, ruleset, statsOf, ursula } from '../../../../support/d6-journal.ts';
import { focusFits } from '../../../../../src/systems/dresden-d6/kinds/play-stats.ts';
import { entryOf } from '../../../../support/content.ts';

const ROD = 'focus-items/harrys-blasting-rod';
const attempt = (wizard: Wizard, slug: string, circumstances?: Circumstances) =>
  attemptOf(wizard, statsOf(slug), ruleset, circumstances)!;

describe('Fuego!, for a wizard with Evocation 5D+2', () => {
  test.each<[string, Wizard, Circumstances, string]>([
    ['gains the discount and the die of an attuned focus', armed(), {}, '6D+2 against 14, 5 Mojo'],
    ['has no discount without a focus', ursula(), {}, '5D+2 against 29, 10 Mojo'],
    ['has none with the rod put away', setReady(armed(), ROD, 0, ruleset), {}, '5D+2 against 29, 10 Mojo'],
    ['has none with the rod left unused', armed(), { focus: NO_FOCUS }, '5D+2 against 29, 10 Mojo'],
    [
      'has none from a focus for another element',
      holding(ursula(), 'focus-items/harrys-staff'),
      { focus: 'focus-items/harrys-staff' },
      '5D+2 against 29, 10 Mojo',
    ],
    [
      'has the discount alone from a focus outside the journal',
      ursula(),
      { focus: OTHER_FOCUS },
      '5D+2 against 14, 5 Mojo',
    ],
    ['loses 2D in an unfamiliar element', armed({ elements: ['air'] }), {}, '4D+2 against 14, 5 Mojo'],
    [
      'falls back on the attribute, at +5, without the skill',
      { ...armed(), skills: {} },
      {},
      '4D against 19, 6 Mojo',
    ],
    [
      'counts a sponsor’s dice and the GM’s',
      armed(),
      { sponsorDice: 3, otherDice: -1 },
      '8D+2 against 14, 5 Mojo',
    ],
  ])('%s', (_, wizard, circumstances, figures) => {
    expect(attemptText(attempt(wizard, 'fuego', circumstances))).toBe(figures);
  });

  test('is affordable with the last Mojo, borrowed Mojo included', () => {
    const pools = [{ mojo: 5 }, { mojo: 4 }, { mojo: 4, surplus: 1 }];
    expect(pools.map((pool) => attempt(armed(pool), 'fuego').affordable)).toEqual([true, false, true]);
  });
});

test.each([
  ['harrys-blasting-rod', true],
  ['harrys-staff', false],
  ['madges-ring', true],
])('a spell’s file and the journal agree on whether %s fits Fuego!', (slug, fits) => {
  const [focus, spell] = [`focus-items/${slug}`, 'spells/fuego'].map(
    (id) => entryOf(`dresden-d6/${id}`).data,
  );
  const { difficulty } = attempt(holding(ursula(), `focus-items/${slug}`), 'fuego');
  expect([focusFits(focus, spell), difficulty]).toEqual([fits, fits ? 14 : 29]);
});

test('Rifflitum is 21 and 7 Mojo with no fitting focus, and 6 and 2 with one', () => {
  expect(attempt(armed(), 'rifflitum')).toMatchObject({ difficulty: 21, mojo: 7 });
  const shielded = holding(ursula(), 'focus-items/harrys-shield-bracelet');
  expect(attempt(shielded, 'rifflitum')).toMatchObject({ difficulty: 6, mojo: 2 });
});

test('Entropy Shield, whose entry leads with its bare figures, follows the focus that is held', () => {
  expect(attempt(ursula(), 'entropy-shield').chance).toBeCloseTo(0.0491, 4);
  const gloved = holding(ursula(), 'focus-items/carloss-gauntlet');
  expect(attempt(gloved, 'entropy-shield').chance).toBeCloseTo(43943 / 46656, 10);
  expect(attempt(gloved, 'entropy-shield', { wild: 'cancel' }).chance).toBeCloseTo(38765 / 46656, 10);
});

test('an effect has its beam’s dice, and a focus’s unless they went to the roll', () => {
  expect(formatDice(attempt(armed(), 'fuego').effect!)).toBe('9D');
  const ringed = holding(ursula(), 'focus-items/asp-wand');
  expect(attempt(ringed, 'sakadachi').effect).toEqual({ dice: 7, pips: 0, working: '5D + 2D for Asp Wand' });
  expect(formatDice(attempt(ringed, 'sakadachi', { focus: NO_FOCUS }).effect!)).toBe('5D');
});

test.each([
  ['5D+2', 14, 'complication', '94%'],
  ['5D+2', 14, 'cancel', '83%'],
  ['5D+2', 8, 'complication', '>99%'],
  ['5D+2', 7, 'complication', '100%'],
  ['5D+2', 6, 'cancel', '>99%'],
  ['5D+2', 5, 'cancel', '100%'],
  ['30D', 31, 'complication', '>99%'],
  ['1D', 9999, 'complication', '<1%'],
  ['0D', 1, 'complication', '0%'],
] as const)('in play, %s against %i (%s) shows as %s', (dice, difficulty, wild, shown) => {
  expect(chanceInPlay(readDice(dice), difficulty, wild)).toBe(shown);
});

test('wounds come off the casting roll and any other skill, but not off the effect', () => {
  const hurt = { ...armed(), wounds: 2 };
  expect(attemptText(attempt(hurt, 'fuego'))).toBe('4D+2 against 14, 5 Mojo');
  expect(attempt(hurt, 'fuego').effect).toEqual(attempt(armed(), 'fuego').effect);
  expect(lessWounds(hurt, readDice('3D+1'))).toEqual({ dice: 1, pips: 1 });
  expect(lessWounds(hurt, readDice('1D'))).toEqual({ dice: 0, pips: 0 });
  expect(lessWounds(armed(), readDice('3D+1'))).toEqual({ dice: 3, pips: 1 });
});
