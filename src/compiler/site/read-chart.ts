/** A chart, read as people type it. Its cells are text, but for those to which its schema gives another type. */
import type { z } from 'zod';
import { tableSchema } from '../../model/book-schemas.ts';
import { errorAt, hasErrors, type FieldPath } from '../../model/diagnostic.ts';
import { ReadError, tryRead } from '../../model/fields/read-error.ts';
import type { Row, Table } from '../../model/table.ts';
import { slugify } from '../../model/text/fold.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { titleOf } from '../../model/text/wording.ts';
import { cellSchemas, readCell } from '../../rules/chart-schema.ts';
import { chartDiagnostics } from '../../rules/row-checks.ts';
import { LIMITS } from '../content-file.ts';
import type { Input } from '../input.ts';
import { MISPLACED, meansHiding } from '../secrets/signs.ts';

type TypedRow = z.output<typeof tableSchema>['rows'][number];
type Refuse = (path: FieldPath, code: string, message: string, hint?: string) => void;

/** A Ruleset gives each row its `link`, and a house rule uses the next two as instructions. */
const TAKEN_CELLS = ['link', 'remove', 'before', 'constructor'];

/** A band needs no name, since its end says what it is. Only the last may have no end. */
function withBandName(row: TypedRow, before: TypedRow | undefined): TypedRow {
  const [end, start] = [row['up-to'], before?.['up-to']].map((cell) =>
    typeof cell === 'string' ? cell : '',
  );
  if (row.id || row.label || !(end || start)) return row;
  const label = end ? `Up to ${end}` : `Over ${start}`;
  return { ...row, label, id: slugify(label.replace(/[−-](?=\d)/, 'minus ')) };
}

function readRow(typed: TypedRow, chart: z.ZodType | undefined, refuse: Refuse): Row {
  const { id = slugify(typed.label ?? ''), label, aliases, ruling, ...cells } = typed;
  if (!id) refuse(['id'], 'bad-cell', 'This row has no name.', 'Give it an "id" or a "label".');
  const schemas = new Map(Object.entries(cellSchemas(chart, id) ?? {}));
  const needs = (key: string): boolean => !schemas.get(key)?.safeParse(undefined).success;
  const row: Row = { id, label: label ?? (needs('label') ? titleOf(id) : undefined), aliases, ruling };
  for (const [key, text] of Object.entries(cells)) {
    const value = tryRead(() => readCell(text, schemas.get(key)));
    if (TAKEN_CELLS.includes(key))
      refuse([key], 'bad-cell', `The name "${key}" is one that the site uses itself.`, 'Rename the cell.');
    else if (meansHiding(key))
      refuse([key], MISPLACED, `"${key}" hides nothing in a chart.`, 'Put secrets in an entry or a chapter.');
    else if (value instanceof ReadError) refuse([key], 'bad-cell', `${key}: ${value.message}`, value.hint);
    else row[key] = value;
  }
  for (const key of [...schemas.keys()].filter((each) => !(each in row || each in cells) && needs(each)))
    refuse([], 'bad-cell', `The row "${id}" needs "${key}".`, `Add "${key}: …".`);
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) as Row;
}

/** A column, and each `{name}` in the text that it prints, must name a cell. */
function checkPrinting({ columns, rows }: Table, cells: string[], refuse: Refuse): void {
  for (const [index, { key, template }] of columns.entries()) {
    const message = `No row has a cell "${key}" for this column to print.`;
    if (key === 'constructor' || !(template ?? cells.includes(key)))
      return refuse(['columns', index, 'key'], 'unknown-cell', message, didYouMean(key, cells));
    for (const [at, row] of rows.entries()) {
      for (const [braced, name = ''] of String(row[key] ?? template).matchAll(/\{\+?([\w-]+)\}/g)) {
        const message = `The row "${row.id}" prints "${braced}", and has no such cell.`;
        if (!Object.hasOwn(row, name)) refuse(['rows', at, key], 'unknown-cell', message, 'Add the cell.');
      }
    }
  }
}

export function readChart(input: Input, id: string, schema?: z.ZodType): Table | undefined {
  const refuse: Refuse = (...error) => input.report(errorAt(...error));
  const typed = input.readAs(tableSchema);
  if (!typed) return undefined;
  if (typed.rows.length === 0 || typed.rows.length > LIMITS.rows) {
    const message = `A chart has from 1 to ${LIMITS.rows} rows, and this has ${typed.rows.length}.`;
    return void refuse(['rows'], 'too-large', message, 'Add rows, or split the chart.');
  }
  const rows = typed.rows.map((row, at) =>
    readRow(withBandName(row, typed.rows[at - 1]), schema, (path, ...rest) =>
      refuse(['rows', at, ...path], ...rest),
    ),
  );
  for (const [at, row] of rows.entries()) {
    if (row.id && rows.findIndex((other) => other.id === row.id) < at)
      refuse(['rows', at, 'id'], 'duplicate-id', `Two rows have the id "${row.id}".`, 'Give one another id.');
  }
  if (hasErrors(input.diagnostics)) return undefined;
  const cells = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const isNamed = typed.rows.some((row) => row.id ?? row.label);
  const printed = cells.filter((key) => !['id', 'aliases', 'ruling', isNamed ? '' : 'up-to'].includes(key));
  const columns = (typed.columns ?? printed.map((key) => ({ key }))).map((column) => ({
    heading: column.key !== 'label' ? titleOf(column.key) : isNamed ? 'Name' : 'Amount',
    ...column,
  }));
  const table = { id, title: titleOf(id), ...typed, columns, rows };
  checkPrinting(table, cells, refuse);
  for (const diagnostic of schema ? chartDiagnostics(table, schema) : []) input.report(diagnostic);
  return table;
}
