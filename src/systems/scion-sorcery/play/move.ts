import { Refusal } from '../../../model/fields/read-error.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { pointsOf, roomOf } from './legend-pool.ts';
import type { Play, Sorcerer, Remark } from './sorcerer.ts';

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
