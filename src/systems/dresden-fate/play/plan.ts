import * as z from 'zod/mini';
import { LONGEST_NAME } from '../../../model/fields/entry-fields.ts';
import { slugify } from '../../../model/text/fold.ts';
import { keptEntryFields } from '../../../output/entry-link.ts';
import { toolEntry, type ToolContext, type ToolEntry } from '../../../output/tool-entry.ts';
import { KINDS_OF, type Bonus, type Side } from '../engine/bonus.ts';
import { MOST, NOTHING, POWERS } from '../engine/build.ts';
import { casters } from '../kinds/casters.ts';

const MOST_LISTED = 500;

const count = z.int().check(z.gte(0), z.lte(MOST));
const name = z.string().check(z.maxLength(LONGEST_NAME));
const word = name.check(z.refine((text) => slugify(text) !== ''));

function bonuses(side: Side): z.ZodMiniType<Bonus[]> {
  const bonus = z.object({ subject: word, kind: z.enum(KINDS_OF[side]), value: count.check(z.positive()) });
  return z.array(bonus).check(z.maxLength(MOST_LISTED));
}

const holdings = {
  evocation: bonuses('evocation'),
  thaumaturgy: bonuses('thaumaturgy'),
  elements: z.array(word).check(z.maxLength(MOST)),
  rotes: z.optional(count),
  'focus-slots': count,
};

export const planSchema = z.object({
  name,
  ...keptEntryFields,
  description: z.optional(z.string()),
  'other-powers': z.optional(z.array(z.string())),
  powers: z.array(z.enum(POWERS.map(({ id }) => id))),
  lore: count,
  refinements: count,
  start: z.object(holdings),
  bought: z.object(holdings),
  'items-of-power': z.array(z.object({ name, refinements: count, ...holdings })).check(z.maxLength(MOST)),
  'sponsor-discount': count,
});

export type Plan = z.infer<typeof planSchema>;

export const BLANK_PLAN: Plan = {
  name: '',
  powers: ['evocation'],
  lore: 3,
  refinements: 1,
  start: NOTHING,
  bought: NOTHING,
  'items-of-power': [],
  'sponsor-discount': 0,
};

/** The plan with a name for each item, as messages and files need. */
export function named(plan: Plan): Plan {
  const items = plan['items-of-power'].map((item) => ({ ...item, name: item.name.trim() || 'The item' }));
  return { ...plan, 'items-of-power': items };
}

export function planEntry(plan: Plan, context: ToolContext): ToolEntry {
  const discount = plan.powers.includes('sponsored-magic') ? plan['sponsor-discount'] : 0;
  return toolEntry('dresden-fate', casters, { ...named(plan), 'sponsor-discount': discount }, context);
}
