/** The compact form in which a list's rows travel. Their hooks travel apart, since few readers need them. */
import { slugify } from '../../model/text/fold.ts';
import type { KeyStat } from './card.ts';
import type { Row } from './listing.ts';

/** By column, with each distinct stat once: like things side by side compress far better. */
export interface PackedRows {
  names: string[];
  /** Empty where the name gives it. */
  slugs: string[];
  gists: string[];
  stats: KeyStat[];
  /** A column for the rows' first stats, one for their second, and so on: places in `stats`, or -1. */
  statColumns: number[][];
  /** A column for each facet. */
  valueColumns: number[][][];
  rest: Pick<Row, 'aliases' | 'verdict' | 'added'>[];
}

function columnsOf<Cell>(lines: Cell[][], missing: Cell): Cell[][] {
  const length = lines.reduce((most, line) => Math.max(most, line.length), 0);
  return Array.from({ length }, (_, column) => lines.map((line) => line[column] ?? missing));
}

export function packRows(rows: readonly Row[]): PackedRows {
  const stats: KeyStat[] = [];
  const places = new Map<string, number>();
  function placeOf(stat: KeyStat): number {
    const key = JSON.stringify(stat);
    const place = places.get(key) ?? stats.push(stat) - 1;
    places.set(key, place);
    return place;
  }
  return {
    names: rows.map(({ name }) => name),
    slugs: rows.map(({ slug, name }) => (slug === slugify(name) ? '' : slug)),
    gists: rows.map(({ gist = '' }) => gist),
    stats,
    statColumns: columnsOf(
      rows.map((row) => row.stats.map(placeOf)),
      -1,
    ),
    valueColumns: columnsOf(
      rows.map(({ values }) => values),
      [],
    ),
    rest: rows.map(({ aliases, verdict, added }) => ({ aliases, verdict, added })),
  };
}

export function unpackRows({
  names,
  slugs,
  gists,
  stats,
  statColumns,
  valueColumns,
  rest,
}: PackedRows): Row[] {
  return names.map((name, index) => ({
    name,
    slug: slugs[index] || slugify(name),
    gist: gists[index] || undefined,
    stats: statColumns.flatMap((column) => stats[column[index] ?? -1] ?? []),
    values: valueColumns.map((column) => column[index] ?? []),
    ...rest[index],
  }));
}
