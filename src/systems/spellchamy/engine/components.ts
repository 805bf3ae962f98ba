import { sumOf, type Derivation } from '../../../core/derivation.ts';
import { cellText, numberIn, rowOf, rowsOf, textIn, type Row, type Tables } from '../../../core/table.ts';
import { counted } from '../../../core/wording.ts';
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
export interface Slot {
  card: Card;
  category: Category;
  /** A Joker's suit. */
  cut?: Suit | undefined;
}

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

export function rarityName(rarity: string, tables: Tables): string {
  return textIn(rowOf(tables, 'rarity', rarity));
}

export function rarityOf(card: Card, tables: Tables): string {
  const row = rowsOf(tables, 'rarity').find(
    ({ ranks }) => Array.isArray(ranks) && ranks.includes(rankName(card)),
  );
  if (!row) throw new Error(`The rarity chart does not list ${cardLabel(card)}.`);
  return row.id;
}

export function unitsOf(suit: Suit, tables: Tables): number {
  return numberIn(rowOf(tables, 'suits', suit), 'units');
}

export function takesUnits(category: Category): boolean {
  return category !== 'location' && category !== 'ritual-object';
}

/** "25 minutes", "1 day, 2 hours". */
export function timeText(minutes: number): string {
  const parts = [
    [Math.floor(minutes / 1440), 'day'],
    [Math.floor(minutes / 60) % 24, 'hour'],
    [minutes % 60, 'minute'],
  ] as const;
  const said = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return said.join(', ') || 'none';
}

function preparation(row: Row, units: number, tables: Tables): Partial<Demand> {
  const needsRaises = row['raises-per-unit'] !== undefined;
  const raises = needsRaises ? units * numberIn(row, 'raises-per-unit') : 0;
  const tn = numberIn(row, 'tn') + raises * raiseSize(tables);
  const rolls = needsRaises ? 1 : units;
  return { rolls, tn, text: `${counted(rolls, 'roll')} at TN ${tn}`, ...(needsRaises && { ruling: 'S11' }) };
}

export function demandOf(category: Category, rarity: string, units: number, tables: Tables): Demand {
  const row = rowOf(tables, category, rarity);
  const rule = `tables/${category}#${rarity}`;
  const base = { rarity, units, dollars: 0, minutes: 0, rolls: 0, tn: null, text: '', rule };
  switch (category) {
    case 'material': {
      const dollars = units * numberIn(row, 'dollars');
      return {
        ...base,
        dollars,
        text: `${counted(units, 'ounce')}, $${dollars}${row['or-more'] ? ' or more' : ''}`,
      };
    }
    case 'time': {
      const minutes = units * numberIn(row, 'minutes');
      return { ...base, minutes, text: timeText(minutes) };
    }
    case 'preparation':
      return { ...base, ...preparation(row, units, tables) };
    case 'location':
      return { ...base, units: null, text: 'one place or moment', ruling: 'S10' };
    case 'ritual-object':
      return { ...base, units: null, text: `one object, ${cellText(row, { key: 'price', heading: '' })}` };
  }
}

/** Undefined for a Joker whose suit matters and has not been cut. */
export function slotDemand({ card, category, cut }: Slot, tables: Tables): Demand | undefined {
  const suit = suitOf(card) ?? cut;
  if (!suit && takesUnits(category)) return undefined;
  return demandOf(category, rarityOf(card, tables), suit ? unitsOf(suit, tables) : 1, tables);
}

export const MEASURES = [
  { id: 'dollars', label: 'Dollars of materials' },
  { id: 'minutes', label: 'Minutes' },
  { id: 'rolls', label: 'Preparation rolls' },
] as const;

export type Measure = (typeof MEASURES)[number]['id'];

/** What one casting uses up. A ritual object is bought once and kept, so it adds no dollars (S19). */
export function totalOf(measure: Measure, slots: readonly Slot[], tables: Tables): Derivation {
  return sumOf(
    slots.flatMap((slot) => {
      const demand = slotDemand(slot, tables);
      if (!demand?.[measure]) return [];
      const label = `${cardLabel(slot.card)} ${rarityName(demand.rarity, tables)} ×${demand.units}`;
      return { label, value: demand[measure], rule: demand.rule, ruling: demand.ruling };
    }),
  );
}

/** The three totals in words: "$4", "30 minutes", "1 roll at TN 3". */
export function shoppingList(slots: readonly Slot[], tables: Tables): Record<Measure, string> {
  const demands = slots.flatMap((slot) => slotDemand(slot, tables) ?? []);
  const isFloor = demands.some(
    ({ dollars, rarity }) => dollars && rowOf(tables, 'material', rarity)['or-more'],
  );
  const rolls = demands.filter((demand) => demand.rolls > 0).map(({ text }) => text);
  return {
    dollars: `$${totalOf('dollars', slots, tables).total}${isFloor ? ' or more' : ''}`,
    minutes: timeText(totalOf('minutes', slots, tables).total),
    rolls: rolls.join(', ') || 'none',
  };
}
