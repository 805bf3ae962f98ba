import type { z } from 'zod';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { flag, group, integer, list, parsed, prose, text, choice } from '../../model/fields/fields.ts';
import { oncePerRuleset } from '../../rules/ruleset.ts';
import type { Ruleset } from './charts.ts';
import { SUITS, cardName, readCard, readSuit } from './engine/cards.ts';
import { CATEGORIES } from './engine/components.ts';
import { poolLabel, readPool } from './engine/dice.ts';

const CHECKED = 'Computed when left out, checked when given.';
const TN = { min: 1, max: 99 };

export const categoryField = choice('Which of the five categories it belongs to.', CATEGORIES);

export const spellSchema = oncePerRuleset(({ charts }: Ruleset) => {
  const component = group('One kept card, and what it is spent on.', {
    card: parsed('The card: "9 of clubs", "9C" or "Joker".', readCard, ['9 of clubs', 'Joker'], cardName),
    'printed-card': parsed('The book’s card, where a ruling replaces it.', readCard, [], cardName).optional(),
    cut: parsed('For a Joker: the suit that was cut for it.', readSuit, SUITS).optional(),
    category: categoryField,
    what: text('What the caster must get or do.').optional(),
    skill: text('For a Preparation: the skill that is rolled.').optional(),
    rarity: choice(`Its rarity. ${CHECKED}`, Object.values(charts.rarity)).optional(),
    units: integer(`How many ounces, increments or rolls. ${CHECKED}`, { min: 1, max: 99 }).optional(),
    minutes: integer(`For Time: how long it takes. ${CHECKED}`).optional(),
    tn: integer(`For a Preparation: its TN, raises included. ${CHECKED}`, TN).optional(),
  });
  return group('A researched Spellchamy spell.', {
    ...entryFields,
    effect: prose('What the spell does.').optional(),
    'minimum-hand': choice('The least poker hand that the Marshal asked for.', Object.values(charts.hands)),
    components: list('The five kept cards, each with its component.', component),
    catalyst: text('The object or rite that sets the spell off. It uses no card.').optional(),
    'several-objects': flag('The Marshal allows more than one ritual object (ruling S9).').optional(),
    'research-roll': integer('The Occult roll, with its modifiers. Left out, it had no raises.').optional(),
    'research-tn': integer('The TN of that roll, if it was not the usual one (ruling S5).', TN).optional(),
    'research-time': text('How long it takes to research or study, as the Marshal set it.').optional(),
    'casting-tn': integer('The TN of the Practitioner roll, as the Marshal set it.', TN).optional(),
    investment: parsed('The dice of Wind that casting costs.', (typed) => poolLabel(readPool(typed)), [
      '1d4',
    ]).optional(),
    duration: text('How long it lasts, as the Marshal set it.').optional(),
    reliability: integer(`The number to roll at or under on a d20. ${CHECKED}`).optional(),
    dollars: integer(`The price of its materials. ${CHECKED}`).optional(),
    minutes: integer(`The minutes of its Time components. ${CHECKED}`, { max: 99_999 }).optional(),
    rolls: integer(`The number of its Preparation rolls. ${CHECKED}`).optional(),
    ritual: prose('How it is performed, step by step.').optional(),
  });
});

export type Spell = z.output<ReturnType<typeof spellSchema>>;
