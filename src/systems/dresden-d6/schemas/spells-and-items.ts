/** The fields of a spell, and of the three things that a wizard crafts. */
import type { z } from 'zod';
import { integer, parsed, choice, type Field } from '../../../model/fields/fields.ts';
import { withControl } from '../../../model/fields/notation.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { optionReader, readFlag, readInteger, foldFigures } from '../../../model/fields/readers.ts';
import { fold } from '../../../model/text/fold.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { readDice, type Dice } from '../notation/dice.ts';
import { saysUnknown, splitDoubt, withDoubt, type Doubtable } from '../notation/doubt.ts';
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

/** An item's printed difficulty, which may be doubted ("10?") or not known at all ("Unknown!"). */
function readListed(typed: string): { value: number | null } & Doubtable {
  if (saysUnknown(typed)) return { value: null, doubted: true };
  const [number, doubt] = splitDoubt(typed);
  return { value: readInteger(number), ...doubt };
}

const difficulty = parsed(
  'The difficulty of making it. Checked if you give it, and computed if you leave it out.',
  readListed,
  [],
  (listed) => (listed.value === null ? 'unknown' : withDoubt(String(listed.value), listed)),
).optional();

const material = proseField('What it is made of.');

export const focusSchema = oncePerRuleset((ruleset: Ruleset) =>
  entryGroup('A Dresden D6 focus item.', {
    elements: elementsField(
      'The elements that it is attuned to. Each after the first takes a slot.',
      ruleset,
    ),
    skills: several(skillField('The skills that it helps.'), /[,;&]|\band\b/i),
    bonus: diceField('The bonus dice that it gives, such as 1D.', readDice, ['1D', '2D']),
    'bonus-to': choice(
      'Whether the bonus goes to the casting "roll" or to the "effect". Left out, the effect.',
      ['effect', 'roll'],
    ).optional(),
    material,
    'gm-modifier': gmModifierField,
    ...wordingFields,
    difficulty,
  }),
);

function readCharges(typed: string): number | 'always on' {
  if (/^(always[ -]on|infinite)$/.test(fold(typed))) return 'always on';
  return readInteger(foldFigures(typed).replace(/ ?charges?$/, ''), { min: 1, max: 999 });
}

export const enchantedSchema = oncePerRuleset((ruleset: Ruleset) => {
  const users = Object.values(ruleset.charts['enchanted-crafting']).filter(({ access }) => access);
  const bands = Object.values(ruleset.charts.complexity);
  return entryGroup('A Dresden D6 enchanted item.', {
    spell: unlessNone(
      `The spell that it holds, in place of dice, shape, range and duration. ${STORED_SPELL_HINT}`,
      readStoredSpell,
    ),
    elements: elementsField('The elements of its effect.', ruleset),
    ...effectFields(ruleset),
    access: rowField('Who can use it: anyone, casters or one person. Left out, casters.', users),
    charges: parsed('How many times a day it can be used, or "always on". Left out, once.', readCharges, [
      '1',
      '3',
      'always on',
    ]).optional(),
    complexity: parsed(
      "The GM's number for how hard it is to build, or a band, which stands for its lowest number.",
      (typed) => (/\d/.test(typed) ? readInteger(typed, { max: 999 }) : rowReader(bands)(typed)),
      rowNames(bands),
      (complexity) => rowName(String(complexity)),
    ).optional(),
    material,
    recharge: proseField('How it regains its charges, if not simply each day.'),
    'gm-modifier': gmModifierField,
    ...wordingFields,
    difficulty,
  });
});

export const potionSchema = oncePerRuleset((ruleset: Ruleset) =>
  entryGroup('A Dresden D6 potion.', {
    spell: unlessNone(
      `The known spell that it bottles, in place of dice, shape, range and duration. ${STORED_SPELL_HINT}`,
      readStoredSpell,
    ),
    ...effectFields(ruleset),
    ...componentFields,
    'gm-modifier': gmModifierField,
    ...wordingFields,
    difficulty: integer(
      'The difficulty of brewing it. Checked if you give it, and computed if you leave it out.',
    ).optional(),
  }),
);

export type FocusEntry = z.output<ReturnType<typeof focusSchema>>;
export type EnchantedEntry = z.output<ReturnType<typeof enchantedSchema>>;
export type PotionEntry = z.output<ReturnType<typeof potionSchema>>;
