/** A changed chart keeps its stock rows, so whoever holds a table's Ruleset holds the book's too. */
import type { Derivation, Step } from '../model/derivation.ts';
import { attempt } from '../model/fields/read-error.ts';
import type { Row, Ruleset, Table } from '../model/table.ts';
import { oncePerRuleset, rulesetFrom } from './ruleset.ts';

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The rules without a table's changes. Where there are none, it is the very same Ruleset. */
export const stockRuleset = oncePerRuleset((ruleset: Ruleset): Ruleset => {
  const tables = Object.values(ruleset.tables);
  if (!tables.some(({ stockRows }) => stockRows)) return ruleset;
  const stock = tables.map(({ stockRows, ...table }): Table => ({ ...table, rows: stockRows ?? table.rows }));
  return rulesetFrom({ tables: Object.fromEntries(stock.map((table) => [table.id, table])) });
});

export function hasHouseRules(ruleset: Ruleset): boolean {
  return stockRuleset(ruleset) !== ruleset;
}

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

/** A removed row is still printed, struck out, so links to it hold. */
export function rowIds(table: Table): string[] {
  return comparedRows(table).map(({ row }) => row.id);
}

/** A table's working with the book's value on each step that differs. A step that it lost stays, at nothing. */
export function besideStock(steps: readonly Step[], stock: readonly Step[]): Step[] {
  const unmatched = [...stock];
  const take = (matches: (other: Step) => boolean): Step | undefined => {
    const at = unmatched.findIndex(matches);
    return at < 0 ? undefined : unmatched.splice(at, 1)[0];
  };
  const marked = steps
    .map((step) => ({ step, twin: take(({ label, rule }) => label === step.label && rule === step.rule) }))
    .map(({ step, twin }): Step => {
      const was = twin ?? take(({ label, rule }) => (step.rule ? rule === step.rule : label === step.label));
      const value = was?.value ?? 0;
      return value === step.value ? step : { ...step, house: true, stock: value };
    });
  const lost = unmatched.filter(({ value }) => value !== 0);
  return [
    ...marked,
    ...lost.map((step) => ({ ...step, value: 0, shown: undefined, house: true, stock: step.value })),
  ];
}

/** A table's sum, marked against the book's. That has none if the sum uses a row that the table added. */
export function markedAgainst(
  derivation: Derivation,
  book: Derivation | undefined,
  ruleset: Ruleset,
): Derivation {
  if (book) return { ...derivation, steps: besideStock(derivation.steps, book.steps) };
  const changed = Object.values(ruleset.tables).flatMap((table) =>
    comparedRows(table).flatMap(({ row, change }) => (change ? `tables/${table.id}#${row.id}` : [])),
  );
  const steps = derivation.steps.map((step) =>
    changed.includes(step.rule ?? '') ? { ...step, house: true } : step,
  );
  return { ...derivation, steps };
}

/** Works out a sum under a table's rules and under the book's, and marks where they differ. */
export function againstStock<Rules extends Ruleset>(
  sum: (ruleset: Rules) => Derivation,
  ruleset: Rules,
): Derivation {
  const derivation = sum(ruleset);
  if (!hasHouseRules(ruleset)) return derivation;
  const book = attempt(() => sum(stockRuleset(ruleset) as Rules));
  const marked = markedAgainst(derivation, book, ruleset);
  return book && book.total !== derivation.total ? { ...marked, stock: book.total } : marked;
}
