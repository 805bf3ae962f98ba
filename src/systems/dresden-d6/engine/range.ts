import { numberIn, rowOf, rowsOf, textIn, type Tables } from '../../../core/table.ts';
import { formatRange } from '../notation/range.ts';
import { effectDice } from './effect.ts';
import { rowStep, type Line } from './price.ts';
import { isWard, type Spell } from './spell.ts';

/** How far a spell reaches for nothing, in inches. */
export function normalRange(spell: Spell, tables: Tables): number {
  return (
    (effectDice(spell, tables)?.dice ?? 0) * numberIn(rowOf(tables, 'range', 'normal'), 'inches-per-die')
  );
}

export function rangeLines(spell: Spell, tables: Tables): Line[] {
  const { range } = spell;
  if (!range) return [];
  if ('band' in range) return bandLines(range.band, spell, tables);
  const extra = 'extra' in range ? range.extra : range.inches - normalRange(spell, tables);
  return extra > 0 ? [rowStep(tables, 'range', 'extra', `${extra}" more range`, extra)] : [];
}

function bandLines(band: string, spell: Spell, tables: Tables): Line[] {
  if (band === 'self' || band === 'touch') return [];
  if (band === 'threshold' && !isWard(spell)) {
    const hint = 'Give the range in inches, or as a distance.';
    return [
      { what: 'a range on the chart (only a ward takes its size from a threshold)', path: ['range'], hint },
    ];
  }
  const charts = spell.skill?.id === 'divination' || spell.divination ? ['proximity', 'range'] : ['range'];
  const table = charts.find((chart) => rowsOf(tables, chart).some(({ id }) => id === band));
  if (!table) {
    const hint = 'Only a divination reaches whatever is in sight. Write the range in inches, such as 12".';
    return [{ what: 'a range in inches', path: ['range'], hint }];
  }
  return [rowStep(tables, table, band, `range (${textIn(rowOf(tables, table, band)).toLowerCase()})`)];
}

/** The range as a stat block gives it. */
export function rangeText(spell: Spell, tables: Tables): string {
  const { range } = spell;
  if (range && !('extra' in range)) return formatRange(range, tables);
  if (!range && isWard(spell)) return formatRange({ band: 'threshold' }, tables);
  const inches = normalRange(spell, tables) + (range?.extra ?? 0);
  return formatRange(inches > 0 ? { inches } : { band: 'touch' }, tables);
}
