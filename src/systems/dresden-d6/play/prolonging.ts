/** Buying a longer duration for a spell before it is cast. */
import type { Ruleset } from '../charts.ts';
import { secondsIn } from '../engine/duration.ts';
import { changedDifficulty } from '../engine/listed-spell.ts';
import { mojoCost } from '../engine/mojo.ts';
import { LONGEST_COUNT, TIME_UNITS, type Duration } from '../notation/duration.ts';
import type { SpellStats } from './attempt.ts';
import type { Price } from './journal.ts';

export function secondsOf(duration: Duration | undefined, ruleset: Ruleset): number {
  return duration && 'count' in duration ? duration.count * secondsIn(duration.unit, ruleset) : 0;
}

/** For each unit, the shortest duration that outlasts the spell's own. A cantrip buys nothing from the charts. */
export function longerDurations({ duration, cantrip }: SpellStats, ruleset: Ruleset): Duration[] {
  if (cantrip || duration?.unit === 'permanent') return [];
  const units = duration?.unit === 'sunrise' ? (['hours', 'days'] as const) : TIME_UNITS;
  const spans = units.map((unit) => ({
    unit,
    count: Math.floor(secondsOf(duration, ruleset) / secondsIn(unit, ruleset)) + 1,
  }));
  return [...spans.filter(({ count }) => count <= LONGEST_COUNT), { unit: 'permanent' }];
}

/** The spell with a new duration's price in place of its own (E19). One that is no longer changes nothing. */
export function prolonged(spell: SpellStats, duration: Duration | undefined, ruleset: Ruleset): SpellStats {
  const least = longerDurations(spell, ruleset).find(({ unit }) => unit === duration?.unit);
  if (!duration || !least || secondsOf(duration, ruleset) < secondsOf(least, ruleset)) return spell;
  const repriced = (price: Price | undefined): Price | undefined => {
    if (!price) return undefined;
    const { total } = changedDifficulty(price.difficulty, { duration, from: spell.duration }, ruleset);
    return { difficulty: total, mojo: mojoCost(total, ruleset).total };
  };
  return { ...spell, duration, bare: repriced(spell.bare), focused: repriced(spell.focused) };
}
