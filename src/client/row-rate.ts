/** How a system's page script tells a list to rate its rows. Either of the two may start first. */
import type { Rate } from '../search/list/ratings.ts';

let current: Rate | undefined;
let listener: ((rate: Rate | undefined) => void) | undefined;

/** With nothing, the reader has no character. */
export function rateRowsBy(rate: Rate | undefined): void {
  current = rate;
  listener?.(rate);
}

export function followRate(follower: (rate: Rate | undefined) => void): void {
  listener = follower;
  follower(current);
}
