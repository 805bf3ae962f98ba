/** What other programs import as `spellcraft-compendium/spellchamy`. */
import { plainTables } from '../../rules/plain-tables.ts';
import { castingChances as ownCastingChances, castingStage as ownCastingStage } from './engine/casting.ts';
import { shoppingList as ownShoppingList } from './engine/components.ts';
import { handChance as ownHandChance } from './engine/hand-odds.ts';
import { handOf as ownHandOf } from './engine/hands.ts';
import { qualifyingKeeps as ownQualifyingKeeps } from './engine/keeps.ts';
import { recipeFindings as ownRecipeFindings } from './engine/recipe.ts';
import { research as ownResearch } from './engine/research.ts';
import { spellchamy } from './index.ts';
import { spells as ownSpells } from './kinds/spells.ts';

export type { Ruleset } from './charts.ts';
export { drawCards, readCards, type Card } from './engine/cards.ts';
export { fraction, type Chance } from './engine/chance.ts';
export { type Slot } from './engine/components.ts';
export { bustChance, readPool, successChance, type Pool } from './engine/dice.ts';
export { type Keep } from './engine/keeps.ts';
export { type Recipe } from './engine/recipe.ts';
export { type Attempt, type Research } from './engine/research.ts';

const edge = plainTables(spellchamy);

export const system = edge.system;
export const castingChances = edge.engine(ownCastingChances);
export const castingStage = edge.engine(ownCastingStage);
export const shoppingList = edge.engine(ownShoppingList);
export const handChance = edge.engine(ownHandChance);
export const handOf = edge.engine(ownHandOf);
export const qualifyingKeeps = edge.engine(ownQualifyingKeeps);
export const recipeFindings = edge.engine(ownRecipeFindings);
export const research = edge.engine(ownResearch);
export const spells = edge.kind(ownSpells);
