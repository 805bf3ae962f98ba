import { optionReader } from '../../../model/fields/readers.ts';
import type { PricedRow } from '../charts.ts';

/** A row's id as words. It is how a file names the row, and how a working does. */
export function rowName(id: string): string {
  return id.replaceAll('-', ' ');
}

/** A parser that finds a chart row by its id, label or alias. */
export function rowReader(rows: PricedRow[]): (typed: string) => string {
  return optionReader(
    rows.map((row) => ({
      id: row.id,
      label: rowName(row.id),
      aliases: [row.label, ...(row.aliases ?? [])],
    })),
  );
}
