/** The Legend pool, and how a move changes it and the other counters. */
import { Refusal } from '../../../model/fields/read-error.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { talismanSupply } from '../engine/ratings.ts';
import type { Play, Sheet, Sorcerer, Remark } from './sorcerer.ts';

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

const MOST_LOGGED = 40;
const FULL = {
  text: 'The Legend pool is full, so the rest is lost.',
  rule: 'glossary/legend',
  ruling: 'H17',
};

/** The counters that a move changes, and what is said of it. */
export interface Outcome extends Partial<Play> {
  /** Legend points gained, or lost if negative. The pool stays between empty and full. */
  gain?: number;
  /** A Fatebinding that goes on the sheet. */
  fatebinding?: string;
  /** One line for the log. */
  summary: string;
  remarks: Remark[];
}

/** Something that a player does. It changes nothing itself, and throws a `Refusal` where the rules forbid it. */
export type Move = (sorcerer: Sorcerer, ruleset: Ruleset) => Outcome;

/** Marks as used something that the `uses` chart allows once. It refuses a second use. */
export function withUse({ used }: Play, use: string, charts: Ruleset['charts']): string[] {
  if (!used.includes(use)) return [...used, use];
  const period = rowIn(charts.uses, use).per;
  throw new Refusal(`That is allowed once per ${period}, and it has been done.`, `tables/uses#${use}`);
}

/** The sorcerer once the move is made, with what is said of it first in the log. */
export function afterMove(sorcerer: Sorcerer, move: Move, ruleset: Ruleset): Sorcerer {
  const { gain = 0, fatebinding, summary, remarks, ...changes } = move(sorcerer, ruleset);
  const { sheet, log } = sorcerer;
  const play = { ...sorcerer.play, points: pointsOf(sorcerer, ruleset) + gain, ...changes };
  const room = roomOf({ ...sorcerer, play }, ruleset);
  const line = { summary, remarks: play.points > room ? [...remarks, FULL] : remarks };
  return {
    ...sorcerer,
    sheet: fatebinding ? { ...sheet, fatebindings: [...(sheet.fatebindings ?? []), fatebinding] } : sheet,
    play: { ...play, points: Math.max(0, Math.min(room, play.points)) },
    log: [line, ...log].slice(0, MOST_LOGGED),
  };
}
