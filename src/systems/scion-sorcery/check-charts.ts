import type { ChartFault } from '../../model/system.ts';
import { bands } from '../../rules/chart-checks.ts';
import type { Ruleset } from './charts.ts';

export function checkCharts({ charts }: Ruleset): ChartFault[] {
  return bands(charts.hubris, 'from', 'to');
}
