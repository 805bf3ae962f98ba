import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { Ruleset } from '../charts.ts';
import { rowStep } from './price.ts';

/** Mojo is a third of the difficulty, to the nearest whole number. */
export function mojoCost(difficulty: number, { charts }: Ruleset): Derivation {
  const step = rowStep(charts['spell-base'].mojo, 'difficulty');
  return sumOf([
    { ...step, value: Math.round(difficulty / step.value), shown: `${difficulty} ÷ ${step.value}` },
  ]);
}
