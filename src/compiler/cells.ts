/** `<Cell of="components#vocal" />`: a chart's number within a sentence, in an MDX body or in the prose of a YAML file. */
import type { Result } from '../model/compendium.ts';
import { sumOf } from '../model/derivation.ts';
import { errorAt } from '../model/diagnostic.ts';
import { ReadError, tryRead } from '../model/fields/read-error.ts';
import { readFlag } from '../model/fields/readers.ts';
import type { Tables } from '../model/table.ts';
import { slugify } from '../model/text/fold.ts';
import { didYouMean } from '../model/text/near-miss.ts';
import { signed } from '../model/text/wording.ts';
import { comparedRows } from '../rules/stock.ts';
import { textsIn, withTexts } from './field-path.ts';
import type { Input } from './input.ts';

export const CELL_PROPERTIES = ['of', 'cell', 'signed'];

const TAG = /<Cell\s([^<>]{0,200})\/>/g;
const PROPERTY = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export function checkProperties(tag: string, props: object, known: readonly string[]): void {
  const unknown = Object.keys(props).find((prop) => !known.includes(prop));
  if (!unknown) return;
  throw new ReadError(`<${tag}> has no property "${unknown}".`, didYouMean(unknown, known), 'unknown-field');
}

function named<T extends { id: string }>(items: T[], typed: string, message: string): T {
  const ids = items.map(({ id }) => id);
  const found = items[ids.indexOf(slugify(typed))];
  if (found) return found;
  throw new ReadError(message, didYouMean(typed, ids), 'dangling-link');
}

/** Throws `ReadError` where the charts have no such number. */
export function cellResult(
  props: Record<string, string>,
  tables: Readonly<Tables>,
  withRemovedRows: boolean = false,
): Result & { text: string } {
  checkProperties('Cell', props, CELL_PROPERTIES);
  const { of = '', cell = 'value' } = props;
  const [chartId, rowId] = of.split('#');
  if (!chartId || !rowId) {
    throw new ReadError('<Cell> needs a chart and one of its rows.', 'Write them as of="components#vocal".');
  }
  const chart = named(Object.values(tables), chartId, `There is no chart "${chartId}".`);
  const rows = withRemovedRows ? comparedRows(chart).map(({ row }) => row) : chart.rows;
  const row = named(rows, rowId, `The chart "${chart.id}" has no row "${rowId}".`);
  // A number that no sum uses is kept as text.
  const numbers = Object.entries(row).flatMap(([id, each]) =>
    String(Number(each)) === String(each) ? { id, value: Number(each) } : [],
  );
  const words = numbers.some(({ id }) => id === slugify(cell)) ? undefined : row[slugify(cell)];
  if (typeof words === 'string' && !words.includes('{')) {
    return { label: chart.title, value: null, derivation: sumOf([]), text: words };
  }
  const { value } = named(numbers, cell, `The row "${chart.id}#${row.id}" has no number "${cell}".`);
  const step = { label: String(row.label ?? row.id), value, rule: `tables/${chart.id}#${row.id}` };
  const isSigned = readFlag(props.signed ?? 'no');
  const text = isSigned || value < 0 ? signed(value) : String(value);
  return { label: chart.title, value, derivation: sumOf([step]), text };
}

function propsIn(written: string): Record<string, string> {
  return Object.fromEntries(
    [...written.matchAll(PROPERTY)].map(([, name = '', double, single]) => [name, double ?? single ?? '']),
  );
}

/** The same fields with a number for each `<Cell />` in their text. A wrong one is reported, and left as typed. */
export function withCells<T>(fields: T, tables: Readonly<Tables>, input: Input): T {
  // A table cannot edit built-in prose, which may go on naming a row that it has removed.
  const isBuiltIn = input.file.layer === 'built-in';
  return textsIn(fields, '<Cell').reduce((filled, { text, path }) => {
    const numbered = text.replace(TAG, (tag, written: string) => {
      const result = tryRead(() => cellResult(propsIn(written), tables, isBuiltIn));
      if (!(result instanceof ReadError)) return result.text;
      input.report(errorAt(path, result.code, result.message, result.hint));
      return tag;
    });
    return withTexts(filled, path, () => numbered);
  }, fields);
}
