/** A changed chart keeps its stock rows, so whoever holds a table's Ruleset holds the book's too. */
import type { Derivation } from '../model/derivation.ts';
import type { Row, Ruleset, Table } from '../model/table.ts';
import { oncePerRuleset, rulesetFrom } from './ruleset.ts';

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The rules without a table's changes. Where there are none, it is the very same Ruleset. */
export const stockRuleset = oncePerRuleset((ruleset: Ruleset): Ruleset => {
  const tables = Object.entries(ruleset.tables);
  if (!tables.some(([, { stockRows }]) => stockRows)) return ruleset;
  const stock = tables.map(([id, { stockRows, ...table }]) => [
    id,
    { ...table, rows: stockRows ?? table.rows },
  ]);
  return rulesetFrom(Object.fromEntries(stock) as Ruleset['tables']);
});

export interface ComparedRow {
  row: Row;
  change?: 'changed' | 'added' | 'removed';
  /** The book's, for a changed row. */
  stock?: Row;
}

/** A chart's rows beside the book's. Those that the table removed come last. */
export function comparedRows({ rows, stockRows }: Table): ComparedRow[] {
  if (!stockRows) return rows.map((row) => ({ row }));
  const kept = rows.map((row): ComparedRow => {
    const stock = stockRows.find(({ id }) => id === row.id);
    if (!stock) return { row, change: 'added' };
    return isSame(row, stock) ? { row } : { row, change: 'changed', stock };
  });
  const removed = stockRows.filter(({ id }) => !rows.some((row) => row.id === id));
  return [...kept, ...removed.map((row): ComparedRow => ({ row, change: 'removed' }))];
}

const changedLinks = oncePerRuleset(
  ({ tables }: Ruleset) =>
    new Set(
      Object.values(tables).flatMap((table) =>
        comparedRows(table).flatMap(({ row, change }) => (change ? `tables/${table.id}#${row.id}` : [])),
      ),
    ),
);

/** Marks the steps that rest on a row of the table's. */
export function markHouseSteps(derivation: Derivation, ruleset: Ruleset): Derivation {
  const links = changedLinks(ruleset);
  if (links.size === 0) return derivation;
  const steps = derivation.steps.map((step) =>
    links.has(step.rule ?? '') ? { ...step, house: true } : step,
  );
  return { ...derivation, steps };
}
