import { type CitedDiagnostic, type FieldPath, errorAt } from '../../../model/diagnostic.ts';
import { meansNone } from '../../../model/fields/denial.ts';
import { fold } from '../../../model/text/fold.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import type { Spell } from '../schemas.ts';
import { JOKER, cardLabel, duplicateMessage, firstDuplicate, HAND_SIZE } from './cards.ts';
import { CATEGORIES, categoryName, rarityName, slotDemand, type Category } from './components.ts';
import { handLevel, handName, handOf } from './hands.ts';

export type Recipe = Pick<Spell, 'components' | 'minimum-hand' | 'catalyst' | 'several-objects'>;
type Component = Spell['components'][number];

const LIMITS = 'rules/components#the-limits';
const CARDS = 'rules/components#from-cards-to-components';

function broken(code: string, path: FieldPath, message: string, hint: string, rule: string): CitedDiagnostic {
  return { ...errorAt(path, code, message, hint), rule };
}

function handDiagnostics(recipe: Recipe, ruleset: Ruleset): CitedDiagnostic[] {
  const cards = recipe.components.map(({ card }) => card);
  const rule = 'rules/research#the-draw';
  if (cards.length !== HAND_SIZE) {
    const message = `A spell has ${HAND_SIZE} cards, and this one has ${cards.length}.`;
    const hint = 'List the five that you kept, even those that add nothing to the poker hand.';
    return [broken('wrong-card-count', ['components'], message, hint, rule)];
  }
  const twice = firstDuplicate(cards);
  const duplicate = cards[twice];
  if (duplicate) {
    const hint = 'Check its rank and suit against the cards that you drew.';
    return [broken('duplicate-card', ['components', twice, 'card'], duplicateMessage(duplicate), hint, rule)];
  }
  const [hand, minimum] = [handOf(cards, ruleset), recipe['minimum-hand']];
  if (handLevel(hand, ruleset) >= handLevel(minimum, ruleset)) return [];
  const message = `${cards.map(cardLabel).join(' ')} ranks as ${handName(hand, ruleset)}, and the spell needs ${handName(minimum, ruleset)} or better.`;
  return [broken('hand-too-low', ['minimum-hand'], message, 'Keep another five, or research again.', rule)];
}

function componentDiagnostics(component: Component, index: number, ruleset: Ruleset): CitedDiagnostic[] {
  const at = (field: string): FieldPath => ['components', index, field];
  const card = cardLabel(component.card);
  if (component.cut && component.card !== JOKER) {
    const message = `${card} has a suit of its own: only a Joker is cut for one.`;
    return [broken('needless-cut', at('cut'), message, 'Remove the cut.', CARDS)];
  }
  const demand = slotDemand(component, ruleset);
  if (!demand) {
    const hint = 'Cut the deck and give the suit that you find as its cut, such as "cut: spades".';
    const message = 'The Joker has no suit yet, so its amount is unknown.';
    return [broken('joker-not-cut', at('cut'), message, hint, CARDS)];
  }
  const { rarity, units, minutes, tn } = demand;
  const owed = [
    ['rarity', rarity, `is ${rarityName(rarity, ruleset)}`],
    ['units', units, `gives ${counted(units ?? 0, 'unit')}`],
    ['minutes', minutes, `as a ${categoryName(component.category)} component takes ${minutes} minutes`],
    ['tn', tn ?? 0, tn ? `needs TN ${tn}` : 'is no Preparation and needs no roll'],
  ] as const;
  return owed.flatMap(([field, expected, says]) => {
    const actual = component[field];
    if (actual === undefined || expected === null || actual === expected) return [];
    const hint = 'Use what the card gives, leave the figure out, or swap this card with another.';
    const stated = typeof actual === 'string' ? rarityName(actual, ruleset) : actual;
    const error = broken(`wrong-${field}`, at(field), `${card} ${says}, not ${stated}.`, hint, demand.rule);
    return { ...error, expected, actual, ...(field === 'units' && { rule: CARDS, ruling: 'S1' }) };
  });
}

/** Why one more card cannot go to a category, given what the other cards are spent on. */
export function categoryRefusal(
  category: Category,
  others: readonly Category[],
  severalObjects: boolean,
  { charts }: Ruleset,
): Omit<CitedDiagnostic, 'path'> | undefined {
  const taken = others.filter((other) => other === category).length;
  if (category === 'ritual-object') {
    if (severalObjects || taken < charts.limits.objects.value) return undefined;
    const hint = 'Spend this card on something else, unless your Marshal allows several objects.';
    const message = `A spell may spend only ${counted(charts.limits.objects.value, 'card')} on a ritual object.`;
    return { ...broken('too-many-objects', [], message, hint, LIMITS), ruling: 'S9' };
  }
  const most = charts.limits['per-category'].value;
  if (taken < most) return undefined;
  const message = `A spell may have at most ${most} ${categoryName(category)} components.`;
  return broken('too-many-of-category', [], message, 'Spend this card on another category.', LIMITS);
}

function categoryDiagnostics(recipe: Recipe, ruleset: Ruleset): CitedDiagnostic[] {
  const { components, 'several-objects': several = false } = recipe;
  const categories = components.map(({ category }) => category);
  const diagnostics = components.flatMap(({ category, what }, index): CitedDiagnostic[] => {
    const refusal = categoryRefusal(category, categories.slice(0, index), several, ruleset);
    if (refusal) return [{ ...refusal, path: ['components', index, 'category'] }];
    const isSame = (other: Component): boolean =>
      other.category === category && fold(other.what ?? '') === fold(what ?? '');
    if (category !== 'ritual-object' || !what || !components.slice(0, index).some(isSame)) return [];
    const message = `"${what}" fills two slots, and one object can fill only one.`;
    const path = ['components', index, 'what'];
    return [broken('object-used-twice', path, message, 'Name another object.', LIMITS)];
  });
  const [used, least] = [new Set(categories).size, ruleset.charts.limits.categories.value];
  if (used >= least || components.length < HAND_SIZE) return diagnostics;
  const unused = CATEGORIES.filter(({ id }) => !categories.includes(id)).map(({ label }) => label);
  const message = `A spell needs components from ${least} categories, and this one has ${used}.`;
  const hint = `Spend a card on one of these: ${unused.join(', ')}.`;
  return [...diagnostics, broken('too-few-categories', ['components'], message, hint, LIMITS)];
}

export function recipeFindings(recipe: Recipe, ruleset: Ruleset): CitedDiagnostic[] {
  const message = 'The spell has no catalyst, and every spell needs one.';
  const hint = 'Name the object or rite that sets it off as its catalyst. It uses no card.';
  const noCatalyst = broken('no-catalyst', ['catalyst'], message, hint, 'rules/components#the-catalyst');
  return [
    ...handDiagnostics(recipe, ruleset),
    // Where a ruling plays another card, the book's is checked too, so that the book's error stays on record.
    ...recipe.components.flatMap((component, index) =>
      [component.card, component['printed-card']].flatMap((card) =>
        card ? componentDiagnostics({ ...component, card }, index, ruleset) : [],
      ),
    ),
    ...categoryDiagnostics(recipe, ruleset),
    ...(meansNone(recipe.catalyst ?? '') ? [{ ...noCatalyst, ruling: 'S4' }] : []),
  ];
}
