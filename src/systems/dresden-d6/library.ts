/** What other programs import as `spellcraft-compendium/dresden-d6`. */
export type { Ruleset } from './charts.ts';
export { castablePlans, type Goal, type Plan } from './engine/castable.ts';
export {
  focusDifficulty,
  focusSlots,
  enchantedDifficulty,
  potionDifficulty,
  type FocusItem,
  type EnchantedItem,
  type Potion,
} from './engine/items.ts';
export { itemCost, type ItemOfPower } from './engine/item-of-power.ts';
export { mojoCost, type Price, type PriceContext as Library } from './engine/price.ts';
export { chanceOf, formatChance } from './engine/odds.ts';
export type { WildRule } from './notation/dice-and-skills.ts';
export { rollOf, throwPool, type Faces, type Roll } from './engine/roll.ts';
export { spellDifficulty, withoutFocus } from './engine/spell-difficulty.ts';
export type { Spell } from './engine/spell.ts';
export { dresdenD6 as system } from './index.ts';
export { characters } from './kinds/characters.ts';
export { feats } from './kinds/feats.ts';
export { enchantedItems, focusItems, potions } from './kinds/items.ts';
export { itemsOfPower } from './kinds/items-of-power.ts';
export { skills } from './kinds/skills.ts';
export { spells } from './kinds/spells.ts';
export { formatDice, readDice, type Dice } from './notation/dice.ts';
