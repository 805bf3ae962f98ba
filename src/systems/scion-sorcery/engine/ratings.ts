import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { Ruleset } from '../charts.ts';

export const SOURCES = ['invocation', 'patronage', 'prohibition', 'talisman'] as const;

export type SourceOfPower = (typeof SOURCES)[number];

/** The most that any rating or counter may reach: far past any game, and few enough dice to show. */
export const MOST = 50;

export const MOST_LEGEND = 12;

type Ratings = Record<'skill' | 'occult' | 'legend', number>;

export function clashOfWills({ skill, occult, legend }: Ratings): Derivation {
  const rule = 'rules/clash-of-wills';
  return sumOf([
    skill > 0 ? { label: 'Sorcery Skill', value: skill, rule } : { label: 'Occult', value: occult, rule },
    { label: 'Legend', value: legend, rule },
  ]);
}

export function minimumRelic(legend: number, { charts }: Ruleset): Derivation {
  const { divisor, link: rule } = charts.talisman.minimum;
  const value = Math.ceil(legend / divisor);
  return sumOf([{ label: 'Legend', value, shown: `${legend} ÷ ${divisor}, rounded up`, rule }]);
}

export function talismanSupply(
  { relic, legend }: { relic: number; legend: number },
  { charts }: Ruleset,
): Derivation {
  const { times, link: rule } = charts.talisman.supply;
  const most = relic * times;
  const steps = [{ label: 'Relic level', value: most, shown: `${relic} × ${times}`, rule }];
  if (most <= legend) return sumOf(steps);
  return sumOf([...steps, { label: `beyond Legend ${legend}`, value: legend - most, rule }]);
}

export function prohibitionsOwed(legend: number, { charts }: Ruleset): Derivation {
  const reached = Object.values(charts.prohibitions).filter((row) => legend >= row.legend);
  return sumOf(
    reached.map((row) => ({ label: `from Legend ${row.legend}`, value: row.gained, rule: row.link })),
  );
}
