import * as z from 'zod/mini';
import type { Designer, FormDiagnostic } from '../../../compiler/design.ts';
import type { Draft } from '../../../model/design-link.ts';
import { errorAt } from '../../../model/diagnostic.ts';
import { Refusal } from '../../../model/fields/read-error.ts';
import type { Ruleset } from '../charts.ts';
import {
  DECK,
  SUITS,
  duplicateMessage,
  firstDuplicate,
  type Card,
  HAND_SIZE,
  MOST_CARDS_DRAWN,
} from '../engine/cards.ts';
import { CATEGORIES } from '../engine/components.ts';
import { cardsToDraw, research } from '../engine/research.ts';
import type { Spell } from '../schemas.ts';
import { spells } from '../kinds.ts';
import { count, dice, pool } from './caster.ts';

const card = z.enum(DECK);

/** A kept card, which may not have been given a category yet. */
const keptSchema = z.object({
  card,
  cut: z.optional(z.enum(SUITS)),
  category: z.optional(z.enum(CATEGORIES.map(({ id }) => id))),
  what: z.optional(z.string()),
  skill: z.optional(z.string()),
  units: z.optional(count),
});

/** One spell's research. It also holds the entry's other fields, which the editor reads by the kind's own schema. */
const fields = z.looseObject({
  name: z.string(),
  'minimum-hand': z.string(),
  occult: pool,
  attempt: z.object({
    dice,
    tn: count,
    helped: count,
    hindered: count,
    assistantBust: z.boolean(),
    versions: count,
    bonusCards: count,
  }),
  drawn: z.array(card).check(
    z.maxLength(MOST_CARDS_DRAWN),
    z.refine((cards) => firstDuplicate(cards) < 0),
  ),
  components: z.array(keptSchema).check(z.refine(({ length }) => length === 0 || length === HAND_SIZE)),
  /** What was typed for cards that are not kept now. */
  unkept: z.optional(z.array(keptSchema)),
  'several-objects': z.optional(z.boolean()),
});

export type Kept = z.infer<typeof keptSchema>;
export type Notes = z.infer<typeof fields>;

export function notesSchema({ charts }: Ruleset): z.ZodMiniType<Notes> {
  return z.extend(fields, { 'minimum-hand': z.enum(Object.keys(charts.hands)) });
}

export function blankNotes({ charts }: Ruleset): Notes {
  const tn = charts.research.tn.value;
  return {
    name: '',
    'minimum-hand': 'pair',
    occult: { count: 3, sides: 8 },
    attempt: { dice: [], tn, helped: 0, hindered: 0, assistantBust: false, versions: 0, bonusCards: 0 },
    drawn: [],
    components: [],
  };
}

/** Notes from a spell entry's fields, as a link carries them. The store checks the result. */
export function notesFromEntry(entry: Partial<Spell>, blank: Notes): unknown {
  const { components = [], 'research-roll': roll, 'research-tn': tn = blank.attempt.tn } = entry;
  const attempt = { ...blank.attempt, tn, dice: roll ? [roll] : [] };
  return { ...blank, ...entry, attempt, drawn: components.map(({ card }) => card) };
}

/** The cards drawn, and some more. It refuses a card that the deck no longer holds. */
export function withMore(drawn: readonly Card[], more: readonly Card[]): Card[] {
  const cards = [...drawn, ...more];
  const duplicate = cards[firstDuplicate(cards)];
  if (duplicate) throw new Refusal(duplicateMessage(duplicate));
  if (cards.length > MOST_CARDS_DRAWN) throw new Refusal(`The tool takes at most ${MOST_CARDS_DRAWN} cards.`);
  return cards;
}

/** The kept five stay only while all of them are still among the cards drawn. */
export function withDrawn(notes: Notes, drawn: Card[]): Notes {
  const among = (cards: Card[], card: Card): number => cards.filter((each) => each === card).length;
  const kept = notes.components.map(({ card }) => card);
  const isIntact = kept.every((card) => among(kept, card) <= among(drawn, card));
  return { ...(isIntact ? notes : withKeep(notes, [])), drawn };
}

/** A card that has ever been kept comes back with what it was spent on. */
export function withKeep(notes: Notes, cards: Card[]): Notes {
  const earlier = [...notes.components, ...(notes.unkept ?? [])];
  const components = cards.map((card) => {
    const index = earlier.findIndex((kept) => kept.card === card);
    return (index >= 0 && earlier.splice(index, 1)[0]) || { card };
  });
  return { ...notes, components, unkept: earlier.filter((kept) => Object.keys(kept).length > 1) };
}

/** Two components exchange their cards, and keep all else. */
export function withSwap(notes: Notes, one: number, other: number): Notes {
  const components = notes.components.map((kept, index) => {
    const partner = notes.components[index === one ? other : index === other ? one : index] ?? kept;
    return { ...kept, card: partner.card, cut: partner.cut };
  });
  return { ...notes, components };
}

/** Each of five cards has a category. */
export function isRecipe({ components }: Notes): boolean {
  return components.filter(({ category }) => category).length === HAND_SIZE;
}

/** With no roll, a spell has had no raises. */
export function cardsEarned({ attempt }: Notes, ruleset: Ruleset): number {
  const result = research(attempt, ruleset);
  return cardsToDraw(result?.outcome === 'success' ? result.raises : 0, attempt.bonusCards, ruleset).total;
}

/** An entry holds only the five cards that were kept, so the check cannot see this. */
export function overdrawn(notes: Notes, ruleset: Ruleset): FormDiagnostic[] {
  const [drawn, earned] = [notes.drawn.length, cardsEarned(notes, ruleset)];
  if (drawn <= earned) return [];
  const message = `${drawn} cards are drawn, and the research earns ${earned}. Take some back, or enter the roll and bonus cards that earned them.`;
  const error = errorAt(['components'], 'too-many-cards', message);
  return [{ ...error, rule: 'rules/research#the-draw', ruling: 'S6' }];
}

function derive(draft: Draft, ruleset: Ruleset): Draft {
  const notes = draft as Notes;
  const result = research(notes.attempt, ruleset);
  const { tn } = notes.attempt;
  return {
    'research-roll': result?.outcome === 'success' ? result.roll.total : undefined,
    'research-tn': tn === ruleset.charts.research.tn.value ? undefined : tn,
    // Saved notes may have 0 for a TN that is not set.
    'casting-tn': notes['casting-tn'] || undefined,
    'several-objects': notes['several-objects'] || undefined,
    components: notes.components.map((kept) =>
      kept.category === 'preparation' ? kept : { ...kept, skill: undefined },
    ),
  };
}

export const researcher: Designer<Spell, Ruleset> = {
  system: 'spellchamy',
  kind: spells,
  figures: ['reliability', 'dollars', 'minutes', 'rolls'],
  labels: { 'casting-tn': 'Casting TN', ritual: 'The ritual' },
  derive,
};
