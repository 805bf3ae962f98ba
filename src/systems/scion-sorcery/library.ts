/** What other programs import as `spellcraft-compendium/scion-sorcery`. */
import { plainTables } from '../../rules/plain-tables.ts';
import { hubrisRow as ownHubrisRow } from './engine/hubris.ts';
import {
  minimumRelic as ownMinimumRelic,
  prohibitionsOwed as ownProhibitionsOwed,
  talismanSupply as ownTalismanSupply,
} from './engine/ratings.ts';
import { scionSorcery } from './index.ts';
import { sorcerers as ownSorcerers } from './kinds/sorcerers.ts';

export type { Ruleset } from './charts.ts';
export { handOf, hubrisSuccesses, successesOf, type Hand } from './engine/dice.ts';
export { vengeanceChance } from './engine/hubris.ts';
export { clashOfWills } from './engine/ratings.ts';

const edge = plainTables(scionSorcery);

export const system = edge.system;
export const hubrisRow = edge.engine(ownHubrisRow);
export const minimumRelic = edge.engine(ownMinimumRelic);
export const prohibitionsOwed = edge.engine(ownProhibitionsOwed);
export const talismanSupply = edge.engine(ownTalismanSupply);
export const sorcerers = edge.kind(ownSorcerers);
