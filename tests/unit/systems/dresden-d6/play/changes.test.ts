import { describe, expect, test } from 'vitest';
import { readDuration } from '../../../../../src/systems/dresden-d6/notation/duration.ts';
import { attemptText, type SpellStats } from '../../../../../src/systems/dresden-d6/play/attempt.ts';
import { cast } from '../../../../../src/systems/dresden-d6/play/casting.ts';
import {
  improvised,
  longerDurations,
  planCast,
  ritualChoices,
  type Changes,
} from '../../../../../src/systems/dresden-d6/play/changes.ts';
import {
  afterCasting,
  armed,
  CANTRIP,
  ruleset,
  statsOf,
  total,
  ursula,
} from '../../../../support/d6-journal.ts';

const plan = (spell: SpellStats, changes: Changes, wizard = armed()) =>
  planCast(wizard, spell, changes, ruleset);
const figures = (...given: Parameters<typeof plan>) => attemptText(plan(...given).attempt!);
const listedAt = (difficulty: number, more: Partial<SpellStats> = {}): SpellStats => ({
  kind: 'spells',
  skill: 'evocation',
  elements: [],
  bare: { difficulty, mojo: Math.round(difficulty / 3) },
  ...more,
});
const chanters = (size: number) => ({ id: 'chanters', size });

describe('a spell cast as a ritual', () => {
  test('comes from 76 to 16 by hair, three chanters and a simple altar, each a line of the sum', () => {
    const ritual = [chanters(3), { id: 'simple-altar' }];
    const { attempt, working } = plan(listedAt(76), { ritual, 'symbolic-links': ['piece-of-person'] });
    expect(working!.steps.map(({ value }) => value)).toEqual([76, -20, -30, -10]);
    expect(attempt).toMatchObject({ difficulty: 16, mojo: 5 });
    expect(plan(listedAt(76), { ritual }).attempt).toMatchObject({ difficulty: 36, mojo: 12 });
  });

  test('meets the minimum of 5 last, after a longer duration and what the GM adds', () => {
    expect(figures(statsOf('fuego'), { ritual: [chanters(4)] })).toBe('6D+2 against 5, 2 Mojo');
    // 14 + 30 + 9 for three rounds, less 40.
    const changes = {
      ritual: [chanters(4)],
      addedDifficulty: 30,
      duration: readDuration('3 rounds', ruleset),
    };
    expect(figures(statsOf('fuego'), changes)).toBe('6D+2 against 13, 4 Mojo');
  });

  test('tells what the minimum raises it to, and not the difference', () => {
    const wizard = ursula();
    const { attempt, ...planned } = plan(listedAt(20), { ritual: [chanters(4)] }, wizard);
    const { remarks } = cast(wizard, { ...planned, name: 'It', attempt: attempt!, roll: total(9) }, ruleset);
    expect(remarks[1]!.text).toBe('Listed difficulty 20, chanters ×4 −40, raised to the minimum → 5');
  });

  test('adds 5 for a missing skill after the minimum, and shows that in the sum', () => {
    const { attempt, working } = plan(listedAt(20), { ritual: [chanters(3)] }, ursula({ skills: {} }));
    expect(working!.steps.map(({ value }) => value)).toEqual([20, -30, 15, 5]);
    expect(attempt!.difficulty).toBe(10);
  });

  test('stays at the named difficulty that its enchantment calls for', () => {
    expect(plan(listedAt(24, { minimum: 16 }), { ritual: [chanters(2)] }).attempt!.difficulty).toBe(16);
  });

  test('earns nothing twice, though more people may join a rite of its own', () => {
    const spell = listedAt(50, { ritual: [chanters(1), { id: 'simple-altar' }], links: ['effigy'] });
    const again = { ritual: [{ id: 'simple-altar' }, { id: 'complex-altar' }], 'symbolic-links': ['effigy'] };
    expect(plan(spell, again).attempt!.difficulty).toBe(50);
    expect(plan(spell, { ritual: [chanters(2)] }).attempt!.difficulty).toBe(30);
  });

  test('has one altar, the one that was chosen last', () => {
    const ritual = [{ id: 'complex-altar' }, { id: 'simple-altar' }];
    expect(plan(listedAt(50), { ritual }).attempt!.difficulty).toBe(40);
  });

  test('is not offered the link that its entry already counts', () => {
    const { links } = ritualChoices(statsOf('harry-blinds-the-loup-garou'), ruleset);
    expect(links.map(({ id }) => id)).toContain('effigy');
    expect(links.map(({ id }) => id)).not.toContain('piece-of-person');
  });

  test('needs no upkeep if it is a veil, and may then last until sunrise for nothing', () => {
    const duration = { unit: 'sunrise' } as const;
    expect(plan(statsOf('quick-veil'), { duration }).working).toBeUndefined();
    const { stats } = plan(statsOf('quick-veil'), { duration, ritual: [{ id: 'circle' }] });
    // 17, less the 3 that paid for its round.
    expect(stats.bare!.difficulty).toBe(14);
    expect(afterCasting(ursula(), stats).running).toEqual([
      { id: 1, spell: expect.anything(), left: 'sunrise' },
    ]);
  });

  test('keeps its sum in the log', () => {
    const { stats, attempt, working } = plan(listedAt(40), { ritual: [chanters(2)] });
    const { remarks } = cast(
      armed(),
      { name: 'It', stats, attempt: attempt!, working, roll: total(25) },
      ruleset,
    );
    expect(remarks.map(({ text }) => text)).toContain('Listed difficulty 40, chanters ×2 −20');
  });
});

test('a ward that lasts until sunrise is prolonged by days, since an hour would shorten it', () => {
  const ward = listedAt(20, { duration: { unit: 'sunrise' } });
  expect(longerDurations(ward, {}, ruleset)).toEqual([{ unit: 'days', count: 1 }, { unit: 'permanent' }]);
  expect(plan(ward, { duration: readDuration('1 hour', ruleset) }).stats).toBe(ward);
  const { working } = plan(ward, { duration: { unit: 'days', count: 1 } });
  expect(working!.steps.map(({ value }) => value)).toEqual([20, 14]);
});

test('what the GM adds changes the Mojo too, and takes no spell below 5', () => {
  expect(figures(statsOf('fuego'), { addedDifficulty: 6 })).toBe('6D+2 against 20, 7 Mojo');
  expect(figures(statsOf('fuego'), { addedDifficulty: -13 })).toBe('6D+2 against 5, 2 Mojo');
});

test('a cantrip costs no Mojo however much harder it is made, and gains nothing by a ritual', () => {
  const unskilled = ursula({ skills: {}, mojo: 0 });
  expect(plan(CANTRIP, { addedDifficulty: 4, ritual: [chanters(1)] }, unskilled).attempt).toMatchObject({
    difficulty: 12,
    mojo: 0,
    affordable: true,
  });
});

test('an improvised 10D starts at the charts’ 35, and the GM cannot take it below 5', () => {
  const idea = { skill: 'evocation', element: '', dice: 10, cantrip: false } as const;
  expect(improvised(idea, ruleset).bare).toEqual({ difficulty: 35, mojo: 12 });
  expect(improvised({ ...idea, difficulty: 1 }, ruleset).bare).toEqual({ difficulty: 5, mojo: 2 });
});
