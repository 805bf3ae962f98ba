/** "Make a variant": a link that opens a designer on an entry's own fields. */
import type { ViewContext } from '../../../model/system.ts';
import type { View } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import { normalRange } from '../engine/range.ts';
import type { Effect } from '../engine/spell.ts';
import { draftQuery, LONGEST_TEXT, writeDraft, type Form } from '../forms/form.ts';
import type { Wording } from '../forms/notations.ts';
import { powerQuery } from '../forms/power-draft.ts';
import type { Term } from '../notation/term.ts';
import type { ItemOfPowerEntry } from './items-of-power.ts';

type Action = NonNullable<View['actions']>[number];

function action(tool: string, query: URLSearchParams): Action {
  for (const [key, value] of [...query]) if (value.length > LONGEST_TEXT) query.delete(key, value);
  return { label: 'Make a variant', link: `tools/${tool}?${query}` };
}

/** A variant is a new design, so what introduces, annotates and doubts the original stays behind. */
export function variantAction<Design extends Wording>(
  tool: string,
  entry: Design & Effect & { name: string; ritual?: Term[] },
  form: Form<Design>,
  { ruleset, checks }: ViewContext<Ruleset>,
): Action {
  const sure = (terms?: Term[]): Term[] | undefined =>
    terms?.map((term) => ({ ...term, doubted: undefined }));
  const { range, shape, ritual } = entry;
  // A range that merely follows from the dice should go on following them.
  const isNormal = range && 'inches' in range && range.inches === normalRange(entry, ruleset);
  const design = {
    ...entry,
    description: undefined,
    note: undefined,
    shape: sure(shape),
    ritual: sure(ritual),
    range: isNormal ? undefined : range,
  };
  const query = draftQuery({ name: [`${entry.name} (variant)`], ...writeDraft<Design>(design, form) });
  const first = checks.find(({ key }) => key === 'difficulty-with-focus') ?? checks[0];
  if (first?.effective && first.effective !== first.computed) query.set('listed', String(first.effective));
  return action(tool, query);
}

export function powerVariantAction(item: ItemOfPowerEntry): Action {
  const design = { ...item, name: `${item.name} (variant)`, description: undefined, note: undefined };
  return action('item-of-power-designer', powerQuery(design));
}
