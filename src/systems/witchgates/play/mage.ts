import * as z from 'zod/mini';
import type { Ruleset } from '../charts.ts';
import { ENCHANTMENTS, ENDS, freeMana, type Investment } from '../engine/enchantment.ts';

export interface Held extends Investment {
  /** A row of the `anchors` chart, which the table may since have removed. */
  material: string;
}

export interface Mage {
  name: string;
  mana: number;
  held: Held[];
}

export const MOST_MANA = 99;
export const BLANK_MAGE: Mage = { name: '', mana: 0, held: [] };

const held = z.object({
  id: z.int().check(z.positive()),
  name: z.string(),
  form: z.enum(ENCHANTMENTS.map(({ id }) => id)),
  material: z.string(),
  ended: z.optional(z.enum(ENDS)),
});

export const mageSchema: z.ZodMiniType<Mage> = z.object({
  name: z.string(),
  mana: z.int().check(z.gte(0), z.lte(MOST_MANA)),
  held: z.array(held),
});

export function mageFaults({ mana, held }: Mage, ruleset: Ruleset): string[] {
  const free = freeMana(mana, held, ruleset).total;
  return free < 0 ? [`${mana} Mana is less than the ${mana - free} tied up.`] : [];
}

export function withInvested(mage: Mage, enchantment: Omit<Held, 'id'>): Mage {
  const id = Math.max(0, ...mage.held.map((each) => each.id)) + 1;
  return { ...mage, held: [...mage.held, { id, ...enchantment }] };
}
