/** What other programs import as `spellcraft-compendium/witchgates`. */
export type { Ruleset } from './charts.ts';
export { buildFindings, creationPoints, pointsSpent, tierOf, type Build } from './engine/construct.ts';
export { anchorFindings, freeMana, type Investment } from './engine/enchantment.ts';
export {
  damageOf,
  potentialSpent,
  spendingFindings,
  type Purchase,
  type Spending,
} from './engine/potential.ts';
export { witchgates as system } from './index.ts';
export { constructs, spells } from './kinds.ts';
