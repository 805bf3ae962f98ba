/** What other programs import as `spellcraft-compendium/scion-sorcery`. */
export type { Ruleset } from './charts.ts';
export { handOf, hubrisSuccesses, successesOf, type Hand } from './engine/dice.ts';
export { hubrisRow, vengeanceChance } from './engine/hubris.ts';
export { minimumRelic, prohibitionsOwed, talismanSupply, clashOfWills } from './engine/ratings.ts';
export { scionSorcery as system } from './index.ts';
export { sorcerers } from './kinds.ts';
