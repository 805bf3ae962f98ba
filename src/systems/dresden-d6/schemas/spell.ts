import type { z } from 'zod';
import { integer, parsed, type Field } from '../../../model/fields/fields.ts';
import { withControl } from '../../../model/fields/notation.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { optionReader, readFlag, readInteger } from '../../../model/fields/readers.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { readDice, type Dice } from '../notation/dice.ts';
import { betweenRows, COMMA, divinationRows, rowName, rowNames, rowReader } from '../notation/term.ts';
import {
  componentField,
  componentFields,
  diceField,
  effectFields,
  elementsField,
  entryGroup,
  gmModifierField,
  proseField,
  readStoredSpell,
  rowField,
  several,
  skillField,
  STORED_SPELL_HINT,
  termsField,
  unlessNone,
  wordingFields,
} from './fields.ts';

const figure = (description: string): z.ZodOptional<Field<number>> => integer(description).optional();

const VEILS = [
  { id: 'yes', label: 'Veil' },
  { id: 'see-through', label: 'See-through veil' },
];

/** A count of 0 is the same as leaving it out. */
function countField(description: string): z.ZodOptional<z.ZodType<number | undefined>> {
  const bounds = { max: 999 };
  return withControl(
    unlessNone(description, (typed) => readInteger(typed, bounds) || undefined),
    { type: 'number', ...bounds },
  );
}

/** "No" is the same as leaving it out. */
function switchField(description: string): z.ZodOptional<z.ZodType<true | undefined>> {
  const field = unlessNone(
    description,
    (typed) => readFlag(typed) || undefined,
    ['yes', 'no'],
    (isOn) => (isOn ? 'yes' : 'no'),
  );
  return withControl(field, { type: 'flag' });
}

function readWholeDice(typed: string): Dice {
  const dice = readDice(typed);
  if (dice.pips > 0)
    throw new ReadError(`"${typed}" has pips, but aim is bought in whole dice.`, `Write ${dice.dice}D.`);
  return dice;
}

/** The fields that set a spell's difficulty. */
export const pricingFields = oncePerRuleset((ruleset: Ruleset) => {
  const { charts } = ruleset;
  const objects = Object.values(charts.objects).filter(
    ({ id }) => id !== 'quantity' && id !== 'believability',
  );
  const links = Object.values(charts['symbolic-links']);
  return {
    skill: skillField('The Magic Manipulation skill that casts it. A question mark shows doubt.').optional(),
    ...effectFields(ruleset),
    ...componentFields,
    focus: componentField(
      'focus',
      'The focus item: its name, "yes", or an id such as focus-items/harrys-staff.',
    ),
    ritual: termsField(
      'The rites, with head counts: chanters 3, simple altar, hours of casting, circle.',
      Object.values(charts.rituals),
    ),
    'symbolic-links': several(
      parsed(
        'Links to the target: piece of person, possession, effigy, true name.',
        rowReader(links),
        rowNames(links),
        rowName,
      ),
      betweenRows(links),
    ),
    relationship: rowField(
      'How well the caster knows the target, where the GM calls for it.',
      Object.values(charts.relationship),
    ),
    veil: withControl(
      unlessNone(
        '"yes" for a veil, or "see-through" for one that those inside can look out of freely.',
        optionReader<'yes' | 'see-through'>([{ id: 'yes', aliases: ['true'] }, 'see-through']),
        ['yes', 'see-through'],
      ),
      { type: 'choice', options: VEILS },
    ),
    enchantment: rowField(
      'How hard the deception is on the enchantment chart. It sets a minimum.',
      Object.values(charts.enchantments),
    ),
    divination: termsField(
      'In place of dice, what is divined: scrying, future 20, surface thoughts.',
      divinationRows(ruleset),
    ),
    object: rowField('What is conjured.', objects),
    scale: rowField('The size of what is conjured.', Object.values(charts.scale)),
    quantity: countField('How many objects or creatures are conjured.'),
    believability: countField(
      'For a conjured thing that must pass as real: the difficulty of seeing through it.',
    ),
    wardflame: switchField('"yes" if the ward is linked to a wardflame.'),
    'warning-links': countField('How many symbolic links warn the caster of intruders.'),
    landmines: several(
      parsed(`Each spell that a breach of the ward sets off. ${STORED_SPELL_HINT}`, readStoredSpell),
      COMMA,
    ),
    'landmine-aim': diceField(
      "Dice of targeting for a landmine, above the stored spell's own.",
      readWholeDice,
    ),
    conditions: countField('How many simple conditions make the ward or veil selective.'),
    'gm-modifier': gmModifierField,
  };
});

export const spellSchema = oncePerRuleset((ruleset: Ruleset) => {
  const { skill, ...pricing } = pricingFields(ruleset);
  return entryGroup('A Dresden D6 spell.', {
    skill: skill.unwrap(),
    elements: elementsField('The elements that it uses.', ruleset),
    cantrip: switchField(
      '"yes" for a very minor effect: it has no dice, states its "difficulty" and costs no Mojo.',
    ),
    ...pricing,
    ...wordingFields,
    preparation: proseField('How the ritual is prepared and performed, in words.'),
    difficulty: figure('The difficulty. Checked if you give it, and computed if you leave it out.'),
    mojo: figure('The Mojo cost. Checked if you give it, and computed if you leave it out.'),
    'difficulty-without-focus': figure('A second difficulty to check: that of casting without the focus.'),
    'mojo-without-focus': figure('A second Mojo cost to check: that of casting without the focus.'),
    'difficulty-with-focus': figure('Where "difficulty" is the figure without the focus: the one with it.'),
    'mojo-with-focus': figure('Where "mojo" is the cost without the focus: the one with it.'),
  });
});

export type SpellEntry = z.output<ReturnType<typeof spellSchema>>;

export type PricingField = keyof ReturnType<typeof pricingFields>;
