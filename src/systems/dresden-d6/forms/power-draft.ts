/** An Item of Power as typed into its designer, and its place in a link: `powers.0.name=True Aim`. */
import { formatDice, type Dice } from '../notation/dice.ts';

export const POWER_TEXTS = ['name', 'form', 'description', 'prerequisite', 'note'] as const;

const POWER = ['name', 'cost', 'effect', 'grants', 'enchanted-slots'] as const;

export const POWER_PARTS = {
  powers: POWER,
  rebates: ['type', 'points', 'name', 'effect'],
  upgrades: POWER,
  weapons: ['type', 'damage', 'skill', 'strength'],
  armour: ['type', 'protection', 'penalty', 'strength'],
  aspects: ['name', 'effect'],
} as const;

export type PartList = keyof typeof POWER_PARTS;

export type Part = Record<string, string>;

export type PowerDraft = Record<(typeof POWER_TEXTS)[number], string> & Record<PartList, Part[]>;

export const PART_LISTS = Object.keys(POWER_PARTS) as PartList[];

export const MOST_PARTS = 40;

export function readPowerDraft(query: URLSearchParams): PowerDraft {
  const partsOf = (list: PartList): Part[] =>
    Array.from({ length: list === 'armour' ? 1 : MOST_PARTS }, (_, at) =>
      POWER_PARTS[list].flatMap((field) => {
        const typed = query.get(`${list}.${at}.${field}`);
        return typed === null ? [] : [[field, typed] as const];
      }),
    ).flatMap((fields) => (fields.length > 0 ? [Object.fromEntries(fields)] : []));
  return Object.fromEntries([
    ...POWER_TEXTS.map((key) => [key, query.get(key) ?? '']),
    ...PART_LISTS.map((list) => [list, partsOf(list)]),
  ]) as PowerDraft;
}

type Value = string | number | Dice | undefined;
type Parts = Record<string, Value> | Record<string, Value>[];

/** Takes a draft, or an entry's own data. */
export function powerQuery(
  item: Partial<Record<(typeof POWER_TEXTS)[number], string> & Record<PartList, Parts>>,
): URLSearchParams {
  const query = new URLSearchParams(POWER_TEXTS.flatMap((key) => (item[key] ? [[key, item[key]]] : [])));
  for (const list of PART_LISTS) {
    for (const [at, part] of [item[list] ?? []].flat().entries()) {
      for (const field of POWER_PARTS[list]) {
        const value = part[field];
        if (value === undefined) continue;
        query.set(`${list}.${at}.${field}`, typeof value === 'object' ? formatDice(value) : String(value));
      }
    }
  }
  return query;
}
