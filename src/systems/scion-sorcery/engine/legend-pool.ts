import { numberIn, rowOf, type Tables } from '../../../core/table.ts';
import { talismanSupply } from './ratings.ts';
import type { Play, Sheet, Sorcerer } from './sorcerer.ts';

export function capacityOf(sheet: Sheet, tables: Tables): number {
  return sheet.source === 'talisman' ? talismanSupply(sheet, tables).total : (sheet.capacity ?? sheet.legend);
}

export function injuryPoints(injuries: number, tables: Tables): number {
  return injuries * numberIn(rowOf(tables, 'uses', 'suspend'), 'imbue');
}

export function imbuedPoints(play: Play, tables: Tables): number {
  return play.imbued.reduce((sum, { points }) => sum + points, injuryPoints(play.injuries, tables));
}

/** The most that can be free at once, since imbued points keep their place in the pool. */
export function roomOf({ sheet, play }: Sorcerer, tables: Tables): number {
  return Math.max(0, capacityOf(sheet, tables) - imbuedPoints(play, tables));
}

/** The points in the pool, whether or not the sorcerer can reach them. */
export function pointsOf(sorcerer: Sorcerer, tables: Tables): number {
  return Math.min(sorcerer.play.points ?? Infinity, roomOf(sorcerer, tables));
}

export function isCutOff({ sheet, play }: Sorcerer): boolean {
  return sheet.source === 'talisman' && play.talismanLost;
}

export function spendablePoints(sorcerer: Sorcerer, tables: Tables): number {
  return isCutOff(sorcerer) ? 0 : pointsOf(sorcerer, tables);
}
