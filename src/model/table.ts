import { signed } from './text/wording.ts';
import { slugify } from './text/fold.ts';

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
  /** The book's rows, where a table's house rules have changed them. */
  stockRows?: Row[];
}

/** One system's charts, by file name. */
export type Tables = Record<string, Table>;

/** A cell as printed. `{each}` stands for the row's own `each`, and `{+each}` for the same with its sign. */
export function cellText(row: Row, column: Column): string {
  const cell = row[column.key] ?? column.template ?? '';
  const text = Array.isArray(cell) ? cell.join(', ') : String(cell);
  return text.replace(/\{(\+?)([\w-]+)\}/g, (_match, sign: string, key: string) => {
    const filling = row[key];
    if (filling === undefined) throw new Error(`The chart row "${row.id}" has no cell "${key}".`);
    return sign ? signed(Number(filling)) : String(filling);
  });
}

/** A chart's rows by id, in their printed order. */
export type Chart<Each = Row> = Readonly<Record<string, Each>>;

/** The rules that a system is played by, as plain JSON. A system's `charts.ts` has its own, typed. */
export interface Ruleset<Charts = Readonly<Record<string, Chart>>> {
  /** The charts as printed. */
  readonly tables: Readonly<Tables>;
  /** Their rows, each with its `link`, and with its chart's `ruling` where it has none of its own. */
  readonly charts: Charts;
}

/** A number, the name of a number field or an earlier figure, or a chart's cell as `chart#row.cell`. */
export type Amount = number | string;

/** The parts of an amount that names a chart's cell. */
export function cellOf(amount: Amount | undefined): { chart: string; row: string; cell: string } | undefined {
  const [, chart, row, cell = 'value'] = /^([^#]+)#([^#.]+)(?:\.([^#.]+))?$/.exec(String(amount)) ?? [];
  return chart && row ? { chart: slugify(chart), row: slugify(row), cell: slugify(cell) } : undefined;
}
