import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { MishapRow, Ruleset } from '../charts.ts';
import type { Spell } from '../schemas.ts';
import { outcomeOf, type Chance } from './dice.ts';

/** The rulebook prints two charts for one roll. The first here is our default (S2). */
export const MISHAP_CHARTS = ['reliability-mishaps', 'spell-failure'] as const;

export type MishapChart = (typeof MISHAP_CHARTS)[number];

/** The chart that the table has fixed, or else the one that a caster has asked for. */
export function mishapChartOf(asked: MishapChart, { charts }: Ruleset): MishapChart {
  return charts.casting.mishaps.chart ?? asked;
}

export const D20 = { count: 1, sides: 20 };
export const TWO_D6 = { count: 2, sides: 6 };

/** The number to roll at or under, after the Marshal's modifier and the optional cap (S13). */
export function reliabilityInPlay(
  base: number,
  precision: number,
  capped: boolean,
  { charts }: Ruleset,
): Derivation {
  const rule = 'rules/casting#the-reliability-check';
  const { value: cap, always, link } = charts.casting.cap;
  const excess = capped || always ? Math.max(0, base + precision - cap) : 0;
  return sumOf([
    { label: 'Reliability', value: base, rule: 'rules/research#reliability' },
    ...(precision ? [{ label: 'Marshal’s modifier', value: precision, rule, ruling: 'S13' }] : []),
    ...(excess ? [{ label: `cap of ${cap}`, value: -excess, rule: link, ruling: 'S13' }] : []),
  ]);
}

export function mishapOf(chart: MishapChart, roll: number, { charts }: Ruleset): MishapRow {
  const row = Object.values(charts[chart]).find((each) => each.from <= roll && roll <= each.to);
  if (!row) throw new Error(`The chart "${chart}" has no row for ${roll}.`);
  return row;
}

/** How a casting ends once the Practitioner roll has been made. */
export function castingChances(
  reliability: number,
  chart: MishapChart,
  ruleset: Ruleset,
): { label: string; chance: Chance }[] {
  const works = Math.min(D20.sides, Math.max(0, reliability));
  const faces = [1, 2, 3, 4, 5, 6];
  const results = faces.flatMap((a) => faces.map((b) => mishapOf(chart, a + b, ruleset)));
  const mishaps = Object.values(ruleset.charts[chart]).map((row) => {
    const ways = (D20.sides - works) * results.filter((result) => result === row).length;
    return { label: row.label, chance: { ways, of: D20.sides * results.length } };
  });
  return [{ label: 'The spell works', chance: { ways: works, of: D20.sides } }, ...mishaps];
}

/** The rolls made so far in one casting. */
export interface Rolls {
  spirit?: number[];
  investment?: number;
  practitioner?: number[];
  d20?: number;
  mishap?: number;
}

export type Ending = 'not-begun' | 'failed' | 'bust' | 'works' | 'mishap';

/** The roll that a casting needs next, or how it has ended. */
export function castingStage(
  rolls: Rolls,
  tn: number,
  reliability: number,
  { charts }: Ruleset,
): { next: keyof Rolls } | { ending: Ending } {
  if (!rolls.spirit) return { next: 'spirit' };
  if (outcomeOf(rolls.spirit, charts.casting['spirit-tn'].value) !== 'success')
    return { ending: 'not-begun' };
  if (rolls.investment === undefined) return { next: 'investment' };
  if (!rolls.practitioner) return { next: 'practitioner' };
  const outcome = outcomeOf(rolls.practitioner, tn);
  if (outcome !== 'success') return { ending: outcome === 'bust' ? 'bust' : 'failed' };
  if (rolls.d20 === undefined) return { next: 'd20' };
  if (rolls.d20 <= reliability) return { ending: 'works' };
  return rolls.mishap === undefined ? { next: 'mishap' } : { ending: 'mishap' };
}

export function daysToRecover(windLost: number, { charts }: Ruleset): number {
  return Math.ceil(windLost / charts.casting['wind-per-day'].value);
}

/** The link that opens a spell in the casting tool. What the Marshal has not set is left out. */
export function castingLink(spell: Spell, reliability: number): string {
  const { name, components, investment, 'casting-tn': tn } = spell;
  const cards = components.map(({ card }) => card).join('-');
  const query = new URLSearchParams({ name, reliability: String(reliability), cards });
  if (investment?.trim()) query.set('investment', investment.trim());
  if (tn) query.set('tn', String(tn));
  return `tools/cast?${query}`;
}
