/** What each designer makes: its form, where it starts, and the engine that prices it. */
import type { Problem } from '../../../model/diagnostic.ts';
import type { Ruleset } from '../charts.ts';
import { enchantedDifficulty, enchantedProblems } from '../engine/enchanted-item.ts';
import { focusDifficulty } from '../engine/focus-item.ts';
import { mojoCost } from '../engine/mojo.ts';
import { potionDifficulty, potionProblems } from '../engine/potion.ts';
import type { Library, Price } from '../engine/price.ts';
import { spellDifficulty } from '../engine/spell-difficulty.ts';
import { spellProblems } from '../engine/spell-problems.ts';
import type { Draft, Form } from './form.ts';
import {
  enchantedForm,
  focusForm,
  potionForm,
  type EnchantedDesign,
  type FocusDesign,
  type PotionDesign,
} from './item-forms.ts';
import { spellForm, type SpellDesign } from './spell-form.ts';

export interface Blueprint<Design> {
  kind: string;
  noun: string;
  form(ruleset: Ruleset): Form<Design>;
  /** What a designer shows when its link holds no design. It also fills any required field. */
  start: Draft;
  price(design: Design, library: Library): Price;
  problems(design: Design, ruleset: Ruleset): Problem[];
  /** Further figures for the file, beside the difficulty. */
  figures?(difficulty: number, ruleset: Ruleset): Record<string, number>;
}

export const spellBlueprint: Blueprint<SpellDesign> = {
  kind: 'spells',
  noun: 'spell',
  form: spellForm,
  start: { skill: ['Evocation'], dice: ['4D'] },
  price: spellDifficulty,
  problems: spellProblems,
  figures: (difficulty, ruleset) => ({ mojo: mojoCost(difficulty, ruleset).total }),
};

export const focusBlueprint: Blueprint<FocusDesign> = {
  kind: 'focus-items',
  noun: 'focus item',
  form: focusForm,
  start: { skills: ['Evocation'], bonus: ['1D'] },
  price: (item, { ruleset }) => focusDifficulty(item, ruleset),
  problems: () => [],
};

export const enchantedBlueprint: Blueprint<EnchantedDesign> = {
  kind: 'enchanted-items',
  noun: 'enchanted item',
  form: enchantedForm,
  start: { dice: ['4D'], complexity: ['simple'] },
  price: enchantedDifficulty,
  problems: enchantedProblems,
};

export const potionBlueprint: Blueprint<PotionDesign> = {
  kind: 'potions',
  noun: 'potion',
  form: potionForm,
  start: { dice: ['4D'], range: ['Self'], duration: ['1 minute'] },
  price: potionDifficulty,
  problems: potionProblems,
};
