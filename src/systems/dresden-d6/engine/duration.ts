import type { Step } from '../../../core/derivation.ts';
import { numberIn, rowOf, type Tables } from '../../../core/table.ts';
import { formatDuration, TIME_UNITS, type Duration, type TimeUnit } from '../notation/duration.ts';
import { rowStep, type Line } from './price.ts';
import { durationOf, isRitual, isWard, type Spell } from './spell.ts';

export function durationStep(duration: Duration, tables: Tables): Step {
  const count = 'count' in duration ? duration.count : 0;
  return rowStep(tables, 'duration', duration.unit, formatDuration(duration), count);
}

export function durationLines(spell: Spell, tables: Tables): Line[] {
  const duration = durationOf(spell);
  if (duration.unit === 'instant') return [];
  if (duration.unit === 'sunrise' && !isWard(spell) && !(spell.veil && isRitual(spell))) {
    const what = 'a duration on the chart (only wards and ritual veils last until sunrise for nothing)';
    return [{ what, path: ['duration'], hint: 'Give it in hours or days.' }];
  }
  return [durationStep(duration, tables)];
}

export function secondsIn(unit: TimeUnit, tables: Tables): number {
  return numberIn(rowOf(tables, 'duration', unit), 'seconds');
}

/** The cheapest duration that lasts at least as long and costs less, if there is one. */
export function cheaperDuration(
  duration: Duration,
  tables: Tables,
): { duration: Duration; saving: number } | undefined {
  if (!('count' in duration)) return undefined;
  const seconds = duration.count * secondsIn(duration.unit, tables);
  const longerUnits = TIME_UNITS.slice(TIME_UNITS.indexOf(duration.unit) + 1);
  const spans = longerUnits.map((unit) => ({ unit, count: Math.ceil(seconds / secondsIn(unit, tables)) }));
  const price = durationStep(duration, tables).value;
  return [...spans, { unit: 'permanent' } as const]
    .map((span) => ({ duration: span, saving: price - durationStep(span, tables).value }))
    .filter(({ saving }) => saving > 0)
    .sort((a, b) => b.saving - a.saving)[0];
}
