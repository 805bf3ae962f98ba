import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import type { Term } from '../notation/term.ts';
import { rowStep, termLine, type Line } from './price.ts';

/** A rite that counts heads earns its discount for each, up to its own cap or that of every rite. */
export function riteLine(rite: Term, index: number, { charts }: Ruleset): Line {
  const line = termLine(charts.rituals, rite, ['ritual', index]);
  const row = rowIn(charts.rituals, rite.id);
  const { crowd } = charts['spell-base'];
  const { cap = Infinity, link } = row.cap === undefined && row.unit === 'person' ? crowd : row;
  if ('what' in line || !row.each || (rite.size ?? 0) <= cap) return line;
  return { ...line, ...rowStep(row, `${line.label}, counted as ${cap}`, cap), rule: link };
}
