/** What the design editor knows of each kind, and the link that opens it on an entry. */
import type { z } from 'zod';
import type { Designer } from '../../../compiler/design.ts';
import { fieldAt, variantAction, type Draft } from '../../../model/design-link.ts';
import type { EntryFields } from '../../../model/fields/entry-fields.ts';
import { auditedFigure } from '../../../model/figure.ts';
import type { Kind, ViewContext } from '../../../model/system.ts';
import { slugify } from '../../../model/text/fold.ts';
import type { View } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import { normalRange } from '../engine/range.ts';
import { EFFECT_FIELDS, BOUGHT, type Effect } from '../engine/spell.ts';
import type { Term } from '../notation/term.ts';

const FIGURES = [
  ...['difficulty', 'mojo'].flatMap((field) => [field, `${field}-with-focus`, `${field}-without-focus`]),
  'cost',
];

const LABELS = {
  description: 'Introduction',
  access: 'Who can use it',
  believability: 'To see through it',
  'bonus-to': 'The bonus goes to',
  enchantment: 'The deception is at least',
  preparation: 'The ritual',
  recharge: 'How it recharges',
  grants: 'Base-game power',
  'enchanted-slots': 'Item slots given',
  strength: 'Strength needed',
};

/** By switch: the fields that it hides, which are then no part of the design. */
const HIDDEN_BY = {
  cantrip: [...BOUGHT, 'ritual', 'symbolic-links', 'relationship'],
  divination: ['dice'],
  spell: [...EFFECT_FIELDS, 'vocal', 'gestures'],
};

export function hiddenFields(isSet: (field: string) => unknown): string[] {
  const hidden = Object.entries(HIDDEN_BY).flatMap(([key, fields]) => (isSet(key) ? fields : []));
  return isSet('landmines') ? hidden : [...hidden, 'landmine-aim'];
}

function derive(schema: z.ZodType, draft: Draft, { charts }: Ruleset): Draft {
  const isSet = (key: string): boolean =>
    Boolean(fieldAt(schema, key)?.safeParse(draft[key] || undefined).data);
  const hidden = hiddenFields(isSet);
  // A potion's material is a component, and an enchanted item's is what it is made of.
  if (isSet('spell') && fieldAt(schema, 'vocal')) hidden.push('material');
  // A cantrip's difficulty is agreed, so it is the one figure that a design states.
  const difficulty = isSet('cantrip') ? (draft.difficulty ?? charts['spell-base'].cantrip.least) : undefined;
  return { ...Object.fromEntries(hidden.map((key) => [key, undefined])), difficulty };
}

export function designerOf<Data extends EntryFields>(
  kind: Kind<Data, string, Ruleset> & Pick<Designer, 'start'>,
): Designer<Data, Ruleset> {
  return {
    system: 'dresden-d6',
    kind,
    figures: FIGURES,
    start: kind.start,
    labels: LABELS,
    derive: (draft, ruleset) => derive(kind.schema(ruleset), draft, ruleset),
  };
}

/** The id of a kind's tool, such as `potion-designer`. */
export function designerId({ id, name }: Pick<Kind, 'id' | 'name'>): string {
  return id === 'spells' ? 'designer' : `${slugify(name)}-designer`;
}

/** A term in doubt has no price. */
function settled(terms: Term[] | undefined): Term[] | undefined {
  return terms?.map((term) => ({ ...term, doubted: undefined }));
}

export function designerAction(
  kind: Pick<Kind<EntryFields, string, Ruleset>, 'id' | 'name' | 'schema'>,
  entry: Effect & { name: string; ritual?: Term[]; cantrip?: true },
  { ruleset, checks }: ViewContext<Ruleset>,
): NonNullable<View['actions']>[number] {
  const { range, shape, ritual, cantrip } = entry;
  // A range that merely follows from the dice should go on following them.
  const isNormal = range && 'inches' in range && range.inches === normalRange(entry, ruleset);
  const design = {
    ...entry,
    shape: settled(shape),
    ritual: settled(ritual),
    range: isNormal ? undefined : range,
  };
  const first = checks.find(({ key }) => key === 'difficulty-with-focus') ?? checks[0];
  const listed = first?.effective && auditedFigure(first) !== first.computed ? first.effective : undefined;
  const figures = FIGURES.filter((field) => !cantrip || field !== 'difficulty');
  return variantAction(designerId(kind), kind.schema(ruleset), design, figures, { listed });
}
