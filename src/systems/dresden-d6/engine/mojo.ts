import { sumOf, type Derivation } from '../../../model/derivation.ts';
import type { WizardRuleset } from '../charts.ts';

const ROUND = { 'to the nearest': Math.round, up: Math.ceil, down: Math.floor };

/** Mojo is a share of the difficulty: by the book, a third, to the nearest whole number. */
export function mojoCost(difficulty: number, { charts }: WizardRuleset): Derivation {
  // Entries' pages load this, so it does without the pricing rules' `rowStep` and all that comes with it.
  const { value, rounding = 'to the nearest', link, ruling } = charts['spell-base'].mojo;
  return sumOf([
    {
      label: rounding === 'to the nearest' ? 'difficulty' : `difficulty, rounded ${rounding}`,
      value: ROUND[rounding](difficulty / value),
      rule: link,
      ...(ruling && { ruling }),
      shown: `${difficulty} ÷ ${value}`,
    },
  ]);
}
