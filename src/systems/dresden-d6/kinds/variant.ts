/** "Make a variant": a link that opens a designer on an entry's own fields. */
import type { z } from 'zod';
import { writeFields } from '../../../model/fields/notation.ts';
import { auditedFigure } from '../../../model/figure.ts';
import { linkWith } from '../../../model/links.ts';
import type { ViewContext } from '../../../model/system.ts';
import type { View } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import { normalRange } from '../engine/range.ts';
import type { Effect } from '../engine/spell.ts';
import type { Term } from '../notation/term.ts';
import { isDesigned, queryOf } from './design-link.ts';

/** A term in doubt has no price. */
function settled(terms: Term[] | undefined): Term[] | undefined {
  return terms?.map((term) => ({ ...term, doubted: undefined }));
}

export function variantAction(
  tool: string,
  schema: z.ZodType,
  entry: Effect & { name: string; ritual?: Term[]; cantrip?: true },
  { ruleset, checks }: ViewContext<Ruleset>,
): NonNullable<View['actions']>[number] {
  const { name, range, shape, ritual } = entry;
  // A range that merely follows from the dice should go on following them.
  const isNormal = range && 'inches' in range && range.inches === normalRange(entry, ruleset);
  const design = Object.entries({
    ...entry,
    name: `${name} (variant)`,
    shape: settled(shape),
    ritual: settled(ritual),
    range: isNormal ? undefined : range,
  }).filter(([key]) => isDesigned(key, entry.cantrip ?? false));
  const query = queryOf(writeFields(schema, Object.fromEntries(design)));
  const first = checks.find(({ key }) => key === 'difficulty-with-focus') ?? checks[0];
  if (first?.effective && auditedFigure(first) !== first.computed)
    query.set('listed', String(first.effective));
  return { label: 'Make a variant', link: linkWith(`tools/${tool}`, query) };
}
