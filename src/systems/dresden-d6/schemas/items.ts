import type { z } from 'zod';
import { choice, integer, parsed } from '../../../model/fields/fields.ts';
import { foldFigures, readInteger } from '../../../model/fields/readers.ts';
import { fold } from '../../../model/text/fold.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { readDice } from '../notation/dice.ts';
import { saysUnknown, splitDoubt, withDoubt, type Doubtable } from '../notation/doubt.ts';
import { rowName, rowNames, rowReader } from '../notation/term.ts';
import {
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
  unlessNone,
  wordingFields,
} from './fields.ts';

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
