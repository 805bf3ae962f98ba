import type { Step } from '../../../core/derivation.ts';
import type { Tables } from '../../../core/table.ts';
import { counted } from '../../../core/wording.ts';
import { rowName } from '../notation/row.ts';
import { rowStep } from './price.ts';
import type { Spell } from './spell.ts';

export function conjurationSteps(
  { object, scale, quantity = 1, believability }: Spell,
  tables: Tables,
): Step[] {
  const steps: Step[] = [];
  const more = quantity - 1;
  if (object) steps.push(rowStep(tables, 'objects', object, rowName(object)));
  if (scale) steps.push(rowStep(tables, 'scale', scale, `${rowName(scale)} scale`));
  if (more > 0) steps.push(rowStep(tables, 'objects', 'quantity', counted(more, 'more object'), more));
  if (believability) {
    steps.push({ ...rowStep(tables, 'objects', 'believability', 'passing for real'), value: believability });
  }
  return steps;
}
