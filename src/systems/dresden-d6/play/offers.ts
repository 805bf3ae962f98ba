/** "Make it castable" for one wizard: each change is judged by the attempt that it would leave them. */
import { plansThat, type Plan, type Resources } from '../engine/castable.ts';
import { mojoShare } from '../engine/mojo-share.ts';
import type { PriceContext } from '../engine/price.ts';
import { spellDifficulty, withoutFocus } from '../engine/spell-difficulty.ts';
import { hasFocus, type Spell } from '../engine/spell.ts';
import {
  attemptOf,
  fittingFoci,
  OTHER_FOCUS,
  type Attempt,
  type Circumstances,
  type SpellStats,
} from './attempt.ts';
import type { Wizard } from './journal.ts';

export interface Wish extends Resources {
  wizard: Wizard;
  circumstances: Circumstances;
  /** The least chance that will do, from 0 to 1. */
  chance: number;
}

export interface Offer<Cast> extends Plan<Cast> {
  attempt: Attempt | undefined;
}

export function isGranted(attempt: Attempt | undefined, { chance }: Wish): boolean {
  return attempt !== undefined && attempt.affordable && attempt.chance >= chance;
}

/** `stats` are those of `spell`, as it is before any change. */
export function offersFor<Cast extends Spell>(
  spell: Cast,
  stats: SpellStats,
  wish: Wish,
  context: PriceContext,
  most: number,
): Offer<Cast>[] {
  const { wizard, circumstances } = wish;
  const hasOne = circumstances.focus === OTHER_FOCUS || fittingFoci(wizard, stats).length > 0;

  function attemptAt(changed: Cast): Attempt | undefined {
    const isFocused = hasOne && hasFocus(changed);
    const cast = hasFocus(changed) && !hasOne ? withoutFocus(changed) : changed;
    const difficulty = spellDifficulty(cast, context).total;
    const price = { difficulty, mojo: spell.cantrip ? 0 : mojoShare(difficulty, context.tables) };
    const priced = { ...stats, bare: price, focused: isFocused ? price : undefined };
    return attemptOf(wizard, priced, context.tables, circumstances);
  }

  const means = wish.means.filter((id) => id !== 'focus' || hasOne);
  const works = (changed: Cast): boolean => isGranted(attemptAt(changed), wish);
  return plansThat(works, spell, { ...wish, means }, context, most).map((plan) => ({
    ...plan,
    attempt: attemptAt(plan.spell),
  }));
}
