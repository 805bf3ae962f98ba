/** What other programs import as `spellcraft-compendium/dresden-d6`. */
import { plainTables, type OrTables } from '../../rules/plain-tables.ts';
import { castablePlans as ownCastablePlans, type Goal, type Plan } from './engine/castable.ts';
import { enchantedDifficulty as ownEnchantedDifficulty } from './engine/enchanted-item.ts';
import { focusDifficulty as ownFocusDifficulty, focusSlots as ownFocusSlots } from './engine/focus-item.ts';
import type { Resources } from './engine/reductions.ts';
import { mojoCost as ownMojoCost } from './engine/mojo.ts';
import { potionDifficulty as ownPotionDifficulty } from './engine/potion.ts';
import type { PriceContext } from './engine/price.ts';
import { spellDifficulty as ownSpellDifficulty } from './engine/spell-difficulty.ts';
import type { Spell } from './engine/spell.ts';
import { dresdenD6 } from './index.ts';
import { characters as ownCharacters } from './kinds/characters.ts';
import { enchantedItems as ownEnchantedItems } from './kinds/enchanted-items.ts';
import { feats as ownFeats } from './kinds/feats.ts';
import { focusItems as ownFocusItems } from './kinds/focus-items.ts';
import { itemsOfPower as ownItemsOfPower } from './kinds/items-of-power.ts';
import { potions as ownPotions } from './kinds/potions.ts';
import { skills as ownSkills } from './kinds/skills.ts';
import { spells as ownSpells } from './kinds/spells.ts';

export type { Ruleset } from './charts.ts';
export { type Goal, type Plan } from './engine/castable.ts';
export { type EnchantedItem } from './engine/enchanted-item.ts';
export { type FocusItem } from './engine/focus-item.ts';
export { itemCost, type ItemOfPower } from './engine/item-of-power.ts';
export { chanceOf, formatChance, type WildRule } from './engine/odds.ts';
export { type Potion } from './engine/potion.ts';
export type { Price } from './engine/price.ts';
export { rollOf, throwPool, type Faces, type Roll } from './engine/roll.ts';
export { withoutFocus } from './engine/spell-difficulty.ts';
export type { Spell } from './engine/spell.ts';
export { formatDice, readDice, type Dice } from './notation/dice.ts';

/** What prices a spell: `{ ruleset }` or `{ tables }`, and a way to the spells that it stores. */
export type Library = OrTables<PriceContext>;

const edge = plainTables(dresdenD6);

export const system = edge.system;
export const castablePlans = edge.engine(ownCastablePlans) as <Cast extends Spell>(
  spell: Cast,
  goal: Goal,
  resources: Resources,
  library: Library,
  most: number,
) => Plan<Cast>[];
export const enchantedDifficulty = edge.engine(ownEnchantedDifficulty);
export const focusDifficulty = edge.engine(ownFocusDifficulty);
export const focusSlots = edge.engine(ownFocusSlots);
export const mojoCost = edge.engine(ownMojoCost);
export const potionDifficulty = edge.engine(ownPotionDifficulty);
export const spellDifficulty = edge.engine(ownSpellDifficulty);
export const characters = edge.kind(ownCharacters);
export const enchantedItems = edge.kind(ownEnchantedItems);
export const feats = edge.kind(ownFeats);
export const focusItems = edge.kind(ownFocusItems);
export const itemsOfPower = edge.kind(ownItemsOfPower);
export const potions = edge.kind(ownPotions);
export const skills = edge.kind(ownSkills);
export const spells = edge.kind(ownSpells);
