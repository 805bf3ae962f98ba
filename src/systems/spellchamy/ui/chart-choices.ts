import { rowsOf, textIn, type Tables } from '../../../core/table.ts';
import { MISHAP_CHARTS, type MishapChart } from '../engine/casting.ts';

/** The hands that a Marshal can ask for: all but the lowest row, which is no hand at all. */
export function handChoices(tables: Tables): { id: string; label: string }[] {
  return rowsOf(tables, 'hands')
    .slice(1)
    .map((row) => ({ id: row.id, label: textIn(row) }));
}

export function mishapChoices(tables: Tables): { id: MishapChart; label: string }[] {
  return MISHAP_CHARTS.map((id) => ({ id, label: tables[id]?.title ?? id }));
}
