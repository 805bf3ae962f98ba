import type { Step } from '../../../model/derivation.ts';
import type { Ruleset } from '../charts.ts';
import { formatDuration, TIME_UNITS, type Duration, type TimeUnit } from '../notation/duration.ts';
import { rowStep, type Line } from './price.ts';
import { durationOf, isRitual, isWard, type Spell } from './spell.ts';

export function durationStep(duration: Duration, { charts }: Ruleset): Step {
  const count = 'count' in duration ? duration.count : 0;
  return rowStep(charts.duration[duration.unit], formatDuration(duration), count);
}

export function durationLines(spell: Spell, ruleset: Ruleset): Line[] {
  const duration = durationOf(spell);
  if (duration.unit === 'instant' && ruleset.charts.duration.instant.value === 0) return [];
  if (duration.unit === 'sunrise' && !isWard(spell) && !(spell.veil && isRitual(spell))) {
    const what = 'a duration on the chart (only wards and ritual veils last until sunrise for nothing)';
    return [{ what, path: ['duration'], hint: 'Give it in hours or days.' }];
  }
  return [durationStep(duration, ruleset)];
}

export function secondsIn(unit: TimeUnit, { charts }: Ruleset): number {
  return charts.duration[unit].seconds;
}

/** The cheapest duration that lasts at least as long and costs less, if there is one. */
export function cheaperDuration(
  duration: Duration,
  ruleset: Ruleset,
): { duration: Duration; saving: number } | undefined {
  if (!('count' in duration)) return undefined;
  const seconds = duration.count * secondsIn(duration.unit, ruleset);
  const longerUnits = TIME_UNITS.slice(TIME_UNITS.indexOf(duration.unit) + 1);
  const spans = longerUnits.map((unit) => ({ unit, count: Math.ceil(seconds / secondsIn(unit, ruleset)) }));
  const price = durationStep(duration, ruleset).value;
  return [...spans, { unit: 'permanent' } as const]
    .map((span) => ({ duration: span, saving: price - durationStep(span, ruleset).value }))
    .filter(({ saving }) => saving > 0)
    .sort((a, b) => b.saving - a.saving)[0];
}
