/** What all the pricing rules share: a working that may lack an input, and steps made from chart rows. */
import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import type { FieldPath } from '../../../model/diagnostic.ts';
import { figureOf, type Figure } from '../../../model/figure.ts';
import type { Chart } from '../../../model/table.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import type { Modifier } from '../notation/modifier.ts';
import { rowName, termLabel, type Term } from '../notation/term.ts';
import type { StoredSpell } from '../schemas/fields.ts';
import { mojoShare } from './mojo-share.ts';

export type Missing = NonNullable<Figure['missing']>;

/** With something `missing`, the steps are only those that could be priced. */
export interface Price extends Derivation {
  missing?: Missing;
}

/** A line of a working, or the reason that it cannot be written. */
export type Line = Step | Missing;

export interface PriceContext {
  /** The charts to price by. The library publishes this name. */
  tables: Ruleset;
  /** The spell behind a link, with its effective difficulty. */
  spell?(link: string): { name: string; difficulty: number | null } | undefined;
}

export function priceOf(lines: Line[]): Price {
  const missing = lines.find((line) => 'what' in line);
  return { ...sumOf(lines.filter((line) => 'value' in line)), ...(missing && { missing }) };
}

export function difficultyFigure({ missing, ...derivation }: Price, printed: number | null = null): Figure {
  return { ...figureOf('difficulty', 'Difficulty', derivation, printed), missing };
}

/** Names the field that some lines price, so that a guess at it can be marked in the working. */
export function pricing(input: string, lines: Line[]): Line[] {
  return lines.map((line) => ('value' in line ? { input, ...line } : line));
}

/** A step that rests on a chart row: the row's flat value, and its `each` as many `times` as it is bought. */
export function rowStep(row: PricedRow, label: string, times: number = 0): Step {
  const { value = 0, each = 0, link, ruling, rebuilt } = row;
  return {
    label,
    value: value + each * times,
    rule: link,
    ...(ruling && { ruling }),
    ...(rebuilt && { rebuilt }),
  };
}

export function termLine(chart: Chart<PricedRow>, term: Term, path: FieldPath): Line {
  const row = rowIn(chart, term.id);
  const label = termLabel(term, row);
  if (term.doubted) {
    return { what: `a sure reading of "${label}"`, path, hint: 'Settle it, and remove the question mark.' };
  }
  const { size = 0, height } = term;
  const input = `${path[0]}/${term.id}`;
  if (height === undefined) return { ...rowStep(row, label, row.first ? size + 1 : size), input };
  const { per = 1, 'each-high': eachHigh = 0 } = row;
  const lengths = size / per;
  const step = rowStep(row, label, Math.ceil(lengths));
  return {
    ...step,
    input,
    value: step.value + height * eachHigh,
    ...(!Number.isInteger(lengths) && { ruling: 'E96' }),
  };
}

export function storedSpellLine(stored: StoredSpell, context: PriceContext, path: FieldPath): Line {
  if (typeof stored === 'number') return { label: 'stored spell', value: stored };
  const spell = context.spell?.(stored);
  if (typeof spell?.difficulty === 'number')
    return { label: spell.name, value: spell.difficulty, rule: stored };
  return { what: `the difficulty of ${stored}`, path, hint: 'Give its difficulty as a number instead.' };
}

export function gmSteps(modifier: Modifier | undefined, { charts }: Ruleset): Step[] {
  if (!modifier) return [];
  const label = modifier.reason ? `GM's modifier (${modifier.reason})` : "GM's modifier";
  return [{ ...rowStep(charts['spell-base'].gm, label), value: modifier.value, input: 'gm-modifier' }];
}

/** Lifts a price to a minimum, which is the `value` of the given step. */
export function atLeast(price: Price, minimum: Step): Price {
  const lift = minimum.value - price.total;
  if (lift <= 0 || price.missing) return price;
  return priceOf([...price.steps, { ...minimum, value: lift, shown: `→ ${minimum.value}` }]);
}

function floorStep({ charts }: Ruleset): Step {
  const { floor } = charts['spell-base'];
  return rowStep(floor, 'raised to the minimum');
}

/** A sum, lifted to any `minimum` of its own, and last to the floor of all difficulties. */
export function flooredPrice(lines: Line[], ruleset: Ruleset, minimum?: Step): Price {
  const price = priceOf(lines);
  return atLeast(minimum ? atLeast(price, minimum) : price, floorStep(ruleset));
}

export function floors(ruleset: Ruleset): Record<string, Step> {
  return { difficulty: floorStep(ruleset) };
}

/** A rite that counts heads earns its discount for each, up to its own cap or that of every rite. */
export function riteLines(rite: Term, index: number, { charts }: Ruleset): Line[] {
  const line = termLine(charts.rituals, rite, ['ritual', index]);
  const row = rowIn(charts.rituals, rite.id);
  const { crowd } = charts['spell-base'];
  const { cap = Infinity, link } = row.cap === undefined && row.unit === 'person' ? crowd : row;
  const beyond = (rite.size ?? 0) - cap;
  if ('what' in line || !row.each || beyond <= 0) return [line];
  const label = `${rowName(row.id)} beyond the cap of ${cap}`;
  return [line, { ...line, label, value: -row.each * beyond, rule: link }];
}

/** The Mojo of a difficulty, with its working. */
export function mojoCost(difficulty: number, ruleset: Ruleset): Derivation {
  const { mojo } = ruleset.charts['spell-base'];
  const { rounding = 'to the nearest' } = mojo;
  const step = rowStep(
    mojo,
    rounding === 'to the nearest' ? 'difficulty' : `difficulty, rounded ${rounding}`,
  );
  return sumOf([{ ...step, value: mojoShare(difficulty, ruleset), shown: `${difficulty} ÷ ${step.value}` }]);
}
