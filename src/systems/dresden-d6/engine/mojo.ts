import { sumOf, type Derivation } from '../../../core/derivation.ts';
import type { Tables } from '../../../core/table.ts';
import { rowStep } from './price.ts';

/** Mojo is a third of the difficulty, to the nearest whole number. */
export function mojoCost(difficulty: number, tables: Tables): Derivation {
  const step = rowStep(tables, 'spell-base', 'mojo', 'difficulty');
  return sumOf([
    { ...step, value: Math.round(difficulty / step.value), shown: `${difficulty} ÷ ${step.value}` },
  ]);
}
