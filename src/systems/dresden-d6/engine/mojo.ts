import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { Ruleset } from '../charts.ts';
import { rowStep } from './price.ts';

const ROUND = { 'to the nearest': Math.round, up: Math.ceil, down: Math.floor };

/** Mojo is a share of the difficulty: by the book, a third, to the nearest whole number. */
export function mojoCost(difficulty: number, { charts }: Ruleset): Derivation {
  const { mojo } = charts['spell-base'];
  const { rounding = 'to the nearest' } = mojo;
  const step = rowStep(
    mojo,
    rounding === 'to the nearest' ? 'difficulty' : `difficulty, rounded ${rounding}`,
  );
  return sumOf([
    { ...step, value: ROUND[rounding](difficulty / step.value), shown: `${difficulty} ÷ ${step.value}` },
  ]);
}
