/** What other programs import as `spellcraft-compendium/spellchamy`. */
export type { Ruleset } from './charts.ts';
export { drawCards, readCards, type Card } from './engine/cards.ts';
export { castingChances, castingStage } from './engine/casting.ts';
export { shoppingList, type Slot } from './engine/components.ts';
export { bustChance, fraction, readPool, successChance, type Chance, type Pool } from './engine/dice.ts';
export { handChance } from './engine/hand-odds.ts';
export { handOf, qualifyingKeeps, type Keep } from './engine/hands.ts';
export { recipeFindings, type Recipe } from './engine/recipe.ts';
export { research, type Attempt, type Research } from './engine/research.ts';
export { spellchamy as system } from './index.ts';
export { spells } from './kinds.ts';
