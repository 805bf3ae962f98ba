/** The lines that price what a spell does: its dice and shapes, and what it wards, conjures or divines. */
import type { Step } from '../../../model/derivation.ts';
import type { Chart } from '../../../model/table.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import type { Dice } from '../notation/dice.ts';
import { rowName, termLabel, type Term } from '../notation/term.ts';
import { pricing, rowStep, storedSpellLine, termLine, type Line, type PriceContext } from './price.ts';
import { isWard, type Spell } from './spell.ts';

export function effectLines(spell: Spell, ruleset: Ruleset): Line[] {
  const { shields, veils } = ruleset.charts;
  return [
    ...pricing('dice', diceSteps(spell, ruleset)),
    ...(spell.shape ?? []).map((shape, index) => shapeLine(shape, index, spell, ruleset)),
    ...(spell.shield ?? []).map((shield, index) => termLine(shields, shield, ['shield', index])),
    ...(spell.veil === 'see-through' ? [rowStep(veils['see-through'], 'see-through veil')] : []),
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

export function conjurationSteps(
  { object, scale, quantity = 1, believability }: Spell,
  { charts }: Ruleset,
): Step[] {
  const steps: Step[] = [];
  const more = quantity - 1;
  if (object) steps.push(rowStep(rowIn(charts.objects, object), rowName(object)));
  if (scale) steps.push(rowStep(rowIn(charts.scale, scale), `${rowName(scale)} scale`));
  const several = charts.objects.quantity;
  if (more > 0) {
    const [paid, noun] = several.first ? [quantity, 'object'] : [more, 'more object'];
    steps.push(rowStep(several, counted(paid, noun), paid));
  }
  if (believability) {
    const step = rowStep(charts.objects.believability, 'passing for real');
    steps.push({ ...step, value: step.value + believability });
  }
  return steps;
}

export function wardLines(spell: Spell, context: PriceContext): Line[] {
  const { wards } = context.tables.charts;
  const { dice, wardflame, landmines = [], conditions, 'warning-links': links, 'landmine-aim': aim } = spell;
  const lines: Line[] = [];
  if (wardflame) lines.push(rowStep(wards.wardflame, 'wardflame', dice?.dice));
  if (links) {
    const perLink = wards['warning-links']['per-die'] ? (dice?.dice ?? 0) : 1;
    lines.push(rowStep(wards['warning-links'], counted(links, 'warning link'), links * perLink));
  }
  for (const [index, landmine] of landmines.entries()) {
    const stored = storedSpellLine(landmine, context, ['landmines', index]);
    if ('what' in stored) lines.push(stored);
    else lines.push({ ...rowStep(wards.landmine, `landmine (${stored.label})`), value: stored.value });
  }
  if (aim) lines.push(rowStep(wards['landmine-aim'], `${aim.dice}D more aim`, aim.dice));
  if (conditions) lines.push(rowStep(wards.conditions, counted(conditions, 'condition'), conditions));
  return lines;
}

function divinationChart({ id }: Term, { charts }: Ruleset): Chart<PricedRow> {
  return id in charts['divination-sensing'] ? charts['divination-sensing'] : charts['divination-knowledge'];
}

/** These charts mix modifiers with named difficulties, which act as minimums. */
export function divinationLines({ divination = [] }: Spell, ruleset: Ruleset): Line[] {
  return divination.flatMap((term, index) => {
    const chart = divinationChart(term, ruleset);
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
    const chart = divinationChart(term, ruleset);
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
