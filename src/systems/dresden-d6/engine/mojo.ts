import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { Ruleset } from '../charts.ts';
import { mojoShare } from './mojo-share.ts';
import { rowStep } from './price.ts';

/** The Mojo of a difficulty, with its working. */
export function mojoCost(difficulty: number, ruleset: Ruleset): Derivation {
  const { mojo } = ruleset.charts['spell-base'];
  const { rounding = 'to the nearest' } = mojo;
  const step = rowStep(
    mojo,
    rounding === 'to the nearest' ? 'difficulty' : `difficulty, rounded ${rounding}`,
  );
  return sumOf([{ ...step, value: mojoShare(difficulty, ruleset), shown: `${difficulty} ÷ ${step.value}` }]);
}
