/** What a chart's rows must hold. These schemas only validate: a Ruleset holds the rows as they were written. */
import { z } from 'zod';
import { ReadError } from '../model/fields/read-error.ts';
import { optionReader, readFlag, readInteger, readNumber, saysNone } from '../model/fields/readers.ts';
import type { Cell, Ruleset } from '../model/table.ts';

type Cells = Record<string, z.ZodType>;
type NoCells = Record<never, never>;
type Over<Under, Top> = Omit<Under, keyof Top> & Top;

export const cell = {
  integer: (description: string): z.ZodInt => z.int().describe(description),
  /** It may have a fraction. */
  number: (description: string): z.ZodNumber => z.number().describe(description),
  count: (description: string): z.ZodInt => z.int().min(0).describe(description),
  /** For whatever is divided by, or means nothing at zero. */
  positive: (description: string): z.ZodInt => z.int().min(1).describe(description),
  text: (description: string): z.ZodString => z.string().describe(description),
  list: (description: string): z.ZodArray<z.ZodString> => z.array(z.string()).describe(description),
  flag: (description: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(description),
};

const EVERY_ROW = {
  // An object would put an id of digits alone before the others, out of the printed order.
  id: cell.text('Its anchor, and its name in files.').regex(/\D/, 'An id needs more than digits.'),
  label: cell.text('Its name as printed.'),
  aliases: cell.list('Other names for it.').optional(),
  ruling: cell.text('The ruling that it rests on.').optional(),
};

export type RowOf<Own extends Cells> = Readonly<
  z.output<z.ZodObject<Over<typeof EVERY_ROW, Own>>> & { link: string }
>;
type NamedRows<Shared extends Cells, Named extends Record<string, Cells>> = {
  readonly [Id in keyof Named]: RowOf<Over<Shared, Named[Id]>>;
};

/** Any other cell is text for a printed column. */
function rowSchema(cells: Cells): z.ZodType {
  return z.object({ ...EVERY_ROW, ...cells }).catchall(z.string());
}

function namedRows(shared: Cells, named: Record<string, Cells>): Cells {
  return Object.fromEntries(Object.entries(named).map(([id, own]) => [id, rowSchema({ ...shared, ...own })]));
}

/** A chart of just these rows, which the code needs, each with its own cells. */
export function fixedChart<Named extends Record<string, Cells>>(
  description: string,
  rows: Named,
): z.ZodType<NamedRows<NoCells, Named>> {
  return z.strictObject(namedRows({}, rows)).describe(description) as z.ZodType as never;
}

/** A chart that can gain rows with the `shared` cells, and lose any but the `named` and its last. */
export function openChart<Shared extends Cells, Named extends Record<string, Cells> = NoCells>(
  description: string,
  shared: Shared,
  named?: Named,
): z.ZodType<NamedRows<Shared, Named> & Readonly<Record<string, RowOf<Shared>>>> {
  return z
    .object(namedRows(shared, named ?? {}))
    .catchall(rowSchema(shared))
    .refine((rows) => Object.keys(rows).length > 0, 'A chart needs a row.')
    .describe(description) as z.ZodType as never;
}

/** Rows that are needed by name, and have the same `cells` of their own, or none. */
export function rowsNamed<const Id extends string, Own extends Cells = NoCells>(
  ids: readonly Id[],
  cells: Own = {} as Own,
): Record<Id, Own> {
  return Object.fromEntries(ids.map((id) => [id, cells])) as Record<Id, Own>;
}

export type RulesetOf<Schemas extends Cells> = Ruleset<{
  readonly [Id in keyof Schemas]: z.output<Schemas[Id]>;
}>;

const LARGEST = 99_999_999;

/** The schema of each cell of a row, or nothing where the chart takes no such row. */
export function cellSchemas(chart: z.ZodType | undefined, id: string): Record<string, z.ZodType> | undefined {
  if (!(chart instanceof z.ZodObject)) return {};
  const row: unknown = Object.hasOwn(chart.shape, id) ? chart.shape[id] : chart.def.catchall;
  return row instanceof z.ZodObject ? row.shape : undefined;
}

/** A house rule's cell, read as people type it. Gives nothing for "none" in a cell that a row can do without. Throws `ReadError`. */
export function readCell(typed: unknown, schema: z.ZodType = z.string()): Cell | undefined {
  const isOptional = schema instanceof z.ZodOptional;
  const cell: unknown = isOptional ? schema.unwrap() : schema;
  const parts: unknown[] = Array.isArray(typed) && cell instanceof z.ZodArray ? typed : [typed];
  if (parts.some((part) => typeof part === 'object')) {
    throw new ReadError('It takes one value.', 'Put text that holds a comma or a brace in quotation marks.');
  }
  const texts = parts.map((part) => String(part).trim().replace(/\s+/g, ' '));
  const [text = ''] = texts;
  if (cell instanceof z.ZodArray) return Array.isArray(typed) ? texts : text.split(/ ?, ?/);
  if (cell instanceof z.ZodBoolean) return readFlag(text) || undefined;
  if (cell instanceof z.ZodEnum) {
    const options = cell.options.map((id) => ({ id: String(id), aliases: String(id).split(' ').slice(-1) }));
    return optionReader(options)(text);
  }
  if (!(cell instanceof z.ZodNumber)) return text;
  if (isOptional && saysNone(text)) return undefined;
  if (cell.format === null) return readNumber(text);
  const min = Math.max(cell.minValue ?? -LARGEST, -LARGEST);
  return readInteger(text, { min, max: Math.min(cell.maxValue ?? LARGEST, LARGEST) });
}
