import { optionReader, readInteger } from '../../../model/fields/readers.ts';
import { fold } from '../../../model/text/fold.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import type { EnchantedItem } from '../engine/enchanted-item.ts';
import type { FocusItem } from '../engine/focus-item.ts';
import type { Potion } from '../engine/potion.ts';
import { saysUnknown, splitDoubt, withDoubt, type Doubtable } from '../notation/doubt.ts';
import type { ElementUse } from '../notation/element.ts';
import { rowName, rowReader } from '../notation/row.ts';
import type { Form, Notation } from './form.ts';
import {
  diceField,
  elementsField,
  gmModifierField,
  proseField,
  rowField,
  storedSpellField,
  wordingForm,
  type Wording,
} from './notations.ts';
import { componentForm, effectForm, skillField } from './spell-form.ts';

export interface FocusDesign extends FocusItem, Wording {
  material?: string;
}

export interface EnchantedDesign extends EnchantedItem, Wording {
  elements?: ElementUse[];
  material?: string;
  recharge?: string;
}

export type PotionDesign = Potion & Wording;

/** An item's printed difficulty, which may be doubted ("10?") or not known at all ("Unknown!"). */
export interface Listed extends Doubtable {
  value: number | null;
}

export const listedForm: Form<{ difficulty?: Listed }> = {
  difficulty: {
    description: 'The difficulty of making it. Checked if you give it, and computed if you leave it out.',
    read: (typed) => {
      if (saysUnknown(typed)) return { value: null, doubted: true };
      const [number, doubt] = splitDoubt(typed);
      return { value: readInteger(number), ...doubt };
    },
    write: (listed) => (listed.value === null ? 'unknown' : withDoubt(String(listed.value), listed)),
  },
};

const materialField = proseField('What it is made of.');

export const focusForm = oncePerRuleset((ruleset: Ruleset): Form<FocusDesign> => {
  return {
    elements: elementsField(
      'The elements that it is attuned to. Each after the first takes a slot.',
      ruleset,
    ),
    skills: { ...skillField, description: 'The skills that it helps.', separator: /[,;&]|\band\b/i },
    bonus: { ...diceField('The bonus dice that it gives: 1D or 2D.'), examples: ['1D', '2D'] },
    'bonus-to': {
      description: 'Whether the bonus goes to the casting "roll" or to the "effect". Left out, the effect.',
      read: optionReader(['roll', 'effect'] as const),
      write: String,
      examples: ['effect', 'roll'],
    },
    material: materialField,
    'gm-modifier': gmModifierField,
    ...wordingForm,
  };
});

export function accessRows({ charts }: Ruleset): PricedRow[] {
  return Object.values(charts['enchanted-crafting']).filter(({ access }) => access);
}

const chargesField: Notation<number | 'always on'> = {
  description: 'How many times a day it can be used, or "always on". Left out, once.',
  read: (typed) =>
    /^(always[ -]on|infinite)$/.test(fold(typed))
      ? 'always on'
      : readInteger(fold(typed).replace(/ ?charges?$/, ''), { min: 1, max: 999 }),
  write: String,
  examples: ['1', '3', 'always on'],
};

function complexityField(rows: PricedRow[]): Notation<number | string> {
  const readBand = rowReader(rows);
  return {
    description:
      "The GM's number for how hard it is to build, or a band, which stands for its lowest number.",
    read: (typed) => (/\d/.test(typed) ? readInteger(typed, { max: 999 }) : readBand(typed)),
    write: (complexity) => rowName(String(complexity)),
    examples: rows.map(({ id }) => rowName(id)),
  };
}

export const enchantedForm = oncePerRuleset((ruleset: Ruleset): Form<EnchantedDesign> => {
  return {
    spell: storedSpellField('The spell that it holds, in place of dice, shape, range and duration.'),
    elements: elementsField('The elements of its effect.', ruleset),
    ...effectForm(ruleset),
    access: rowField(
      'Who can use it: anyone, casters or one person. Left out, casters.',
      accessRows(ruleset),
    ),
    charges: chargesField,
    complexity: complexityField(Object.values(ruleset.charts.complexity)),
    material: materialField,
    recharge: proseField('How it regains its charges, if not simply each day.'),
    'gm-modifier': gmModifierField,
    ...wordingForm,
  };
});

export const potionForm = oncePerRuleset((ruleset: Ruleset): Form<PotionDesign> => {
  return {
    spell: storedSpellField('The known spell that it bottles, in place of dice, shape, range and duration.'),
    ...effectForm(ruleset),
    ...componentForm,
    'gm-modifier': gmModifierField,
    ...wordingForm,
  };
});
