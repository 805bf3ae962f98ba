/** A whole system from its declarations, or a coded system with declared kinds added to it. */
import type { z } from 'zod';
import type { KindDeclaration, SystemDeclaration } from '../../model/declaration.ts';
import { calculator } from '../../model/define.ts';
import { ReadError } from '../../model/fields/read-error.ts';
import type { Calculator, ChartError, Kind, System } from '../../model/system.ts';
import { cellOf, type Table, type Tables, type Ruleset } from '../../model/table.ts';
import { slugify } from '../../model/text/fold.ts';
import { cell, openChart } from '../chart-schema.ts';
import { evaluateDeclared, labelOf } from './figures.ts';
import { fieldSchema, kindFrom, namedFields } from './kind.ts';

/** A chart that a declaration names, with the number that it reads there. */
export interface ChartUse {
  chart: string;
  /** Left out, every row must have the cell. */
  row?: string;
  cell?: string;
  as?: 'options' | 'bands';
  /** Where the declaration names it. */
  path: (string | number)[];
}

export const AMOUNTS = ['add', 'times', 'divide', 'multiply', 'at-least', 'at-most'] as const;

/** Where `order` is left out, and for what code defines. */
const LAST = 100;
const CODED_KINDS = 50;

export function chartUses({ fields, figures = {}, limits = [] }: KindDeclaration): ChartUse[] {
  const steps = Object.entries(figures).flatMap(([id, all]) =>
    all.map((step, index) => ({ step, at: ['figures', id, index] })),
  );
  const withAmounts = [...steps, ...limits.map((step, index) => ({ step, at: ['limits', index] }))];
  return [
    ...Object.entries(fields).flatMap(([id, { chart }]) =>
      chart ? { chart, as: 'options' as const, path: ['fields', id, 'chart'] } : [],
    ),
    ...steps.flatMap(({ step: { band, row = '', cell }, at }): ChartUse[] => {
      const chart = band ?? fields[row]?.chart;
      const named = band ? [{ chart: band, as: 'bands' as const, path: [...at, 'band'] }] : [];
      return chart ? [...named, { chart, cell, path: [...at, 'cell'] }] : [];
    }),
    ...withAmounts.flatMap(({ step, at }) =>
      AMOUNTS.flatMap((key) => {
        const named = cellOf((step as Record<string, string | undefined>)[key]);
        return named ? { ...named, path: [...at, key] } : [];
      }),
    ),
  ];
}

/** What the kinds need of a chart. Its other cells are text. */
function chartSchemaFor(chart: string, uses: ChartUse[]): z.ZodType {
  const number = cell.number('A number that the sums use.');
  const divisor = number.refine((value) => value !== 0, 'A sum divides by it, so it cannot be 0.');
  // The sums keep to a chart's own order, so an id may be digits alone.
  const shared: Record<string, z.ZodType> = { id: cell.text('Its anchor, and its name in files.') };
  const named = new Map<string, Record<string, z.ZodType>>();
  for (const { row, cell: key, as, path } of uses.filter((use) => use.chart === chart)) {
    if (as === 'bands') shared['up-to'] = cell.number('The highest value of this band.').optional();
    if (!key) continue;
    const cells = row ? (named.get(row) ?? {}) : shared;
    if (cells[key] !== divisor) cells[key] = path.at(-1) === 'divide' ? divisor : number;
    if (row) named.set(row, cells);
  }
  return openChart('A chart.', shared, Object.fromEntries(named));
}

/** What is wrong between two rows of a chart, of which `row` is the index of the one to change. */
type RowError = ChartError & { code: string; row: number };

function rowError({ id, rows }: Table, code: string, at: number[], message: string, hint: string): RowError {
  return { code, row: at[0] ?? 0, links: at.map((row) => `tables/${id}#${rows[row]?.id}`), message, hint };
}

/** Each band must end above the one before it, and only the last may have no end. */
function bandErrors(table: Table): RowError[] {
  const ends = table.rows.map((row) => Number(row['up-to'] ?? Infinity));
  const at = ends.findIndex((end, index) => end <= (ends[index - 1] ?? -Infinity));
  if (at < 0) return [];
  const [before, row] = table.rows.slice(at - 1).map(({ id }) => id);
  const isOpen = ends[at - 1] === Infinity;
  const message = isOpen
    ? `The row "${before}" has no "up-to", and only the last band may leave it out.`
    : `Bands must rise by "up-to", but "${row}" (${ends[at]}) comes after "${before}" (${ends[at - 1]}).`;
  const rows = isOpen ? [at - 1, at] : [at, at - 1];
  return [rowError(table, 'bands-out-of-order', rows, message, 'Correct its "up-to", or move the row.')];
}

/** Names are matched by their letters and digits alone, so "+1" and "-1" are one name. */
function namesakeErrors(table: Table): RowError[] {
  const owners = new Map<string, number>();
  return table.rows.flatMap(({ id, label = id, aliases = [] }, at) => {
    const names = [id, String(label), ...aliases].map(slugify);
    const other = names.map((name) => owners.get(name)).find((owner) => owner !== undefined);
    for (const name of names) owners.set(name, at);
    if (other === undefined) return [];
    const message = `The rows "${table.rows[other]?.id}" and "${id}" share a name, so an entry could mean either.`;
    const hint = 'Give one a label with other letters or digits.';
    return rowError(table, 'duplicate-id', [at, other], message, hint);
  });
}

export function chartErrors(table: Table, uses: ChartUse[]): RowError[] {
  const isUsedAs = (as: ChartUse['as']): boolean =>
    uses.some((use) => use.chart === table.id && use.as === as);
  return [
    ...(isUsedAs('bands') ? bandErrors(table) : []),
    ...(isUsedAs('options') ? namesakeErrors(table) : []),
  ];
}

/** Each figure is also a sum that a chapter or a program can ask for, from as many fields as it cares to give. */
function calculatorsOf(kind: KindDeclaration): [string, Calculator][] {
  const fields = ({ tables }: Ruleset): z.ZodRawShape =>
    Object.fromEntries(
      namedFields(kind, tables).map((each) => [each.id, fieldSchema({ ...each, optional: true })]),
    );
  return Object.keys(kind.figures ?? {}).map((id) => [
    id,
    calculator(labelOf(kind, id), fields, (values, ruleset) => {
      const { figures, diagnostics } = evaluateDeclared(kind, values, { ruleset });
      const figure = figures.find(({ field }) => field === id);
      if (!figure) throw new ReadError(diagnostics[0]?.message ?? '', diagnostics[0]?.hint);
      return figure.derivation;
    }),
  ]);
}

function placeOf({ declaration }: Kind): number {
  return declaration ? (declaration.order ?? (declaration.figures ? LAST - 1 : LAST)) : CODED_KINDS;
}

/** A system with no kinds yet. */
export function systemFrom(declaration: SystemDeclaration): System {
  const { id, name, summary = '', order = LAST } = declaration;
  return { id, name, summary, order, declaration, kinds: [], tools: [], calculators: {} };
}

export function withKinds(system: System, declarations: KindDeclaration[], tables: Readonly<Tables>): System {
  if (declarations.length === 0) return system;
  const kinds = [...system.kinds, ...declarations.map((each) => kindFrom(each, tables))].sort(
    (one, other) => placeOf(one) - placeOf(other),
  );
  const declared = kinds.flatMap(({ declaration }) => declaration ?? []);
  const uses = declared.flatMap(chartUses);
  const named = Object.values(tables).filter(
    ({ id }) => system.declaration ?? uses.some(({ chart }) => chart === id),
  );
  const designers = declared.flatMap(({ id, name, figures }) => {
    const summary = 'Choose its parts, see how it adds up, and share it.';
    return figures ? { id: `${id}-designer`, name: `${name} designer`, summary, designs: id } : [];
  });
  return {
    ...system,
    kinds,
    tools: [...system.tools, ...designers],
    // Where two kinds have a figure of one name, the sum is the first kind's.
    calculators: {
      ...Object.fromEntries(declared.toReversed().flatMap(calculatorsOf)),
      ...system.calculators,
    },
    charts: {
      ...Object.fromEntries(named.map((table) => [table.id, chartSchemaFor(table.id, uses)])),
      ...system.charts,
    },
    checkCharts: (ruleset) => [
      ...(system.checkCharts?.(ruleset) ?? []),
      ...Object.values(ruleset.tables).flatMap((table) => chartErrors(table, uses)),
    ],
  };
}
