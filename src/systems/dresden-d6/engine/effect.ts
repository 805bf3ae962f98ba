import type { Step } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import type { Dice } from '../notation/dice.ts';
import type { Term } from '../notation/term.ts';
import { pricing, rowStep, termLine, type Line } from './price.ts';
import { isWard, type Spell } from './spell.ts';

export function effectLines(spell: Spell, ruleset: Ruleset): Line[] {
  return [
    ...pricing('dice', diceSteps(spell, ruleset)),
    ...(spell.shape ?? []).map((shape, index) => shapeLine(shape, index, spell, ruleset)),
    ...(spell.shield ?? []).map((shield, index) =>
      termLine(ruleset.charts.shields, shield, ['shield', index]),
    ),
    ...(spell.veil === 'see-through'
      ? [rowStep(ruleset.charts.veils['see-through'], 'see-through veil')]
      : []),
  ];
}

function diceSteps(spell: Spell, { charts }: Ruleset): Step[] {
  if (!spell.dice) return [];
  const { dice, pips } = spell.dice;
  const [row, use] = spell.veil
    ? [charts.veils.dice, 'veil']
    : isWard(spell)
      ? [charts.wards.dice, 'ward']
      : [charts.effects.dice, 'effect'];
  const steps = [rowStep(row, `${dice}D ${use}`, dice)];
  return pips > 0 ? [...steps, rowStep(charts.effects.pips, counted(pips, 'pip'), pips)] : steps;
}

function shapeLine(shape: Term, index: number, spell: Spell, { charts }: Ruleset): Line {
  if (shape.id === 'persistent' && spell.duration && spell.duration.unit !== 'instant') {
    return { ...rowStep(rowIn(charts.effects, shape.id), 'persistent, paid for by the duration'), value: 0 };
  }
  const onVeilChart = spell.veil && shape.id in charts.veils;
  return termLine(onVeilChart ? charts.veils : charts.effects, shape, ['shape', index]);
}

export function beamDice({ id }: Term, { charts }: Ruleset): number {
  return rowIn(charts.effects, id)['bonus-dice'] ?? 0;
}

/** The dice that a spell rolls for its effect: those bought, and a beam's. */
export function effectDice({ dice, shape = [] }: Spell, ruleset: Ruleset): Dice | undefined {
  return dice && { ...dice, dice: shape.reduce((sum, term) => sum + beamDice(term, ruleset), dice.dice) };
}
