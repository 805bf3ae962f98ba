/** What a chart's rows must be to one another. A schema sees one change at a time, and these see them all made. */
import type { ChartError } from '../model/system.ts';
import type { Chart } from '../model/table.ts';

interface Linked {
  id: string;
  link: string;
}

type Numbered<Key extends string> = Linked & Partial<Record<Key, number>>;

function neighbours<Each>(rows: Each[]): [Each, Each][] {
  return rows.slice(1).map((row, at) => [rows[at] as Each, row]);
}

export function chartError(rows: Linked[], message: string, hint: string): ChartError {
  return { links: rows.map(({ link }) => link), message, hint };
}

/** For a chart that is read by finding the last row, or the first, that a number reaches. */
export function rising<Key extends string>(chart: Chart<Numbered<NoInfer<Key>>>, key: Key): ChartError[] {
  const rows = Object.values(chart).filter((row) => row[key] !== undefined);
  return neighbours(rows).flatMap(([low, high]) => {
    if (Number(high[key]) > Number(low[key])) return [];
    const message = `This chart’s rows must rise by "${key}", but "${high.id}" (${high[key]}) comes after "${low.id}" (${low[key]}).`;
    return chartError([high, low], message, 'Change the number, or move a row with "before: …".');
  });
}

export function inOrder<Key extends string>(
  rows: Numbered<NoInfer<Key>>[],
  from: Key,
  to: Key,
): ChartError[] {
  return rows.flatMap((row) => {
    const message = `In the row "${row.id}", "${from}" (${row[from]}) is above "${to}" (${row[to]}).`;
    return Number(row[from]) > Number(row[to]) ? chartError([row], message, 'Change one of the two.') : [];
  });
}

/** Rows that share out the numbers among them, with no gap and no overlap. */
export function bands<Key extends string>(
  chart: Chart<Numbered<NoInfer<Key>>>,
  from: Key,
  to: Key,
): ChartError[] {
  const rows = Object.values(chart);
  const disorder = [...inOrder(rows, from, to), ...rising(chart, from)];
  if (disorder.length > 0) return disorder;
  return neighbours(rows).flatMap(([low, high]) => {
    const end = Number(high[from]) - 1;
    const message = `The row "${high.id}" starts at ${high[from]}, so "${low.id}" before it must end at ${end}.`;
    const hint = `Give "${low.id}" the cell "${to}: ${end}", or change "${from}" of "${high.id}".`;
    return low[to] === end ? [] : chartError([high, low], message, hint);
  });
}
