/** Apart from their reader, so that an entry's page can show dice without loading that. */

/** A dice code: 4D+2 is four dice and two pips. */
export interface Dice {
  dice: number;
  pips: number;
}

export const MOST_DICE = 999;
export const MOST_PIPS = 99;

export function formatDice({ dice, pips }: Dice): string {
  return pips > 0 ? `${dice}D+${pips}` : `${dice}D`;
}
