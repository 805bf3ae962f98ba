import { POWERS, type Caster } from '../schemas.ts';
import { merged, type Bonus, type Side } from './bonus.ts';

/** The things that Refinement buys. */
export type Holdings = Caster['bought'];
export type ItemOfPower = Caster['items-of-power'][number];
export type Build = Pick<Caster, 'powers' | 'lore' | 'refinements' | 'start' | 'bought' | 'items-of-power'>;

export const NOTHING: Holdings = { evocation: [], thaumaturgy: [], elements: [], 'focus-slots': 0 };

export const NARROW_POWER = { evocation: 'channeling', thaumaturgy: 'ritual' } as const;

export function powerLabel(power: Build['powers'][number]): string {
  return POWERS.find(({ id }) => id === power)?.label ?? power;
}

/** How much of one side of magic the caster's powers open. */
export function reachOf({ powers }: Pick<Build, 'powers'>, side: Side): 'full' | 'narrow' | 'none' {
  if (powers.includes(side) || powers.includes('sponsored-magic')) return 'full';
  return powers.includes(NARROW_POWER[side]) ? 'narrow' : 'none';
}

export function bonusesOf({ start, bought }: Build, side: Side): Bonus[] {
  return merged([...start[side], ...bought[side]]);
}

export function elementsOf({ start, bought }: Build): string[] {
  return [...start.elements, ...bought.elements];
}
