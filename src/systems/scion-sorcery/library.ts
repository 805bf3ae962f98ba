/** What other programs import as `spellcraft-compendium/scion-sorcery`. */
export { scionSorcery as system } from './index.ts';
export { handOf, hubrisSuccesses, successesOf, type Hand } from './engine/dice.ts';
export { hubrisRow, vengeanceChance } from './engine/hubris.ts';
export { clashOfWills, minimumRelic, prohibitionsOwed, talismanSupply } from './engine/ratings.ts';
export { sorcerers } from './kinds/sorcerers.ts';
