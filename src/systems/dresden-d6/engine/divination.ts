/** Divinations and enchantments, whose charts mix modifiers with named difficulties that act as minimums. */
import type { Step } from '../../../model/derivation.ts';
import type { Chart } from '../../../model/table.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { termLabel, type Term } from '../notation/term.ts';
import { rowStep, termLine, type Line } from './price.ts';
import type { Spell } from './spell.ts';

function chartOf({ id }: Term, { charts }: Ruleset): Chart<PricedRow> {
  return id in charts['divination-sensing'] ? charts['divination-sensing'] : charts['divination-knowledge'];
}

export function divinationLines({ divination = [] }: Spell, ruleset: Ruleset): Line[] {
  return divination.flatMap((term, index) => {
    const chart = chartOf(term, ruleset);
    const isMinimum = rowIn(chart, term.id).band !== undefined && !term.doubted;
    return isMinimum ? [] : [termLine(chart, term, ['divination', index])];
  });
}

/** The highest named difficulty that the spell calls for, as a step whose value is that minimum. */
export function namedMinimum({ divination = [], enchantment }: Spell, ruleset: Ruleset): Step | undefined {
  const lifted = (step: Step, band: string): Step => {
    const row = rowIn(ruleset.charts['difficulty-bands'], band);
    return { ...step, label: `raised to ${row.label} for ${step.label}`, value: step.value + row.least };
  };
  const minimums = divination.flatMap((term) => {
    const chart = chartOf(term, ruleset);
    const row = rowIn(chart, term.id);
    if (row.band === undefined) return [];
    return [lifted(rowStep(row, termLabel(term, row), term.size), row.band)];
  });
  if (enchantment) {
    const step = rowStep(rowIn(ruleset.charts.enchantments, enchantment), 'the enchantment');
    minimums.push(lifted({ ...step, ruling: 'E43' }, enchantment));
  }
  return minimums.sort((a, b) => b.value - a.value)[0];
}
