import type { Ruleset } from '../charts.ts';
import { talismanSupply } from '../engine/ratings.ts';
import type { Play, Sheet, Sorcerer } from './sorcerer.ts';

export function capacityOf(sheet: Sheet, ruleset: Ruleset): number {
  return sheet.source === 'talisman'
    ? talismanSupply(sheet, ruleset).total
    : (sheet.capacity ?? sheet.legend);
}

export function imbuedPoints({ imbued, injuries }: Play, { charts }: Ruleset): number {
  return imbued.reduce((sum, { points }) => sum + points, injuries * charts.uses.suspend.imbue);
}

/** The most that can be free at once, since imbued points keep their place in the pool. */
export function roomOf({ sheet, play }: Sorcerer, ruleset: Ruleset): number {
  return Math.max(0, capacityOf(sheet, ruleset) - imbuedPoints(play, ruleset));
}

/** The points in the pool, whether or not the sorcerer can reach them. */
export function pointsOf(sorcerer: Sorcerer, ruleset: Ruleset): number {
  return Math.min(sorcerer.play.points ?? Infinity, roomOf(sorcerer, ruleset));
}

export function isCutOff({ sheet, play }: Sorcerer): boolean {
  return sheet.source === 'talisman' && play.talismanLost;
}

export function spendablePoints(sorcerer: Sorcerer, ruleset: Ruleset): number {
  return isCutOff(sorcerer) ? 0 : pointsOf(sorcerer, ruleset);
}
