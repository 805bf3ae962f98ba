import type { JSX } from 'preact';
import { cellText, type Column } from '../model/table.ts';
import type { ComparedRow } from '../rules/stock.ts';
import { Prose } from './prose.tsx';

/** A cell as the table plays it, with the book's beneath where that differs. */
export function ChartCell({
  row,
  stock,
  change,
  column,
  system,
}: ComparedRow & { column: Column; system: string }): JSX.Element {
  const text = cellText(row, column);
  const was = stock ? cellText(stock, column) : text;
  const cell = <Prose text={text} system={system} inline />;
  return (
    <>
      {change === 'removed' ? <del>{cell}</del> : cell}
      {was !== text && (
        <small class="stock">
          book: <Prose text={was || 'nothing'} system={system} inline />
        </small>
      )}
    </>
  );
}
