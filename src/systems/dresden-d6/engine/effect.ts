import type { Step } from '../../../core/derivation.ts';
import { rowOf, rowsOf, type Tables } from '../../../core/table.ts';
import { counted } from '../../../core/wording.ts';
import type { Dice } from '../notation/dice.ts';
import type { Term } from '../notation/term.ts';
import { pricing, rowStep, termLine, type Line } from './price.ts';
import { isWard, type Spell } from './spell.ts';

export function effectLines(spell: Spell, tables: Tables): Line[] {
  return [
    ...pricing('dice', diceSteps(spell, tables)),
    ...(spell.shape ?? []).map((shape, index) => shapeLine(shape, index, spell, tables)),
    ...(spell.shield ?? []).map((shield, index) => termLine(tables, 'shields', shield, ['shield', index])),
    ...(spell.veil === 'see-through' ? [rowStep(tables, 'veils', 'see-through', 'see-through veil')] : []),
  ];
}

function diceSteps(spell: Spell, tables: Tables): Step[] {
  if (!spell.dice) return [];
  const { dice, pips } = spell.dice;
  const [table, use] = spell.veil
    ? ['veils', 'veil']
    : isWard(spell)
      ? ['wards', 'ward']
      : ['effects', 'effect'];
  const steps = [rowStep(tables, table, 'dice', `${dice}D ${use}`, dice)];
  return pips > 0 ? [...steps, rowStep(tables, 'effects', 'pips', counted(pips, 'pip'), pips)] : steps;
}

function shapeLine(shape: Term, index: number, spell: Spell, tables: Tables): Line {
  if (shape.id === 'persistent' && spell.duration && spell.duration.unit !== 'instant') {
    return { ...rowStep(tables, 'effects', shape.id, 'persistent, paid for by the duration'), value: 0 };
  }
  const onVeilChart = spell.veil && rowsOf(tables, 'veils').some(({ id }) => id === shape.id);
  return termLine(tables, onVeilChart ? 'veils' : 'effects', shape, ['shape', index]);
}

export function beamDice({ id }: Term, tables: Tables): number {
  return Number(rowOf(tables, 'effects', id)['bonus-dice'] ?? 0);
}

/** The dice that a spell rolls for its effect: those bought, and a beam's. */
export function effectDice({ dice, shape = [] }: Spell, tables: Tables): Dice | undefined {
  return dice && { ...dice, dice: shape.reduce((sum, term) => sum + beamDice(term, tables), dice.dice) };
}
