import { expect, test } from 'vitest';
import { formatDice } from '../../../../../src/systems/dresden-d6/notation/dice.ts';
import {
  aim,
  chatLine,
  reachesOf,
  resist,
  rollEffect,
} from '../../../../../src/systems/dresden-d6/play/effects.ts';
import type { Wizard } from '../../../../../src/systems/dresden-d6/play/journal.ts';
import {
  afterCasting,
  armed,
  CANTRIP,
  ruleset,
  statsOf,
  total,
  ursula,
} from '../../../../support/d6-journal.ts';

const fired = afterCasting(armed(), statsOf('fuego'), total(20), 'Fuego!');
const reaches = (wizard: Wizard) => reachesOf(wizard.inHand!.spell!, ruleset);
const spread = (area: string, dice: number) =>
  reaches(afterCasting(ursula(), { ...CANTRIP, area, effect: { dice, pips: 0 } })).map(
    (each) => `${each.place}: ${formatDice(each)}`,
  );

test('an aim must beat the defence, and a tie is a miss', () => {
  expect([14, 13].map((mine) => aim(fired, total(mine), total(13)).text)).toEqual([
    'Aim: 14 against 13, a hit.',
    'Aim: 13 against 13, a miss.',
  ]);
});

test('a cone is aimed at a place, whatever anyone’s defence', () => {
  const stomped = afterCasting(ursula(), statsOf('earth-stomp'));
  expect(aim(stomped, total(5), total(30)).text).toBe('Aim: 5.');
});

test('Ursula’s 4D cone has four rows, and a 5D burst is spent 5 inches from its centre', () => {
  expect(spread('cone', 4)).toEqual(['row 1: 4D', 'row 2: 3D', 'row 3: 2D', 'row 4: 1D']);
  expect(spread('explosive', 5)).toEqual([
    'centre: 5D',
    '1″ out: 4D',
    '2″ out: 3D',
    '3″ out: 2D',
    '4″ out: 1D',
  ]);
});

test('a beam and an area are as strong everywhere', () => {
  expect(reaches(fired)).toEqual([{ dice: 9, pips: 0 }]);
  expect(reaches(afterCasting(ursula(), statsOf('sakadachi')))).toEqual([{ dice: 5, pips: 0 }]);
});

test('a target resists by meeting the difficulty as it was cast, or the effect’s total', () => {
  expect([14, 13].map((theirs) => resist(fired, 'difficulty', total(theirs)).text)).toEqual([
    'Resistance: 14 against 14, resisted.',
    'Resistance: 13 against 14, not resisted.',
  ]);
  expect(() => resist(fired, 'effect', total(20))).toThrow('Roll the effect first');
  const { wizard } = rollEffect(fired, reaches(fired)[0]!, total(31));
  expect(resist(wizard, 'effect', total(20)).text).toBe('Resistance: 20 against 31, not resisted.');
});

test('a spell that failed has nothing to aim or roll', () => {
  const failed = afterCasting(fired, statsOf('fuego'), total(13));
  expect(() => aim(failed, total(20))).toThrow('No spell has gone off');
  expect(() => rollEffect(failed, { dice: 9, pips: 0 }, total(20))).toThrow('No spell has gone off');
});

test('the line for a chat tells the whole of it, and keeps the casting however many rolls follow', () => {
  let { wizard } = rollEffect(aim(fired, total(15), total(9)).wizard, reaches(fired)[0]!, total(31));
  const opening = 'Ursula · Fuego!: 20 against 14, success.';
  expect(chatLine(wizard)).toBe(`${opening} Aim: 15 against 9, a hit. Effect, 9D: 31.`);
  for (let roll = 1; roll <= 30; roll++) wizard = aim(wizard, total(roll)).wizard;
  expect(wizard.inHand!.lines).toHaveLength(20);
  expect(chatLine(wizard)).toContain(`${opening} Aim: 12. Aim: 13.`);
});

test('a cantrip is cast on an empty pool, and leaves borrowed Mojo alone', () => {
  expect(afterCasting(ursula({ mojo: 0, surplus: 2 }), CANTRIP)).toMatchObject({ mojo: 0, surplus: 2 });
});
