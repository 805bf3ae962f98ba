import * as z from 'zod/mini';
import { DIE_SIDES, MOST_DICE } from '../engine/dice.ts';

export const count = z.int().check(z.gte(0), z.lte(9999));

export const pool = z.object({
  count: z.int().check(z.gte(1), z.lte(MOST_DICE)),
  sides: z.literal(DIE_SIDES),
});

/** Each die's total. Empty until they are rolled. */
export const dice = z.array(z.int().check(z.positive())).check(z.maxLength(MOST_DICE));
