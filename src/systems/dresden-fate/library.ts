/** What other programs import as `spellcraft-compendium/dresden-fate`. */
import { plainTables } from '../../rules/plain-tables.ts';
import { buildBreaches as ownBuildBreaches } from './engine/build-breaches.ts';
import { craftable as ownCraftable, drinkPotion as ownDrinkPotion } from './engine/crafting.ts';
import { forcedMovement as ownForcedMovement } from './engine/forced-movement.ts';
import { pointsLeft as ownPointsLeft, sponsoredCost as ownSponsoredCost } from './engine/refinement.ts';
import { freeSpell as ownFreeSpell, spellAllowed as ownSpellAllowed } from './engine/spell-limits.ts';
import { dresdenFate } from './index.ts';
import { casters as ownCasters } from './kinds/casters.ts';

export type { Ruleset } from './charts.ts';
export type { Answer } from './engine/answer.ts';
export type { Bonus } from './engine/bonus.ts';
export type { Build } from './engine/build.ts';
export { evothaumBonuses } from './engine/evothaum.ts';
export { type Push } from './engine/forced-movement.ts';
export { pyramidOf, type Tier } from './engine/pyramid.ts';
export { throughBlock, type BlockedSpell } from './engine/through-block.ts';

const edge = plainTables(dresdenFate);

export const system = edge.system;
export const buildBreaches = edge.engine(ownBuildBreaches);
export const craftable = edge.engine(ownCraftable);
export const drinkPotion = edge.engine(ownDrinkPotion);
export const forcedMovement = edge.engine(ownForcedMovement);
export const pointsLeft = edge.engine(ownPointsLeft);
export const sponsoredCost = edge.engine(ownSponsoredCost);
export const freeSpell = edge.engine(ownFreeSpell);
export const spellAllowed = edge.engine(ownSpellAllowed);
export const casters = edge.kind(ownCasters);
