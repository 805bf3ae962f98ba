/** The base game's roll: four dice, each as likely to show −1, 0 or +1. */
export const FATE_DICE = 4;

const FACES = [-1, 0, 1];

export function rollFateDice(random: () => number): number[] {
  return Array.from({ length: FATE_DICE }, () => Math.floor(random() * FACES.length) - 1);
}

/** The chance that the dice total `needed` or more. */
export function chanceOfAtLeast(needed: number): number {
  let totals = [0];
  for (let die = 0; die < FATE_DICE; die++)
    totals = totals.flatMap((total) => FACES.map((face) => total + face));
  return totals.filter((total) => total >= needed).length / totals.length;
}
