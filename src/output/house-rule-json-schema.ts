/** The JSON Schemas of a table's chart and ruling files, so that an editor completes rows, cells and options. */
import type { z } from 'zod';
import type { Book, Ruling } from '../model/compendium.ts';
import { chartChangeSchema, choiceSchema, ownRulingSchema } from '../model/house-rule-schemas.ts';
import type { System } from '../model/system.ts';
import type { Table } from '../model/table.ts';
import { plainText } from '../model/text/prose.ts';
import { cellSchemas } from '../rules/read-cell.ts';
import { rowIds } from '../rules/stock.ts';
import { forgiving, shapeOf, type Shape } from './json-schema.ts';

const SCALAR = ['string', 'number', 'boolean'];

/** As it may be typed: "+5" is text to YAML. */
function cellShape(cell: z.ZodType): Shape {
  const { description, type, enum: examples } = shapeOf(cell) as Shape & { enum?: string[] };
  return {
    description,
    type: type === 'array' ? [...SCALAR, type] : SCALAR,
    examples: type === 'boolean' ? ['yes', 'no'] : examples,
  };
}

function chartShape(table: Table, schema: z.ZodType | undefined): Shape {
  const file = shapeOf(chartChangeSchema);
  const row = file.properties?.rows?.items ?? {};
  const ids = rowIds(table);
  const headings = new Map(table.columns.map(({ key, heading }) => [key, heading]));
  const cells: Record<string, Shape> = {};
  for (const key of [...table.rows.flatMap(Object.keys), ...headings.keys()])
    cells[key] = { description: `What is printed under "${headings.get(key) ?? key}".`, type: SCALAR };
  // The empty id stands for a new row.
  for (const id of [...ids, ''])
    for (const [key, cell] of Object.entries(cellSchemas(schema, id) ?? {})) cells[key] = cellShape(cell);
  const { id, before, remove = {} } = row.properties ?? {};
  row.properties = { ...cells, id: { ...id, examples: ids }, before: { ...before, examples: ids }, remove };
  row.additionalProperties = false;
  return { ...forgiving(file), description: `A house rule that changes the chart "${table.title}".` };
}

function rulingShape(rulings: readonly Ruling[]): Shape {
  const [choice, own] = [choiceSchema, ownRulingSchema].map(shapeOf) as [Shape, Shape];
  const options = rulings.flatMap(({ id, options = [] }) =>
    options.map((option) => ({ const: option.id, description: `${id}: ${plainText(option.ruling)}` })),
  );
  const choose = {
    description: choice.properties?.choose?.description,
    anyOf: [...options, { type: 'string' }],
  };
  return forgiving({
    ...own,
    description: "One of a built-in ruling's options, or a ruling of the table's own.",
    properties: { ...own.properties, choose },
    required: [],
  });
}

/** By name within the system's folder of schemas: `tables/rituals`, `rulings`. */
export function houseRuleSchemas({ tables, rulings }: Book, { charts = {} }: System): Record<string, Shape> {
  const changes = Object.values(tables).map(
    (table) => [`tables/${table.id}`, chartShape(table, charts[table.id])] as const,
  );
  return { ...Object.fromEntries(changes), rulings: rulingShape(rulings) };
}
