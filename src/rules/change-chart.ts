/** Changes a chart row by row. A table's chart file and a ruling's option both go through here. */
import type { z } from 'zod';
import { errorAt, type FieldDiagnostic } from '../model/diagnostic.ts';
import { ReadError, tryRead, attempt } from '../model/fields/read-error.ts';
import type { RowChange } from '../model/house-rule-schemas.ts';
import { cellText, type Column, type Row, type Table } from '../model/table.ts';
import { slugify } from '../model/text/fold.ts';
import { didYouMean } from '../model/text/near-miss.ts';
import { cellSchemas, readCell } from './chart-schema.ts';
import { chartDiagnostics, misprints } from './row-checks.ts';
import { isSame } from './stock.ts';

const MOST_CHANGES = 200;

export interface ChangedChart {
  table: Table;
  /** By the id of each row that differs: the index of its change. */
  changed: Map<string, number>;
  /** Each path starts with the index of a change. A change with a diagnostic is left out. */
  diagnostics: FieldDiagnostic[];
}

/** By its id, or else by its label or an alias. */
export function rowNamed({ rows }: Table, typed: string): Row | undefined {
  const name = slugify(typed);
  return (
    rows.find(({ id }) => id === name) ??
    rows.find(({ label = '', aliases = [] }) => [String(label), ...aliases].map(slugify).includes(name))
  );
}

function unknownRow({ id, rows }: Table, key: string, typed: string, more: string = ''): FieldDiagnostic {
  const ids = rows.map((row) => row.id);
  const hint = `${didYouMean(typed, ids) ?? ''} ${more}`.trim();
  return errorAt([key], 'unknown-row', `The chart "${id}" has no row "${typed}".`, hint);
}

function prints(row: Row, column: Column): boolean {
  return attempt(() => cellText(row, column)) !== undefined;
}

/** Where a column's usual wording does not fit a row, the fullest of a like row does: "{+each} per person". */
function withWording(row: Row, { columns, rows }: Table): Row {
  const borrowed = columns.flatMap((column) => {
    if (row[column.key] !== undefined) return [];
    const like = rows.flatMap((other) => (other.unit === row.unit ? (other[column.key] ?? []) : []));
    const prices = (text: string): number => text.split('{+').length;
    const [wording] = [column.template ?? '', ...like.map(String).filter((text) => text.includes('{'))]
      .filter((text) => prints({ ...row, [column.key]: text }, column))
      .sort((one, other) => (column.template ? prices(other) - prices(one) : 0));
    return wording && wording !== column.template ? [[column.key, wording] as const] : [];
  });
  return { ...row, ...Object.fromEntries(borrowed) };
}

function changedRow(
  old: Row,
  cells: Record<string, unknown>,
  schemas: Record<string, z.ZodType>,
  table: Table,
): { row: Row; diagnostics: FieldDiagnostic[] } {
  const keys = [...Object.keys({ ...schemas, ...old }), ...table.columns.map(({ key }) => key)];
  const known = [...new Set(keys)].filter((key) => key !== 'id');
  const row = { ...old };
  const diagnostics = Object.entries(cells).flatMap(([key, typed]): FieldDiagnostic[] => {
    if (!known.includes(key)) {
      const message = `The row "${old.id}" has no cell "${key}".`;
      return [errorAt([key], 'unknown-field', message, didYouMean(key, known))];
    }
    const value = tryRead(() => readCell(typed, schemas[key]));
    if (value instanceof ReadError) {
      const message = `"${key}" of the row "${old.id}": ${value.message} ${schemas[key]?.description ?? ''}`;
      return [errorAt([key], 'bad-cell', message.trim(), value.hint)];
    }
    if (value === undefined) Reflect.deleteProperty(row, key);
    else row[key] = key === 'ruling' ? String(value).toUpperCase() : value;
    return [];
  });
  // Files and saved links that use a row's old names must still find it.
  const oldLabel = old.label !== undefined && old.label !== row.label ? [String(old.label)] : [];
  const aliases = [...new Set([...(old.aliases ?? []), ...oldLabel, ...(row.aliases ?? [])])];
  return { row: withWording(aliases.length > 0 ? { ...row, aliases } : row, table), diagnostics };
}

function rowDiagnostics(row: Row, table: Table, schema: z.ZodType | undefined): FieldDiagnostic[] {
  const wrong = (schema ? chartDiagnostics(table, schema) : []).map((diagnostic) => {
    const key = String(diagnostic.path[2] ?? 'id');
    const about = cellSchemas(schema, row.id)?.[key]?.description ?? '';
    if (row[key] !== undefined) return { ...diagnostic, path: [key], hint: about };
    return errorAt([], 'bad-cell', `The row "${row.id}" needs "${key}". ${about}`, `Add "${key}: …".`);
  });
  if (wrong.length > 0) return wrong;
  return table.columns.flatMap((column) => {
    if (prints(row, column)) return [];
    const wording = String(row[column.key] ?? column.template);
    const message = `The column "${column.heading}" prints "${wording}", and the row "${row.id}" lacks a cell that this names.`;
    return errorAt([], 'bad-cell', message, `Add that cell, or give your own words as "${column.key}".`);
  });
}

/** The chart's rows after one change, or why it cannot be made. */
function applied(
  table: Table,
  { id: typed, remove, before, ...cells }: RowChange,
  schema: z.ZodType | undefined,
): { rows?: Row[]; diagnostics?: FieldDiagnostic[] } {
  const refused = (...diagnostics: FieldDiagnostic[]): ReturnType<typeof applied> => ({ diagnostics });
  const old = rowNamed(table, typed);
  const id = old?.id ?? slugify(typed);
  const schemas = cellSchemas(schema, id);
  if (!old && (remove || !id)) return refused(unknownRow(table, 'id', typed));
  if (!schemas) return refused(unknownRow(table, 'id', typed, 'This chart takes no new rows.'));
  const others = table.rows.filter((row) => row !== old);

  if (remove) {
    if (Object.keys(cells).length > 0) {
      const message = `The row "${id}" is both changed and removed.`;
      return refused(errorAt(['remove'], 'bad-cell', message, 'Keep one of the two.'));
    }
    if (!schema || chartDiagnostics({ ...table, rows: others }, schema).length === 0) return { rows: others };
    const message = `The row "${id}" cannot be removed: the rules use it.`;
    return refused(errorAt(['remove'], 'row-in-use', message, 'Keep the row, and change its numbers.'));
  }

  if (!old && cells.label === undefined && !schemas.label?.safeParse(undefined).success)
    return refused(unknownRow(table, 'id', typed, 'To add a row, give it a "label".'));
  const { row, diagnostics } = changedRow(old ?? { id }, cells, schemas, table);
  if (diagnostics.length > 0) return refused(...diagnostics);
  const next = before === undefined ? undefined : rowNamed({ ...table, rows: others }, before);
  if (before !== undefined && !next) return refused(unknownRow(table, 'before', before));
  const at = next ? others.indexOf(next) : old ? table.rows.indexOf(old) : others.length;
  const rows = others.toSpliced(at, 0, row);
  const invalid = rowDiagnostics(row, { ...table, rows }, schema);
  const wrong = invalid.length > 0 ? invalid : misprints(row, old ?? { id }, table);
  return wrong.length > 0 ? refused(...wrong) : { rows };
}

export function changeChart(given: Table, changes: readonly RowChange[], schema?: z.ZodType): ChangedChart {
  const { stockRows = given.rows, ...plain } = given;
  let table: Table = plain;
  const changed = new Map<string, number>();
  const diagnostics: FieldDiagnostic[] = [];
  if (changes.length > MOST_CHANGES) {
    const message = `A house rule may change at most ${MOST_CHANGES} rows of a chart.`;
    return { table: given, changed, diagnostics: [errorAt([], 'too-large', message, 'Leave some out.')] };
  }
  const named = new Set<string>();
  for (const [index, change] of changes.entries()) {
    const id = (rowNamed(table, change.id) ?? rowNamed(given, change.id))?.id ?? slugify(change.id);
    const twice = errorAt(['id'], 'duplicate-id', `The row "${id}" is given twice.`, 'Join the two.');
    const { rows, diagnostics: found = [] } = named.has(id)
      ? { diagnostics: [twice] }
      : applied(table, change, schema);
    named.add(id);
    diagnostics.push(...found.map((each) => ({ ...each, path: [index, ...each.path] })));
    if (!rows || isSame(rows, table.rows)) continue;
    table = { ...table, rows };
    changed.set(id, index);
  }
  if (changed.size === 0) return { table: given, changed, diagnostics };
  return { table: isSame(table.rows, stockRows) ? table : { ...table, stockRows }, changed, diagnostics };
}
