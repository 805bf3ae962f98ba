/** Random designs for property tests. */
import * as fc from 'fast-check';
import type { Row } from '../../../../src/model/table.ts';
import { sizesOf } from '../../../../src/systems/dresden-d6/notation/term.ts';

export function termOf(row: Row) {
  const sizes = sizesOf(row);
  const size = fc.integer(sizes && { min: sizes.min, max: Math.min(sizes.max, sizes.min + 20) });
  const id = fc.constant(row.id);
  if (!sizes) return fc.record({ id });
  return row['each-high'] ? fc.record({ id, size, height: size }) : fc.record({ id, size });
}
