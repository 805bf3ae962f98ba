import type { Step } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { rowName } from '../notation/row.ts';
import { rowStep } from './price.ts';
import type { Spell } from './spell.ts';

export function conjurationSteps(
  { object, scale, quantity = 1, believability }: Spell,
  { charts }: Ruleset,
): Step[] {
  const steps: Step[] = [];
  const more = quantity - 1;
  if (object) steps.push(rowStep(rowIn(charts.objects, object), rowName(object)));
  if (scale) steps.push(rowStep(rowIn(charts.scale, scale), `${rowName(scale)} scale`));
  const several = charts.objects.quantity;
  if (more > 0) {
    const [paid, noun] = several.first ? [quantity, 'object'] : [more, 'more object'];
    steps.push(rowStep(several, counted(paid, noun), paid));
  }
  if (believability) {
    steps.push({
      ...rowStep(charts.objects.believability, 'passing for real'),
      value: believability + (charts.objects.believability.value ?? 0),
    });
  }
  return steps;
}
