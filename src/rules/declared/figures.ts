/** The engine of every declared kind: it runs each figure's steps in order, and then checks the limits. */
import type { KindDeclaration, Chosen, LimitDeclaration, StepDeclaration } from '../../model/declaration.ts';
import { spellOut, type Step } from '../../model/derivation.ts';
import { errorAt, type FieldDiagnostic } from '../../model/diagnostic.ts';
import { LARGEST_NUMBER } from '../../model/fields/readers.ts';
import { figureOf, type Figure } from '../../model/figure.ts';
import type { Context, Evaluation } from '../../model/system.ts';
import { cellOf, type Amount, type Row, type Ruleset } from '../../model/table.ts';
import { titleOf, capitalised } from '../../model/text/wording.ts';
import { rowIn } from '../ruleset.ts';
import { hasHouseRules, stockRuleset } from '../stock.ts';

/** What pages call a field or a figure. */
export function labelOf({ fields, labels }: KindDeclaration, id: string): string {
  return fields[id]?.label ?? labels?.[id] ?? titleOf(id);
}

/**
 * The figures that head an entry. Unless the kind names them, all do, and one that only serves another, as steps
 * up a ladder or a budget does, comes last. One that a later sum starts from, as mana does from cost, keeps its place.
 */
export function headlinesOf({ figures = {}, limits = [], headlines }: KindDeclaration): string[] {
  const parts = Object.values(figures).flatMap((steps) =>
    steps.flatMap(({ figure, add, of, times, divide, multiply }, index) =>
      [of, times, divide, multiply].concat(index > 0 ? [figure, add] : []),
    ),
  );
  const bounds = [...Object.values(figures).flat(), ...limits].flatMap((each) => [
    each['at-least'],
    each['at-most'],
  ]);
  const serves = (id: string): number => Number(parts.includes(id) || bounds.includes(id));
  return headlines?.length ? headlines : Object.keys(figures).sort((a, b) => serves(a) - serves(b));
}

/** An entry's fields in their clean form. */
export type Values = Record<string, unknown>;

/** A declared kind links to no other entry. */
type Rules = Omit<Context, 'find'>;

/** All that a step may read. `numbers` holds the number fields and the figures so far. */
interface Scope {
  kind: KindDeclaration;
  values: Values;
  numbers: Map<string, number>;
  ruleset: Ruleset;
}

/** Stops the sums at a step that has no answer for this entry. */
class NoFigure extends Error {
  readonly diagnostic: FieldDiagnostic;

  constructor(...about: Parameters<typeof errorAt>) {
    super(about[2]);
    this.diagnostic = errorAt(...about);
  }
}

const ROUND = { up: Math.ceil, down: Math.floor, nearest: Math.round };
const ROUNDED = { up: ', rounded up', down: ', rounded down', nearest: ', rounded' };

/** Binary fractions are inexact: without this, 0.1 + 0.2 would not be 0.3. It also turns −0 into 0. */
function exact(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** The rows that a `choice` or a `choices` names. */
export function chosenIn(value: unknown): Chosen[] {
  return typeof value === 'string' ? [{ id: value, count: 1 }] : ((value ?? []) as Chosen[]);
}

export function rowOf({ charts }: Ruleset, chart: string, id: string): Row {
  return rowIn(charts[chart] ?? {}, id);
}

function cellStep(row: Row, cell: string): Step {
  const value = row[cell];
  if (typeof value !== 'number') throw new Error(`The row "${row.id}" has no number "${cell}".`);
  const ruling = row.ruling && { ruling: row.ruling };
  return { label: String(row.label ?? row.id), value, rule: String(row.link), ...ruling };
}

/** An amount as a step that would add it. A field that is left out gives nothing. */
function amountStep(amount: Amount, { kind, numbers, ruleset }: Scope): Step | undefined {
  if (typeof amount === 'number') return { label: '', value: amount };
  const named = cellOf(amount);
  if (named) return cellStep(rowOf(ruleset, named.chart, named.row), named.cell);
  const value = numbers.get(amount);
  const input = amount in kind.fields && { input: amount };
  return value === undefined ? undefined : { label: labelOf(kind, amount), value, ...input };
}

function bandStep({ band = '', of = '', cell = '', label }: StepDeclaration, scope: Scope): Step[] {
  const measure = amountStep(of, scope);
  if (!measure) return [];
  const rows = scope.ruleset.tables[band]?.rows ?? [];
  const found = rows.find((row) => Number(row['up-to'] ?? Infinity) >= measure.value);
  if (!found) {
    const last = String(rows.at(-1)?.['up-to']);
    const message = `${measure.label} is ${measure.value}, and the chart "${band}" stops at ${last}.`;
    throw new NoFigure([of], 'past-last-band', message, `Keep it to ${last}, or add a row to the chart.`);
  }
  const unit = scope.kind.fields[of]?.unit;
  const step = cellStep(rowOf(scope.ruleset, band, found.id), cell);
  const measured = `${label ?? measure.label} (${measure.value}${unit ? ` ${unit}` : ''})`;
  return [{ ...measure, ...step, label: `${measured}: ${step.label}` }];
}

/** What an `add`, `field`, `figure`, `row` or `band` adds, before any `times`. */
function addedSteps(step: StepDeclaration, scope: Scope): Step[] {
  const { kind, values, ruleset } = scope;
  const { row, cell = '', label, when } = step;
  if (step.band) return bandStep(step, scope);
  if (row) {
    return chosenIn(values[row]).map(({ id, count }) => {
      const one = cellStep(rowOf(ruleset, kind.fields[row]?.chart ?? '', id), cell);
      const named = `${label ?? labelOf(kind, row)}: ${one.label}${count > 1 ? ` ×${count}` : ''}`;
      const input = Array.isArray(values[row]) ? `${row}/${id}` : row;
      return { ...one, label: named, value: exact(one.value * count), input };
    });
  }
  const added = amountStep(step.add ?? step.field ?? step.figure ?? 0, scope);
  return added ? [{ ...added, label: label ?? (added.label || (when ? labelOf(kind, when) : 'Base')) }] : [];
}

function multiplied(added: Step, times: Amount | undefined, scope: Scope): Step[] {
  if (times === undefined) return [added];
  const factor = amountStep(times, scope);
  if (!factor) return [];
  const label = `${added.label} (${added.value} × ${factor.value})`;
  return [{ ...factor, ...added, label, value: exact(added.value * factor.value) }];
}

/** A `divide`, `multiply`, `at-least` or `at-most`, as the difference that it makes to the total so far. */
function totalStep(step: StepDeclaration, amount: Amount, total: number, scope: Scope): Step[] {
  const by = amountStep(amount, scope);
  if (!by) return [];
  const { divide, multiply, round, label } = step;
  if (divide === undefined && multiply === undefined) {
    const isLeast = step['at-least'] !== undefined;
    if (isLeast ? total >= by.value : total <= by.value) return [];
    const words = isLeast ? 'Raised to the minimum' : 'Lowered to the maximum';
    return [{ ...by, label: label ?? words, value: exact(by.value - total), shown: `→ ${by.value}` }];
  }
  if (divide !== undefined && by.value === 0) {
    const message = `${by.label} is 0, and nothing can be divided by 0.`;
    throw new NoFigure([String(amount)], 'divide-by-zero', message, 'Make it 1 or more.');
  }
  // Without this, 100 × 1.1 would be a hair over 110, and round up to 111.
  const unrounded = Number((divide === undefined ? total * by.value : total / by.value).toPrecision(15));
  const result = exact(round ? ROUND[round](unrounded) : unrounded);
  const how = `${divide === undefined ? 'multiplied' : 'divided'} by ${by.value}${round ? ROUNDED[round] : ''}`;
  const named = label ? `${label} (${how})` : capitalised(how);
  return [{ ...by, label: named, value: exact(result - total), shown: `→ ${result}` }];
}

function workOut(id: string, declared: StepDeclaration[], scope: Scope): Figure {
  const label = labelOf(scope.kind, id);
  const steps: Step[] = [];
  let total = 0;
  for (const step of declared.filter(({ when }) => !when || scope.values[when])) {
    const onTotal = step.divide ?? step.multiply ?? step['at-least'] ?? step['at-most'];
    const made =
      onTotal === undefined
        ? addedSteps(step, scope).flatMap((added) => multiplied(added, step.times, scope))
        : totalStep(step, onTotal, total, scope);
    steps.push(...made);
    total = made.reduce((sum, { value }) => exact(sum + value), total);
    if (Math.abs(total) > LARGEST_NUMBER) {
      const message = `${label} passes ${LARGEST_NUMBER}, the largest number that a figure can be.`;
      throw new NoFigure([id], 'too-large', message, 'Use smaller numbers.');
    }
  }
  return figureOf(id, label, { total, steps }, scope.values[id] as number | undefined);
}

function brokenLimits(limit: LimitDeclaration, figures: Figure[], scope: Scope): FieldDiagnostic[] {
  const limited = amountStep(limit.figure, scope);
  if (!limited || (limit.when && !scope.values[limit.when])) return [];
  const { label, value: actual } = limited;
  const sum = figures.find(({ field }) => field === limit.figure)?.derivation;
  return (['at-least', 'at-most'] as const).flatMap((side) => {
    const amount = limit[side];
    const expected = amount === undefined ? undefined : amountStep(amount, scope)?.value;
    if (expected === undefined || (side === 'at-least' ? actual >= expected : actual <= expected)) return [];
    const facts = `${label} is ${actual}, and the ${side === 'at-least' ? 'minimum' : 'maximum'} is ${expected}.`;
    const message = limit.message ? `${limit.message} ${facts}` : facts;
    const hint = `${side === 'at-least' ? 'Raise' : 'Lower'} it by ${exact(Math.abs(actual - expected))}${sum ? `: ${spellOut(sum)}` : '.'}`;
    return { ...errorAt([limit.figure], `${limit.figure}-limit`, message, hint), expected, actual };
  });
}

/** A misprint that stands in play is what later figures follow, moved by as much as house rules move its sum. */
function valueInPlay(figure: Figure, { kind, values }: Scope, context: Rules): number {
  const { total } = figure.derivation;
  const kept = context.inPlay?.(figure);
  if (!kept || kept.ruling || !hasHouseRules(context.ruleset)) return kept?.value ?? total;
  const { figures } = evaluateDeclared(kind, values, { ...context, ruleset: stockRuleset(context.ruleset) });
  return exact(
    kept.value + total - (figures.find(({ field }) => field === figure.field)?.derivation.total ?? total),
  );
}

export function evaluateDeclared(kind: KindDeclaration, values: Values, context: Rules): Evaluation {
  const numbers = new Map(
    Object.keys(kind.fields).flatMap((id) => (typeof values[id] === 'number' ? [[id, values[id]]] : [])),
  );
  const scope = { kind, values, numbers, ruleset: context.ruleset };
  const figures: Figure[] = [];
  try {
    for (const [id, steps] of Object.entries(kind.figures ?? {})) {
      const figure = workOut(id, steps, scope);
      figures.push(figure);
      numbers.set(id, valueInPlay(figure, scope, context));
    }
  } catch (error) {
    if (error instanceof NoFigure) return { figures, diagnostics: [error.diagnostic] };
    throw error;
  }
  return {
    figures,
    diagnostics: (kind.limits ?? []).flatMap((limit) => brokenLimits(limit, figures, scope)),
  };
}
