/** Enchanted items and potions. Each holds a known spell, or an effect that is priced as a spell would be. */
import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { TIME_UNITS, type Duration } from '../notation/duration.ts';
import type { EnchantedEntry, PotionEntry } from '../schemas/items.ts';
import { secondsIn } from './duration.ts';
import {
  flooredPrice,
  gmSteps,
  pricing,
  rowStep,
  storedSpellLine,
  type Line,
  type Price,
  type PriceContext,
} from './price.ts';
import { spellDiagnostics } from './spell-diagnostics.ts';
import { spellDifficulty } from './spell-difficulty.ts';
import { EFFECT_FIELDS, effectOf, type Effect } from './spell.ts';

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
