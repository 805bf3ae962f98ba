/** What other programs import as `spellcraft-compendium/witchgates`. */
import { plainTables } from '../../rules/plain-tables.ts';
import {
  buildFindings as ownBuildFindings,
  creationPoints as ownCreationPoints,
  pointsSpent as ownPointsSpent,
  tierOf as ownTierOf,
} from './engine/construct.ts';
import { anchorFindings as ownAnchorFindings, freeMana as ownFreeMana } from './engine/enchantment.ts';
import {
  damageOf as ownDamageOf,
  potentialSpent as ownPotentialSpent,
  spendingFindings as ownSpendingFindings,
} from './engine/potential.ts';
import { witchgates } from './index.ts';
import { constructs as ownConstructs } from './kinds/constructs.ts';
import { spells as ownSpells } from './kinds/spells.ts';

export type { Ruleset } from './charts.ts';
export { type Build } from './engine/construct.ts';
export { type Investment } from './engine/enchantment.ts';
export { type Purchase, type Spending } from './engine/potential.ts';

const edge = plainTables(witchgates);

export const system = edge.system;
export const buildFindings = edge.engine(ownBuildFindings);
export const creationPoints = edge.engine(ownCreationPoints);
export const pointsSpent = edge.engine(ownPointsSpent);
export const tierOf = edge.engine(ownTierOf);
export const anchorFindings = edge.engine(ownAnchorFindings);
export const freeMana = edge.engine(ownFreeMana);
export const damageOf = edge.engine(ownDamageOf);
export const potentialSpent = edge.engine(ownPotentialSpent);
export const spendingFindings = edge.engine(ownSpendingFindings);
export const constructs = edge.kind(ownConstructs);
export const spells = edge.kind(ownSpells);
