import { signed } from './wording.ts';

export type Cell = string | number | boolean | string[];

/** A chart row. `id` is its anchor; `ruling` marks a row that rests on a ruling of ours. */
export type Row = { id: string; ruling?: string; aliases?: string[] } & Record<string, Cell | undefined>;

export interface Column {
  key: string;
  heading: string;
  /** The cell's text for rows that have none under `key`. */
  template?: string;
}

/** A chart: printed by the rules, read by the engine, and the source of the tools' choices. */
export interface Table {
  id: string;
  title: string;
  note?: string;
  /** Set where the whole chart is ours or rests on a ruling. */
  ruling?: string;
  columns: Column[];
  rows: Row[];
}

/** One system's charts, by file name. */
export type Tables = Record<string, Table>;

export function rowsOf(tables: Tables, table: string): Row[] {
  const found = tables[table];
  if (!found) throw new Error(`The chart "${table}" is missing.`);
  return found.rows;
}

export function rowOf(tables: Tables, table: string, id: string): Row {
  const found = rowsOf(tables, table).find((row) => row.id === id);
  if (!found) throw new Error(`The chart "${table}" has no row "${id}".`);
  return found;
}

export function numberIn(row: Row, key: string = 'value'): number {
  const cell = row[key];
  if (typeof cell !== 'number') throw new Error(`The chart row "${row.id}" has no number "${key}".`);
  return cell;
}

export function textIn(row: Row, key: string = 'label'): string {
  const cell = row[key];
  if (typeof cell !== 'string') throw new Error(`The chart row "${row.id}" has no text "${key}".`);
  return cell;
}

/** A cell as printed. `{each}` stands for the row's own `each`, and `{+each}` for the same with its sign. */
export function cellText(row: Row, column: Column): string {
  const cell = row[column.key] ?? column.template ?? '';
  const text = Array.isArray(cell) ? cell.join(', ') : String(cell);
  return text.replace(/\{(\+?)([\w-]+)\}/g, (_match, sign: string, key: string) =>
    sign ? signed(numberIn(row, key)) : typeof row[key] === 'number' ? String(row[key]) : textIn(row, key),
  );
}

/** Keeps what is made from a set of charts, such as a form's parsers, which every entry then shares. */
export function oncePerCharts<T>(make: (tables: Tables) => T): (tables: Tables) => T {
  const made = new WeakMap<Tables, T>();
  return (tables) => {
    const result = made.get(tables) ?? make(tables);
    made.set(tables, result);
    return result;
  };
}
