import { ReadError } from '../../../model/fields/read-error.ts';
import { optionReader, readFlag } from '../../../model/fields/readers.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import type { PrintedFigures } from '../engine/spell-figures.ts';
import type { Effect, Spell } from '../engine/spell.ts';
import { readDice, type Dice } from '../notation/dice.ts';
import { formatDuration, readDuration } from '../notation/duration.ts';
import type { ElementUse } from '../notation/element.ts';
import { formatRange, readRange } from '../notation/range.ts';
import { rowReader } from '../notation/row.ts';
import { formatSkill, readSkill, SKILLS, type Skill } from '../notation/skill.ts';
import { readStoredSpell } from '../notation/stored-spell.ts';
import { betweenRows, COMMA, divinationRows, shapeRows } from '../notation/term.ts';
import type { Form, Notation } from './form.ts';
import {
  componentField,
  countField,
  diceField,
  elementsField,
  gmModifierField,
  numberField,
  proseField,
  rowField,
  storedSpellField,
  termsField,
  unlessNone,
  wordingForm,
  type Wording,
} from './notations.ts';

export interface SpellDesign extends Spell, Wording {
  skill: Skill;
  elements?: ElementUse[];
  preparation?: string;
}

export const skillField: Notation<Skill> = {
  description: 'The Magic Manipulation skill that casts it. A question mark shows doubt.',
  read: readSkill,
  write: formatSkill,
  examples: SKILLS.map(({ label }) => label),
};

export function effectForm(ruleset: Ruleset): Form<Effect> {
  return {
    dice: diceField(
      "The dice of effect that it buys: damage, protection or a bonus. Leave out a beam's own dice.",
    ),
    shape: termsField(
      'Beams and shapes: cone, explosive, fine beam, area 4, dome 3, wall 6x2, split 2.',
      shapeRows(ruleset),
    ),
    shield: termsField(
      'For a defence: simple shield, ablative, personal armour, protected targets 3.',
      Object.values(ruleset.charts.shields),
    ),
    range: {
      description:
        'Self, touch, inches (9"), extra inches (+4") or a distance (5 km). Left out, an inch for each die.',
      read: unlessNone((typed) => readRange(typed, ruleset)),
      write: (range) => formatRange(range, ruleset),
      examples: ['self', 'touch', '8"', '+4"', '50 m', '5 km'],
    },
    duration: {
      description:
        'How long it lasts: 2 rounds, 1 minute, permanent. Left out, an instant; for a ward, until sunrise.',
      read: readDuration,
      write: formatDuration,
      examples: ['instant', '2 rounds', '1 minute', '1 hour', '1 day', 'permanent', 'until sunrise'],
    },
  };
}

export const componentForm = {
  vocal: componentField('vocal', 'The words to speak, or "yes". Left out or "none", it needs no voice.'),
  gestures: componentField(
    'gestures',
    'The movement to make, or "yes". Left out or "none", it needs no gesture.',
  ),
  material: componentField('material', 'What is used up, or "yes". Left out or "none", nothing is.'),
};

const readVeil = optionReader<'yes' | 'see-through'>([{ id: 'yes', aliases: ['true'] }, 'see-through']);

function readWholeDice(typed: string): Dice {
  const dice = readDice(typed);
  if (dice.pips > 0)
    throw new ReadError(`"${typed}" has pips, but aim is bought in whole dice.`, `Write ${dice.dice}D.`);
  return dice;
}

export function objectRows({ charts }: Ruleset): PricedRow[] {
  return Object.values(charts.objects).filter(({ id }) => id !== 'quantity' && id !== 'believability');
}

/** The fields that set a spell's difficulty. */
export const pricingForm = oncePerRuleset((ruleset: Ruleset): Form<Spell> => {
  const { charts } = ruleset;
  return {
    skill: skillField,
    ...effectForm(ruleset),
    ...componentForm,
    focus: componentField(
      'focus',
      'The focus item: its name, "yes", or an id such as focus-items/harrys-staff.',
    ),
    ritual: termsField(
      'The rites, with head counts: chanters 3, simple altar, hours of casting, circle.',
      Object.values(charts.rituals),
    ),
    'symbolic-links': {
      ...rowField(
        'Links to the target: piece of person, possession, effigy, true name.',
        Object.values(charts['symbolic-links']),
      ),
      read: rowReader(Object.values(charts['symbolic-links'])),
      separator: betweenRows(Object.values(charts['symbolic-links'])),
    },
    relationship: rowField(
      'How well the caster knows the target, where the GM calls for it.',
      Object.values(charts.relationship),
    ),
    veil: {
      description: '"yes" for a veil, or "see-through" for one that those inside can look out of freely.',
      read: unlessNone(readVeil),
      write: String,
      examples: ['yes', 'see-through'],
    },
    enchantment: rowField(
      'How hard the deception is on the enchantment chart. It sets a minimum.',
      Object.values(charts.enchantments),
    ),
    divination: termsField(
      'In place of dice, what is divined: scrying, future 20, surface thoughts.',
      divinationRows(ruleset),
    ),
    object: rowField('What is conjured.', objectRows(ruleset)),
    scale: rowField('The size of what is conjured.', Object.values(charts.scale)),
    quantity: countField('How many objects or creatures are conjured.'),
    believability: countField(
      'For a conjured thing that must pass as real: the difficulty of seeing through it.',
    ),
    wardflame: {
      description: '"yes" if the ward is linked to a wardflame.',
      read: (typed) => readFlag(typed) || undefined,
      write: () => 'yes',
      examples: ['yes', 'no'],
    },
    'warning-links': countField('How many symbolic links warn the caster of intruders.'),
    landmines: {
      ...storedSpellField('Each spell that a breach of the ward sets off.'),
      read: readStoredSpell,
      separator: COMMA,
    },
    'landmine-aim': {
      ...diceField("Dice of targeting for a landmine, above the stored spell's own."),
      read: unlessNone(readWholeDice),
    },
    conditions: countField('How many simple conditions make the ward or veil selective.'),
    'gm-modifier': gmModifierField,
  };
});

export const spellForm = oncePerRuleset((ruleset: Ruleset): Form<SpellDesign> => {
  const { skill, ...pricing } = pricingForm(ruleset);
  return {
    skill: { ...skill, required: true },
    elements: elementsField('The elements that it uses.', ruleset),
    ...pricing,
    ...wordingForm,
    preparation: proseField('How the ritual is prepared and performed, in words.'),
  };
});

export const printedSpellForm: Form<PrintedFigures> = {
  difficulty: numberField('The difficulty. Checked if you give it, and computed if you leave it out.'),
  mojo: numberField('The Mojo cost. Checked if you give it, and computed if you leave it out.'),
  'difficulty-without-focus': numberField('A second difficulty to check: that of casting without the focus.'),
  'mojo-without-focus': numberField('A second Mojo cost to check: that of casting without the focus.'),
  'difficulty-with-focus': numberField(
    'Where "difficulty" is the figure without the focus: the one with it.',
  ),
  'mojo-with-focus': numberField('Where "mojo" is the cost without the focus: the one with it.'),
};
