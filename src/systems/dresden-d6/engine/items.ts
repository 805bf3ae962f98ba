/** What a wizard crafts. An enchanted item or a potion holds a known spell, or an effect that is priced as one. */
import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { formatDice } from '../notation/dice.ts';
import { TIME_UNITS, type Duration } from '../notation/duration.ts';
import type { FocusEntry, EnchantedEntry, PotionEntry } from '../schemas/spells-and-items.ts';
import { secondsIn } from './duration.ts';
import {
  flooredPrice,
  gmSteps,
  rowStep,
  pricing,
  storedSpellLine,
  type Line,
  type Price,
  type PriceContext,
} from './price.ts';
import { spellDiagnostics } from './spell-diagnostics.ts';
import { spellDifficulty } from './spell-difficulty.ts';
import { EFFECT_FIELDS, effectOf, type Effect } from './spell.ts';

export type FocusItem = Pick<FocusEntry, 'elements' | 'skills' | 'bonus' | 'bonus-to' | 'gm-modifier'>;

export function focusDifficulty(item: FocusItem, ruleset: Ruleset): Price {
  const more = new Set(item.skills?.map(({ id }) => id)).size - 1;
  const extra = ruleset.charts['focus-crafting']['extra-skill'];
  const skills = more > 0 ? [rowStep(extra, counted(more, 'more skill'), more)] : [];
  const lines = [...bonusLines(item, ruleset), ...skills, ...gmSteps(item['gm-modifier'], ruleset)];
  return flooredPrice(lines, ruleset);
}

function bonusLines({ bonus, 'gm-modifier': gm }: FocusItem, { charts }: Ruleset): Line[] {
  if (!bonus) return [{ what: 'the bonus dice', path: ['bonus'], hint: 'Add "bonus: 1D" or "bonus: 2D".' }];
  const label = `${formatDice(bonus)} bonus`;
  const row = Object.values(charts['focus-crafting']).find(
    ({ dice }) => dice === bonus.dice && bonus.pips === 0,
  );
  if (row) return [rowStep(row, label)];
  if (gm && gm.value > 0) return [];
  const priced = Object.values(charts['focus-crafting']).flatMap(({ dice }) => (dice ? `${dice}D` : []));
  const hint = `The chart has ${priced.join(' and ') || 'no bonus'}. For any other bonus, the GM sets its price as a "gm-modifier".`;
  return [{ what: `a price for a ${label}`, path: ['bonus'], hint }];
}

/** A focus takes an item slot, and more for each element after the first. */
export function focusSlots({ elements = [] }: FocusItem, { charts }: Ruleset): Derivation {
  const more = new Set(elements.flatMap(({ anyOf }) => anyOf)).size - 1;
  const item = { label: 'the item', value: charts.slots.focus.slots, rule: 'rulings/e77' };
  if (more < 1) return sumOf([item]);
  const step = rowStep(charts['focus-crafting']['extra-element'], counted(more, 'more element'));
  const slots = charts['focus-crafting']['extra-element'].slots;
  return sumOf([item, { ...step, value: more * slots }]);
}

export type EnchantedItem = Effect &
  Pick<EnchantedEntry, 'spell' | 'access' | 'charges' | 'complexity' | 'gm-modifier'>;
export type Potion = Effect & Pick<PotionEntry, 'spell' | 'vocal' | 'gestures' | 'material' | 'gm-modifier'>;

const CHART = 'enchanted-crafting';

function heldLines(item: EnchantedItem, context: PriceContext): Line[] {
  if (item.spell !== undefined) return pricing('spell', [storedSpellLine(item.spell, context, ['spell'])]);
  const { steps, missing } = spellDifficulty(effectOf(item), context);
  return missing ? [...steps, missing] : steps;
}

export function enchantedDifficulty(item: EnchantedItem, context: PriceContext): Price {
  const ruleset = context.tables;
  const access = item.access && rowIn(ruleset.charts[CHART], item.access);
  const lines = [
    ...heldLines(item, context),
    rowStep(ruleset.charts[CHART].spell, 'holding a spell'),
    ...pricing('access', access ? [rowStep(access, access.label.toLowerCase())] : []),
    ...pricing('charges', chargeSteps(item, ruleset)),
    complexityLine(item, ruleset),
    ...gmSteps(item['gm-modifier'], ruleset),
  ];
  return flooredPrice(lines, ruleset);
}

function chargeSteps({ charges = 1 }: EnchantedItem, { charts }: Ruleset): Step[] {
  if (charges === 'always on') return [rowStep(charts[CHART]['always-on'], charges)];
  const more = charges - 1;
  return more > 0 ? [rowStep(charts[CHART].charges, counted(more, 'more charge'), more)] : [];
}

function complexityLine({ complexity }: EnchantedItem, { charts }: Ruleset): Line {
  if (complexity === undefined) {
    const hint = 'Add the GM\'s number, such as "complexity: 11", or a band, such as "complexity: simple".';
    return { what: 'the complexity of construction', path: ['complexity'], hint };
  }
  const value = typeof complexity === 'number' ? complexity : rowIn(charts.complexity, complexity).least;
  const band = Object.values(charts.complexity).findLast((row) => row.least <= value);
  const rule = band?.link ?? 'tables/complexity';
  return { label: 'complexity', value, input: 'complexity', rule };
}

/** A potion of a known spell is as hard as that spell, components and all. Any other is priced as a spell. */
export function potionDifficulty(potion: Potion, context: PriceContext): Price {
  if (potion.spell === undefined) return spellDifficulty(potion, context);
  const ruleset = context.tables;
  const stored = storedSpellLine(potion.spell, context, ['spell']);
  return flooredPrice([stored, ...gmSteps(potion['gm-modifier'], ruleset)], ruleset);
}

/** `settled` are the fields that a known spell leaves no room for. */
function heldDiagnostics(stored: Potion, settled: (keyof Potion)[], ruleset: Ruleset): FieldDiagnostic[] {
  if (stored.spell === undefined) return spellDiagnostics(effectOf(stored), ruleset);
  return settled
    .filter((field) => stored[field])
    .map((field) => {
      const hint = `Remove "${field}", or remove "spell" and describe the whole effect here.`;
      return errorAt([field], 'spell-and-effect', `The stored spell already settles the ${field}.`, hint);
    });
}

export function enchantedDiagnostics(item: EnchantedItem, ruleset: Ruleset): FieldDiagnostic[] {
  const passive = warningAt(['charges'], 'always-on', 'Only a passive effect can be always on (ruling E75).');
  const held = heldDiagnostics(item, [...EFFECT_FIELDS], ruleset);
  return item.charges === 'always on' ? [...held, passive] : held;
}

export function potionDiagnostics(potion: Potion, ruleset: Ruleset): FieldDiagnostic[] {
  return heldDiagnostics(potion, [...EFFECT_FIELDS, 'vocal', 'gestures', 'material'], ruleset);
}

/** Each drinker's part of a potion's dice or levels: rounded down, but never to nothing. */
export function shareOf(amount: number, people: number): Derivation {
  const value = Math.max(Math.min(amount, 1), Math.floor(amount / people));
  return sumOf([
    { label: 'each share', value, shown: `${amount} ÷ ${people}`, rule: 'rulings/e90', ruling: 'E90' },
  ]);
}

/** Each drinker's part of the duration, in whole rounds, given in the largest unit that says it exactly. */
export function sharedDuration(duration: Duration, people: number, ruleset: Ruleset): Duration {
  if (!('count' in duration) || people === 1) return duration;
  const round = secondsIn('rounds', ruleset);
  const seconds = shareOf((duration.count * secondsIn(duration.unit, ruleset)) / round, people).total * round;
  const unit = TIME_UNITS.findLast((each) => seconds % secondsIn(each, ruleset) === 0) ?? 'rounds';
  return { unit, count: seconds / secondsIn(unit, ruleset) };
}
