import type { Ruleset } from '../charts.ts';
import { MISHAP_CHARTS, mishapChartOf, type MishapChart } from '../engine/casting.ts';

/** The hands that a Marshal can ask for: all but the lowest row, which is no hand at all. */
export function handChoices({ charts }: Ruleset): { id: string; label: string }[] {
  return Object.values(charts.hands)
    .slice(1)
    .map((row) => ({ id: row.id, label: row.label }));
}

export function mishapChoices(ruleset: Ruleset): { id: MishapChart; label: string }[] {
  return MISHAP_CHARTS.filter((id) => mishapChartOf(id, ruleset) === id).map((id) => ({
    id,
    label: ruleset.tables[id]?.title ?? id,
  }));
}
