/** A caster's build: what their powers open, what their Refinement buys, and the house rules that it breaks. */
import { sumOf, spellOut, type Derivation, type Step } from '../../../model/derivation.ts';
import { type FieldPath, type CitedDiagnostic, errorAt, warningAt } from '../../../model/diagnostic.ts';
import { slugify } from '../../../model/text/fold.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { POWERS, type Caster } from '../schemas.ts';
import { bonusName, merged, SIDES, bonusText, type Bonus, type Side } from './bonus.ts';
import { heightsOf, lackOfSupport, pyramidOf, shapeText } from './pyramid.ts';

const PYRAMIDS = 'house-rules/refinement-and-pyramids';
const SPENDING = 'house-rules/mixing-refinement-points';
const ITEM = 'house-rules/refinement-on-an-item-of-power';

/** The things that Refinement buys. */
export type Holdings = Caster['bought'];
type ItemOfPower = Caster['items-of-power'][number];
export type Build = Pick<Caster, 'powers' | 'lore' | 'refinements' | 'start' | 'bought' | 'items-of-power'>;

export const NOTHING: Holdings = { evocation: [], thaumaturgy: [], elements: [], 'focus-slots': 0 };

const NARROW_POWER = { evocation: 'channeling', thaumaturgy: 'ritual' } as const;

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
  return sumOf([
    startingRotes(build),
    ...(bought ? [{ label: 'bought', value: bought, rule: SPENDING }] : []),
  ]);
}

export function focusSlotsOf({ start, bought, 'items-of-power': items }: Build): Derivation {
  const gained: Step[] = [
    { label: 'bought', value: bought['focus-slots'], rule: SPENDING },
    ...items.map((item) => ({ label: `on ${item.name}`, value: item['focus-slots'], rule: ITEM })),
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

function pyramidBreaches(build: Build, side: Side, { charts }: Ruleset): CitedDiagnostic[] {
  const path = [build.bought[side].length > 0 ? 'bought' : 'start', side];
  const breaches: CitedDiagnostic[] = [];
  const refuse = (code: string, message: string, hint: string, cited?: Partial<CitedDiagnostic>): number =>
    breaches.push({ ...errorAt(path, code, message, hint), rule: PYRAMIDS, ...cited });
  const bonuses = bonusesOf(build, side);
  const reach = reachOf(build, side);
  const [full, narrow] = [powerLabel(side), powerLabel(NARROW_POWER[side])];

  if (reach === 'none') {
    for (const bonus of bonuses) {
      const message = `${bonusText(bonus)} belongs to ${side}, which none of the caster's powers gives.`;
      refuse('power-missing', message, `Add ${full}, ${narrow} or Sponsored magic to the powers.`);
    }
    return breaches;
  }
  for (const tier of pyramidOf(bonuses).filter(({ unsupported }) => unsupported.length > 0)) {
    const hint = `Add another ${side} bonus at +${tier.level - 1}, or lower one that is at +${tier.level}.`;
    refuse('pyramid-unsupported', lackOfSupport(tier), hint, { ruling: 'F2' });
  }
  if (reach === 'narrow') {
    const { top, second, third } = charts['pyramid-limits'][NARROW_POWER[side]];
    const limit = [top, second, third].filter((cell) => cell !== undefined);
    const heights = heightsOf(bonuses);
    if (heights.some((height, index) => height > (limit[index] ?? 0))) {
      const message = `${narrow} reaches ${shapeText(limit)} at most, and this is ${shapeText(heights)}.`;
      refuse('pyramid-limit', message, `Spend the points on something else, or take ${full}.`);
    }
    const elements = side === 'evocation' ? build.start.elements : [];
    const subjects = new Set([...bonuses.map(({ subject }) => subject), ...elements].map(slugify));
    if (subjects.size > 1) {
      const message = `${narrow} covers one ${side === 'evocation' ? 'element' : 'theme'}, and this build has ${subjects.size}: ${[...subjects].join(', ')}.`;
      const rule = `glossary/${NARROW_POWER[side]}`;
      refuse('one-subject-only', message, `Keep one, or take ${full}.`, { rule });
    }
    if (side === 'thaumaturgy' && subjects.has('crafting')) {
      const hint = 'Give the Ritual another theme, or take Thaumaturgy.';
      const rule = 'house-rules/craft-only-what-you-can-cast';
      refuse('banned-power', 'There is no Ritual: Crafting.', hint, { rule });
    }
  } else if (side === 'evocation' && !build.powers.includes('sponsored-magic')) {
    // A sponsor's magic is on no list of elements, so a sponsored caster's subjects are not looked up.
    const known = elementsOf(build).map(slugify);
    for (const bonus of bonuses.filter(({ subject }) => !known.includes(slugify(subject)))) {
      const message = `${bonusText(bonus)} is in an element that the caster does not have.`;
      const hint = `Add ${bonus.subject} to the starting elements, or buy it with a point.`;
      refuse('unknown-element', message, hint, { rule: SPENDING });
    }
  }
  return breaches;
}

/** `at` is the path to whoever has the Refinements: an item, or nothing for the caster. */
function budgetBreaches(item: ItemOfPower, at: FieldPath, ruleset: Ruleset): CitedDiagnostic[] {
  const { name: owner, refinements } = item;
  const path = [...at, 'refinements'];
  const rule = at.length > 0 ? ITEM : SPENDING;
  const given = pointsGiven(refinements, ruleset).total;
  const spent = pointsSpent(item, ruleset);
  if (spent.total === given) return [];
  if (spent.total < given) {
    const message = `${owner} has ${counted(given - spent.total, 'Refinement point')} still to spend.`;
    return [{ ...warningAt(path, 'points-unspent', message), rule }];
  }
  const needed = Math.ceil(spent.total / pointsGiven(1, ruleset).total);
  const message = `${owner} spends ${counted(spent.total, 'point')} but has only ${given}, from ${counted(refinements, 'Refinement')}: ${spellOut(spent)}.`;
  const hint = `Take ${counted(needed, 'Refinement')}, or buy less.`;
  const error = errorAt(path, 'points-overspent', message, hint);
  return [{ ...error, expected: needed, actual: refinements, rule }];
}

const BARRED_ON_ITEMS = {
  evocation: 'a specialization',
  thaumaturgy: 'a specialization',
  elements: 'an element',
  rotes: 'a rote',
} as const;

function itemBreaches(item: ItemOfPower, index: number, ruleset: Ruleset): CitedDiagnostic[] {
  const at = ['items-of-power', index];
  const barred = (['evocation', 'thaumaturgy', 'elements', 'rotes'] as const)
    .filter((field) => (field === 'rotes' ? item.rotes : item[field].length))
    .map((field) => {
      const message = `${item.name} cannot carry ${BARRED_ON_ITEMS[field]}: Refinement on an Item of Power buys only focus slots.`;
      const hint = 'Buy it with the caster’s own Refinement.';
      return { ...errorAt([...at, field], 'item-slots-only', message, hint), rule: ITEM };
    });
  return [...barred, ...budgetBreaches(item, at, ruleset)];
}

function elementBreaches(build: Build): CitedDiagnostic[] {
  const breaches: CitedDiagnostic[] = [];
  const path = ['bought', 'elements'];
  if (build.bought.elements.length > 0 && !build.powers.includes('evocation')) {
    const message = 'Only a caster with Evocation can buy a new element.';
    const hint = 'Spend the point on something else, or take Evocation.';
    const error = errorAt(path, 'element-needs-evocation', message, hint);
    breaches.push({ ...error, rule: SPENDING, ruling: 'F4' });
  }
  const elements = elementsOf(build);
  const twice = elements.find((element, index) => elements.map(slugify).indexOf(slugify(element)) < index);
  if (twice) {
    const message = `The caster has ${twice} twice.`;
    breaches.push({ ...errorAt(path, 'element-twice', message, 'Remove one of the two.'), rule: SPENDING });
  }
  return breaches;
}

/** Every house rule that a build breaks, and any points that it leaves unspent. */
export function buildBreaches(build: Build, ruleset: Ruleset): CitedDiagnostic[] {
  if (build.powers.length === 0) {
    const hint = 'Take Evocation, Channeling, Thaumaturgy, Ritual or Sponsored magic.';
    const error = errorAt(['powers'], 'power-missing', 'Refinement needs a spellcasting power.', hint);
    return [{ ...error, rule: PYRAMIDS }];
  }
  return [
    ...SIDES.flatMap((side) => pyramidBreaches(build, side, ruleset)),
    ...elementBreaches(build),
    ...build['items-of-power'].flatMap((item, index) => itemBreaches(item, index, ruleset)),
    ...budgetBreaches({ ...build.bought, name: 'The caster', refinements: build.refinements }, [], ruleset),
  ];
}
