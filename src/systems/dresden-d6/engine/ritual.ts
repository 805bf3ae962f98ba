import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { rowName } from '../notation/row.ts';
import type { Term } from '../notation/term.ts';
import { termLine, type Line } from './price.ts';

/** A rite that counts heads earns its discount for each, up to its own cap or that of every rite. */
export function riteLines(rite: Term, index: number, { charts }: Ruleset): Line[] {
  const line = termLine(charts.rituals, rite, ['ritual', index]);
  const row = rowIn(charts.rituals, rite.id);
  const { crowd } = charts['spell-base'];
  const { cap = Infinity, link } = row.cap === undefined && row.unit === 'person' ? crowd : row;
  const beyond = (rite.size ?? 0) - cap;
  if ('what' in line || !row.each || beyond <= 0) return [line];
  const label = `${rowName(row.id)} beyond the cap of ${cap}`;
  return [line, { ...line, label, value: -row.each * beyond, rule: link }];
}
