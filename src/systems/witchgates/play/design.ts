import * as z from 'zod/mini';
import type { Designer } from '../../../compiler/design.ts';
import type { Draft } from '../../../model/design-link.ts';
import type { Ruleset } from '../charts.ts';
import { definingLevel } from '../engine/construct.ts';
import { constructs, spells } from '../kinds.ts';
import { MOST_LEVEL, type Spell } from '../schemas.ts';

export const MOST = 99;

const count = z.int().check(z.gte(0), z.lte(MOST));
const level = z.int().check(z.gte(1), z.lte(MOST_LEVEL));

/** A spell or construct in the making: an entry's fields. Only those that the builder reads by itself are named. */
export const designSchema = z.looseObject({
  name: z.string(),
  kind: z.enum(['spells', 'constructs']),
  purchases: z.array(z.looseObject({ buy: z.string(), times: count })).check(z.maxLength(MOST)),
  glances: count,
  'defining-skill': z.object({ name: z.string(), level: z.optional(level) }),
  skills: z.array(z.object({ name: z.string(), level })).check(z.maxLength(MOST)),
});

export type Design = z.infer<typeof designSchema>;

export const BLANK_DESIGN: Design = {
  name: '',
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
};

/** A design from an entry's fields, as a link carries them. The store checks the result. */
export function designFromEntry(entry: object): unknown {
  return { ...BLANK_DESIGN, ...entry, kind: 'glances' in entry ? 'constructs' : 'spells' };
}

/** Names every skill, and leaves out what the form hides or has left at none. */
function derive(draft: Draft, ruleset: Ruleset): Draft {
  const design = draft as Design;
  const named = (name: string, otherwise: string): string => (/\p{L}/u.test(name) ? name.trim() : otherwise);
  const purchases = design.purchases.filter(
    ({ buy, times }) => times > 0 && (design.kind === 'constructs' || buy !== 'creation-points'),
  );
  return {
    purchases,
    ...(purchases.some(({ buy }) => buy === 'avoid-dc') && { 'base-avoid-dc': design['base-avoid-dc'] ?? 0 }),
    'defining-skill': {
      name: named(design['defining-skill'].name, 'Construct'),
      level: definingLevel(design, ruleset),
    },
    skills: design.skills.map(({ name, level }, index) => ({
      name: named(name, `Unnamed skill ${String.fromCharCode(65 + (index % 26))}`),
      level,
    })),
    ...(!design.enchantment && { anchor: undefined, 'anchor-material': undefined }),
    influence: (design.enchantment === 'permanent' && design.influence) || undefined,
  };
}

export function designerOf({ kind }: Design): Designer<Spell, Ruleset> {
  return {
    system: 'witchgates',
    kind: kind === 'spells' ? spells : constructs,
    figures: ['damage', 'strength', 'avoid-dc', 'creation-points'],
    labels: {
      potential: 'Spell Potential',
      glances: 'Dice/Glances',
      'caster-strength': 'Caster’s Strength',
      'base-avoid-dc': 'Avoid DC before purchases',
      'physical-health': 'Physical Health',
      harms: 'Health harmed',
      anchor: 'The anchor',
      influence: 'It has the Influence component',
      control: 'The spell has a Control component',
      mind: 'A mind of its own',
    },
    derive,
  };
}

/** Buys one of the design's purchases, or a new one, so many `times`. With the last Avoid DC goes its base. */
export function withPurchase(design: Design, index: number, buy: string, times: number): Design {
  const all =
    index < 0
      ? [...design.purchases, { buy, times }]
      : design.purchases.with(index, { ...design.purchases[index], buy, times });
  const purchases = all.filter((each) => each.times > 0 || each.why || each.against);
  const isLastDc = buy === 'avoid-dc' && !purchases.some((each) => each.buy === buy && each.times > 0);
  return { ...design, purchases, ...(isLastDc && { 'base-avoid-dc': undefined }) };
}
