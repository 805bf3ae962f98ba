/** What other programs import as `spellcraft-compendium/witchgates`. */
export type { Ruleset } from './charts.ts';
export { buildFindings, creationPoints, pointsSpent, tierOf, type Build } from './engine/construct.ts';
export { anchorFindings, freeMana, type Investment } from './engine/enchantment.ts';
export { damageOf, potentialSpent, spendingFindings } from './engine/potential.ts';
export type { Purchase, Spending } from './engine/potential.ts';
export { witchgates as system } from './index.ts';
export { constructs } from './kinds/constructs.ts';
export { spells } from './kinds/spells.ts';
