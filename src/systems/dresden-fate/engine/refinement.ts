/** A caster's build: what their powers open, and what their Refinement buys. */
import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { POWERS, type Caster } from '../schemas.ts';
import { bonusName, merged, SIDES, type Bonus, type Side } from './bonus.ts';

const RULE = 'house-rules/mixing-refinement-points';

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

export function pointsGiven(refinements: number, { charts }: Ruleset): Derivation {
  const { value, link } = charts.figures.refinement;
  return sumOf([{ label: counted(refinements, 'Refinement'), value: refinements * value, rule: link }]);
}

export function pointsSpent(bought: Holdings, { charts }: Ruleset): Derivation {
  const step = (row: keyof typeof charts.refinement, label: string, count: number): Step => {
    const { points, link: rule } = charts.refinement[row];
    return { label, value: count * points, rule };
  };
  const { elements, rotes = 0, 'focus-slots': slots } = bought;
  const bonuses = SIDES.flatMap((side) => merged(bought[side]));
  const steps = [
    ...bonuses.map((bonus) => step('specialization', bonusName(bonus), bonus.value)),
    ...elements.map((element) => step('element', `${element} (new element)`, 1)),
    step('rote', 'rotes', rotes),
    step('focus-slot', 'focus slots', slots),
  ];
  return sumOf(steps.filter(({ value }) => value > 0));
}

/** Negative where more is spent than the Refinements give. */
export function pointsLeft(refinements: number, bought: Holdings, ruleset: Ruleset): Derivation {
  const spent = pointsSpent(bought, ruleset).steps.map((step) => ({ ...step, value: -step.value }));
  return sumOf([...pointsGiven(refinements, ruleset).steps, ...spent]);
}

export function startingRotes(build: Build): Step {
  const rule = 'glossary/rote';
  if (build.start.rotes !== undefined) return { label: 'at the start', value: build.start.rotes, rule };
  if (reachOf(build, 'evocation') === 'none') return { label: 'no evocation', value: 0, rule };
  return { label: 'Lore (base game)', value: build.lore, rule };
}

export function rotesOf(build: Build): Derivation {
  const bought = build.bought.rotes ?? 0;
  return sumOf([startingRotes(build), ...(bought ? [{ label: 'bought', value: bought, rule: RULE }] : [])]);
}

export function focusSlotsOf({ start, bought, 'items-of-power': items }: Build): Derivation {
  const rule = 'house-rules/refinement-on-an-item-of-power';
  const gained: Step[] = [
    { label: 'bought', value: bought['focus-slots'], rule: RULE },
    ...items.map((item) => ({ label: `on ${item.name}`, value: item['focus-slots'], rule })),
  ];
  const first = { label: 'at the start', value: start['focus-slots'], rule: 'glossary/focus-item' };
  return sumOf([first, ...gained.filter(({ value }) => value > 0)]);
}

/** In refresh, so negative. The source gives no discounts: any that there is comes from the GM. */
export function sponsoredCost(discount: number, { charts }: Ruleset): Derivation {
  const value = charts.figures['sponsored-magic'].value;
  const steps: Step[] = [{ label: 'Sponsored magic', value, rule: 'tables/figures#sponsored-magic' }];
  if (discount > 0) {
    const rule = 'house-rules/cost-of-sponsored-magic';
    steps.push({ label: 'the GM’s discount', value: Math.min(discount, -value), rule, ruling: 'F9' });
  }
  return sumOf(steps);
}
