import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { pointsOf, roomOf } from './legend-pool.ts';
import type { Play, Sorcerer, Remark } from './sorcerer.ts';

const MOST_LOGGED = 40;

export interface Refusal {
  refused: Remark;
}

export interface Done {
  play: Play;
  /** A Fatebinding that goes on the sheet. */
  fatebinding?: string;
  /** One line for the log. */
  summary: string;
  remarks: Remark[];
}

export type Outcome = Done | Refusal;

/** Something that a player does. It changes nothing itself: it returns the next state, or why not. */
export type Move = (sorcerer: Sorcerer, ruleset: Ruleset) => Outcome;

export function refuse(text: string, rule: string, ruling?: string): Refusal {
  return { refused: { text, rule, ruling } };
}

/** Refuses a second use of something that the `uses` chart allows once. */
export function refuseRepeat({ used }: Play, use: string, { charts }: Ruleset): Refusal | undefined {
  if (!used.includes(use)) return undefined;
  const period = rowIn(charts.uses, use).per;
  return refuse(`That is allowed once per ${period}, and it has been done.`, `tables/uses#${use}`);
}

export interface Change extends Partial<Omit<Play, 'points'>> {
  /** Legend points gained, or lost if negative. The pool stays between empty and full. */
  gain?: number;
}

export function changed(sorcerer: Sorcerer, { gain = 0, ...changes }: Change, ruleset: Ruleset): Play {
  const play = { ...sorcerer.play, ...changes };
  const room = roomOf({ ...sorcerer, play }, ruleset);
  return { ...play, points: Math.max(0, Math.min(room, pointsOf(sorcerer, ruleset) + gain)) };
}

/** Says so where a gain does not all fit in the pool. */
export function overflow(sorcerer: Sorcerer, gain: number, ruleset: Ruleset): Remark[] {
  if (pointsOf(sorcerer, ruleset) + gain <= roomOf(sorcerer, ruleset)) return [];
  return [{ text: 'The Legend pool is full, so the rest is lost.', rule: 'glossary/legend', ruling: 'H17' }];
}

export function logged(sorcerer: Sorcerer, outcome: Outcome): Sorcerer {
  if ('refused' in outcome) return sorcerer;
  const { play, fatebinding, ...line } = outcome;
  const { sheet, log } = sorcerer;
  return {
    ...sorcerer,
    sheet: fatebinding ? { ...sheet, fatebindings: [...(sheet.fatebindings ?? []), fatebinding] } : sheet,
    play,
    log: [line, ...log].slice(0, MOST_LOGGED),
  };
}
