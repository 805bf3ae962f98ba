/** Divinations and enchantments, whose charts mix modifiers with named difficulties that act as minimums. */
import type { Step } from '../../../core/derivation.ts';
import { numberIn, rowOf, rowsOf, textIn, type Tables } from '../../../core/table.ts';
import { termLabel, type Term } from '../notation/term.ts';
import { rowStep, termLine, type Line } from './price.ts';
import type { Spell } from './spell.ts';

function chartOf({ id }: Term, tables: Tables): string {
  const sensed = rowsOf(tables, 'divination-sensing').some((row) => row.id === id);
  return sensed ? 'divination-sensing' : 'divination-knowledge';
}

export function divinationLines({ divination = [] }: Spell, tables: Tables): Line[] {
  return divination.flatMap((term, index) => {
    const table = chartOf(term, tables);
    const isMinimum = rowOf(tables, table, term.id).band !== undefined && !term.doubted;
    return isMinimum ? [] : [termLine(tables, table, term, ['divination', index])];
  });
}

/** The highest named difficulty that the spell calls for, as a step whose value is that minimum. */
export function namedMinimum({ divination = [], enchantment }: Spell, tables: Tables): Step | undefined {
  const lifted = (step: Step, band: string): Step => {
    const row = rowOf(tables, 'difficulty-bands', band);
    return {
      ...step,
      label: `up to ${textIn(row)} for ${step.label}`,
      value: step.value + numberIn(row, 'least'),
    };
  };
  const minimums = divination.flatMap((term) => {
    const table = chartOf(term, tables);
    const row = rowOf(tables, table, term.id);
    if (row.band === undefined) return [];
    return [lifted(rowStep(tables, table, term.id, termLabel(term, row), term.size), textIn(row, 'band'))];
  });
  if (enchantment) {
    const step = rowStep(tables, 'enchantments', enchantment, 'the enchantment');
    minimums.push(lifted({ ...step, ruling: 'E43' }, enchantment));
  }
  return minimums.sort((a, b) => b.value - a.value)[0];
}
