import * as z from 'zod/mini';
import { keptEntryFields } from '../../../output/entry-link.ts';
import { toolEntry, type ToolContext, type ToolEntry } from '../../../output/tool-entry.ts';
import type { Ruleset } from '../charts.ts';
import { MINDS, definingLevel } from '../engine/construct.ts';
import { ENCHANTMENTS } from '../engine/enchantment.ts';
import { MOST_LEVEL } from '../engine/notation.ts';
import { BUYS, DAMAGE_TYPES, HEALTHS } from '../engine/potential.ts';
import { constructs } from '../kinds/constructs.ts';
import { spells } from '../kinds/spells.ts';

export const MOST = 99;

const count = z.int().check(z.gte(0), z.lte(MOST));
const level = z.int().check(z.gte(1), z.lte(MOST_LEVEL));
const purchase = z.object({
  buy: z.enum(BUYS.map(({ id }) => id)),
  times: count,
  against: z.optional(z.string()),
  why: z.optional(z.string()),
});

/** A spell or construct in the making. Its fields are named as an entry's are. */
export const designSchema = z.object({
  name: z.string(),
  ...keptEntryFields,
  effect: z.string(),
  kind: z.enum(['spells', 'constructs']),
  potential: count,
  purchases: z.array(purchase).check(z.maxLength(MOST)),
  'damage-type': z.optional(z.enum(DAMAGE_TYPES)),
  harms: z.optional(z.enum(HEALTHS)),
  'caster-strength': z.optional(count),
  'base-avoid-dc': z.optional(count),
  glances: count,
  'physical-health': count,
  stress: count,
  'defining-skill': z.object({ name: z.string(), level: z.optional(level) }),
  skills: z.array(z.object({ name: z.string(), level })).check(z.maxLength(MOST)),
  control: z.boolean(),
  mind: z.enum(MINDS),
  enchantment: z.optional(z.enum(ENCHANTMENTS.map(({ id }) => id))),
  anchor: z.string(),
  'anchor-material': z.optional(z.string()),
  influence: z.boolean(),
});

export type Design = z.infer<typeof designSchema>;

export const BLANK_DESIGN: Design = {
  name: '',
  effect: '',
  kind: 'spells',
  potential: 0,
  purchases: [],
  glances: 4,
  'physical-health': 0,
  stress: 0,
  'defining-skill': { name: '' },
  skills: [],
  control: true,
  mind: 'none',
  anchor: '',
  influence: false,
};

/** A design from an entry's fields, as a link carries them. The store checks the result. */
export function designFromEntry(entry: object): unknown {
  return { ...BLANK_DESIGN, ...entry, kind: 'glances' in entry ? 'constructs' : 'spells' };
}

/** The design as the rules see it: everything named, and nothing that its form hides or has left at none. */
export function settled(design: Design, ruleset: Ruleset): Design {
  const named = (name: string, otherwise: string): string => (/\p{L}/u.test(name) ? name.trim() : otherwise);
  const purchases = design.purchases.filter(
    ({ buy, times }) => times > 0 && (design.kind === 'constructs' || buy !== 'creation-points'),
  );
  const material = design['anchor-material'] ?? '';
  return {
    ...design,
    purchases,
    'base-avoid-dc': purchases.some(({ buy }) => buy === 'avoid-dc')
      ? (design['base-avoid-dc'] ?? 0)
      : design['base-avoid-dc'],
    'defining-skill': {
      name: named(design['defining-skill'].name, 'Construct'),
      level: definingLevel(design, ruleset),
    },
    skills: design.skills.map(({ name, level }, index) => ({
      name: named(name, `Unnamed skill ${String.fromCharCode(65 + (index % 26))}`),
      level,
    })),
    anchor: design.enchantment ? design.anchor.trim() : '',
    'anchor-material':
      design.enchantment && Object.hasOwn(ruleset.charts.anchors, material) ? material : undefined,
    influence: design.enchantment === 'permanent' && design.influence,
  };
}

export function designEntry(design: Design, context: ToolContext & { ruleset: Ruleset }): ToolEntry {
  const final = settled(design, context.ruleset);
  const kind = design.kind === 'spells' ? spells : constructs;
  return toolEntry('witchgates', kind, { ...final, influence: final.influence || undefined }, context);
}
