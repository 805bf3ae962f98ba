import { isCircle } from '../notation/component.ts';
import type { Duration } from '../notation/duration.ts';
import type { PricingField, SpellEntry } from '../schemas/spells-and-items.ts';

/** Everything that bears on a spell's difficulty. Only a cantrip's stated `difficulty` does. */
export type Spell = Partial<Pick<SpellEntry, PricingField | 'cantrip' | 'difficulty'>>;

/** What only a spell priced by the charts can buy. */
export const BOUGHT = [
  'dice',
  'shape',
  'shield',
  'veil',
  'enchantment',
  'divination',
  'object',
  'scale',
  'quantity',
  'believability',
  'wardflame',
  'warning-links',
  'landmines',
  'landmine-aim',
  'conditions',
  'gm-modifier',
] as const;

/** What a spell does, in the terms that potions and enchanted items share. */
export const EFFECT_FIELDS = ['dice', 'shape', 'shield', 'range', 'duration'] as const;

export type Effect = Pick<Spell, (typeof EFFECT_FIELDS)[number]>;

export function effectOf({ dice, shape, shield, range, duration }: Effect): Effect {
  return { dice, shape, shield, range, duration };
}

/** A cantrip may name a focus, but gains nothing by it. */
export function hasFocus({ focus, cantrip }: Spell): boolean {
  return !cantrip && focus?.used === true && !isCircle(focus);
}

export function isWard(spell: Spell): boolean {
  if (spell.cantrip) return false;
  return spell.skill?.id === 'wards' || Boolean(spell.wardflame ?? spell['warning-links'] ?? spell.landmines);
}

export function isRitual(spell: Spell): boolean {
  return spell.ritual !== undefined || spell.skill?.id === 'ritual';
}

/** Unless it says otherwise, a ward stands until sunrise and any other spell is over at once. */
export function durationOf(spell: Spell): Duration {
  return spell.duration ?? { unit: isWard(spell) ? 'sunrise' : 'instant' };
}
