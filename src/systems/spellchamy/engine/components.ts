import { sumOf, type Derivation } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import type { Spell } from '../schemas.ts';
import { cardLabel, rankName, suitOf, type Card, type Suit } from './cards.ts';
import { raiseSize } from './dice.ts';

/** Each category has a chart of the same name, with a row for each rarity. */
export const CATEGORIES = [
  { id: 'material', label: 'Material', aliases: ['materials', 'mystic material', 'sacred material'] },
  { id: 'time', label: 'Time' },
  { id: 'location', label: 'Location', aliases: ['locations', 'place'] },
  { id: 'preparation', label: 'Preparation', aliases: ['preparations'] },
  { id: 'ritual-object', label: 'Ritual object', aliases: ['ritual objects', 'object'] },
] as const;

export type Category = (typeof CATEGORIES)[number]['id'];

/** A kept card and what it is spent on. */
export type Slot = Pick<Spell['components'][number], 'card' | 'category' | 'cut'>;

/** What a component asks of the caster. */
export interface Demand {
  rarity: string;
  /** Null where the suit is ignored. */
  units: number | null;
  dollars: number;
  minutes: number;
  rolls: number;
  tn: number | null;
  /** "2 ounces, $10", "4 rolls at TN 3". */
  text: string;
  rule: string;
  ruling?: string;
}

export function categoryName(category: Category): string {
  return CATEGORIES.find(({ id }) => id === category)?.label ?? category;
}

export function rarityName(rarity: string, { charts }: Ruleset): string {
  return rowIn(charts.rarity, rarity).label;
}

export function rarityOf(card: Card, { charts }: Ruleset): string {
  const row = Object.values(charts.rarity).find(({ ranks }) => ranks.includes(rankName(card)));
  if (!row) throw new Error(`The rarity chart does not list ${cardLabel(card)}.`);
  return row.id;
}

export function unitsOf(suit: Suit, { charts }: Ruleset): number {
  return rowIn(charts.suits, suit).units;
}

export function takesUnits(category: Category): boolean {
  return category !== 'location' && category !== 'ritual-object';
}

/** "25 minutes", "1 day, 2 hours". */
function timeText(minutes: number): string {
  const parts = [
    [Math.floor(minutes / 1440), 'day'],
    [Math.floor(minutes / 60) % 24, 'hour'],
    [minutes % 60, 'minute'],
  ] as const;
  const said = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return said.join(', ') || 'none';
}

export function demandOf(category: Category, rarity: string, units: number, ruleset: Ruleset): Demand {
  const { charts } = ruleset;
  const rule = `tables/${category}#${rarity}`;
  const base = { rarity, units, dollars: 0, minutes: 0, rolls: 0, tn: null, text: '', rule };
  switch (category) {
    case 'material': {
      const row = rowIn(charts.material, rarity);
      const dollars = units * row.dollars;
      const text = `${counted(units, 'ounce')}, $${dollars}${row['or-more'] ? ' or more' : ''}`;
      return { ...base, dollars, text };
    }
    case 'time': {
      const minutes = units * rowIn(charts.time, rarity).minutes;
      return { ...base, minutes, text: timeText(minutes) };
    }
    case 'preparation': {
      const { tn: least, 'raises-per-unit': perUnit } = rowIn(charts.preparation, rarity);
      const tn = least + units * (perUnit ?? 0) * raiseSize(ruleset);
      const asked = perUnit === undefined ? { rolls: units } : { rolls: 1, ruling: 'S11' };
      return { ...base, ...asked, tn, text: `${counted(asked.rolls, 'roll')} at TN ${tn}` };
    }
    case 'location':
      return { ...base, units: null, text: 'one place or moment', ruling: 'S10' };
    case 'ritual-object':
      return { ...base, units: null, text: `one object, ${rowIn(charts['ritual-object'], rarity).price}` };
  }
}

/** Undefined for a Joker whose suit matters and has not been cut. */
export function slotDemand({ card, category, cut }: Slot, ruleset: Ruleset): Demand | undefined {
  const suit = suitOf(card) ?? cut;
  if (!suit && takesUnits(category)) return undefined;
  return demandOf(category, rarityOf(card, ruleset), suit ? unitsOf(suit, ruleset) : 1, ruleset);
}

export const MEASURES = [
  { id: 'dollars', label: 'Dollars of materials' },
  { id: 'minutes', label: 'Minutes' },
  { id: 'rolls', label: 'Preparation rolls' },
] as const;

type Measure = (typeof MEASURES)[number]['id'];

/** What one casting uses up. A ritual object is bought once and kept, so it adds no dollars (S19). */
export function totalOf(measure: Measure, slots: readonly Slot[], ruleset: Ruleset): Derivation {
  return sumOf(
    slots.flatMap((slot) => {
      const demand = slotDemand(slot, ruleset);
      if (!demand?.[measure]) return [];
      const label = `${cardLabel(slot.card)} ${rarityName(demand.rarity, ruleset)} ×${demand.units}`;
      return { label, value: demand[measure], rule: demand.rule, ruling: demand.ruling };
    }),
  );
}

/** The three totals in words: "$4", "30 minutes", "1 roll at TN 3". */
export function shoppingList(slots: readonly Slot[], ruleset: Ruleset): Record<Measure, string> {
  const demands = slots.flatMap((slot) => slotDemand(slot, ruleset) ?? []);
  const isFloor = demands.some(
    ({ dollars, rarity }) => dollars && rowIn(ruleset.charts.material, rarity)['or-more'],
  );
  const rolls = demands.filter((demand) => demand.rolls > 0).map(({ text }) => text);
  return {
    dollars: `$${totalOf('dollars', slots, ruleset).total}${isFloor ? ' or more' : ''}`,
    minutes: timeText(totalOf('minutes', slots, ruleset).total),
    rolls: rolls.join(', ') || 'none',
  };
}
