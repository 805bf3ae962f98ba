/** What other programs import as `spellcraft-compendium/dresden-fate`. */
export type { Ruleset } from './charts.ts';
export type { Answer } from './engine/answer.ts';
export type { Bonus } from './engine/bonus.ts';
export { buildBreaches, pointsLeft, sponsoredCost, type Build } from './engine/refinement.ts';
export { craftable, drinkPotion } from './engine/crafting.ts';
export { evothaumBonuses } from './engine/evothaum.ts';
export { forcedMovement, type Push } from './engine/forced-movement.ts';
export { pyramidOf, type Tier } from './engine/pyramid.ts';
export { freeSpell, spellAllowed } from './engine/spell-limits.ts';
export { throughBlock, type BlockedSpell } from './engine/through-block.ts';
export { dresdenFate as system } from './index.ts';
export { casters } from './kinds.ts';
