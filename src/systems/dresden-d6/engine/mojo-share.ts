import type { WizardRuleset } from '../charts.ts';

const ROUND = { 'to the nearest': Math.round, up: Math.ceil, down: Math.floor };

/** Mojo is a share of the difficulty: by the book, a third, to the nearest whole number. */
export function mojoShare(difficulty: number, { charts }: WizardRuleset): number {
  const { value, rounding = 'to the nearest' } = charts['spell-base'].mojo;
  return ROUND[rounding](difficulty / value);
}
