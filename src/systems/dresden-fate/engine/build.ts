import { merged, type Bonus, type Side } from './bonus.ts';

/** The most of anything that a build may hold: far past any game, and small enough to draw. */
export const MOST = 50;

export const POWERS = [
  { id: 'evocation', label: 'Evocation' },
  { id: 'channeling', label: 'Channeling', aliases: ['Channelling'] },
  { id: 'thaumaturgy', label: 'Thaumaturgy' },
  { id: 'ritual', label: 'Ritual' },
  { id: 'sponsored-magic', label: 'Sponsored magic', aliases: ['Sponsored'] },
] as const;

export type Power = (typeof POWERS)[number]['id'];

/** The things that Refinement buys. */
export interface Holdings {
  evocation: Bonus[];
  thaumaturgy: Bonus[];
  elements: string[];
  /** Left out of a caster's start, it follows Lore. */
  rotes?: number;
  'focus-slots': number;
}

export interface ItemOfPower extends Holdings {
  name: string;
  refinements: number;
}

export interface Build {
  powers: Power[];
  lore: number;
  /** The caster's own: those on an Item of Power are counted with the item. */
  refinements: number;
  start: Holdings;
  bought: Holdings;
  'items-of-power': ItemOfPower[];
  'sponsor-discount': number;
}

export const NOTHING: Holdings = { evocation: [], thaumaturgy: [], elements: [], 'focus-slots': 0 };

export const NARROW_POWER = { evocation: 'channeling', thaumaturgy: 'ritual' } as const;

export function powerLabel(power: Power): string {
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
