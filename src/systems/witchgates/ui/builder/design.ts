import '../../../../client/jitless.ts';
import * as z from 'zod/mini';
import { rosterFormat, type RosterFormat } from '../../../../client/storage/roster-format.ts';
import type { CitedProblem } from '../../../../model/diagnostic.ts';
import type { Ruleset } from '../../charts.ts';
import { MINDS, buildFindings, definingLevel, type Build } from '../../engine/construct.ts';
import { ENCHANTMENTS, anchorFindings, type Anchoring } from '../../engine/enchantment.ts';
import { MOST_LEVEL } from '../../engine/notation.ts';
import { BUYS, DAMAGE_TYPES, HEALTHS, spendingFindings, type Spending } from '../../engine/potential.ts';

/** A spell or construct in the making. Its fields are named as an entry's are. */
export interface Design extends Spending, Build, Anchoring {
  name: string;
  effect: string;
  kind: 'spells' | 'constructs';
  'damage-type'?: (typeof DAMAGE_TYPES)[number] | undefined;
  harms?: (typeof HEALTHS)[number] | undefined;
  anchor: string;
  influence: boolean;
}

export interface Bench {
  design: Design;
  ruleset: Ruleset;
  change: (label: string, revise: (design: Design) => Design, join?: boolean) => void;
  /** Sets some fields. A run of changes with one label is undone together. */
  set: (label: string, patch: Partial<Design>) => void;
}

export const MOST = 99;

export function designFormat({ charts }: Ruleset): RosterFormat<Design> {
  const count = z.int().check(z.gte(0), z.lte(MOST));
  const level = z.int().check(z.gte(1), z.lte(MOST_LEVEL));
  const purchase = z.object({
    buy: z.enum(BUYS.map(({ id }) => id)),
    times: count,
    against: z.optional(z.string()),
    why: z.optional(z.string()),
  });
  return rosterFormat<Design>(
    'witchgates/builder',
    2,
    z.object({
      name: z.string(),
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
      'anchor-material': z.optional(z.enum(Object.values(charts.anchors).map(({ id }) => id))),
      influence: z.boolean(),
    }),
  );
}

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
  const purchases = design.purchases
    .filter(({ buy, times }) => times > 0 && (design.kind === 'constructs' || buy !== 'creation-points'))
    .map(({ buy, times, against, why }) => ({
      buy,
      times,
      against: against?.trim() || undefined,
      why: why?.trim() || undefined,
    }));
  return {
    ...design,
    name: design.name.trim() || (design.kind === 'spells' ? 'Unnamed spell' : 'Unnamed construct'),
    purchases,
    'base-avoid-dc': purchases.some(({ buy }) => buy === 'avoid-dc')
      ? (design['base-avoid-dc'] ?? 0)
      : design['base-avoid-dc'],
    'defining-skill': {
      name: named(design['defining-skill'].name, 'Construct'),
      level: definingLevel(design, ruleset),
    },
    skills: design.skills.map(({ name, level }, index) => ({
      name: named(name, `Skill ${index + 1}`),
      level,
    })),
    anchor: design.enchantment ? design.anchor.trim() : '',
    'anchor-material': design.enchantment && design['anchor-material'],
    influence: design.enchantment === 'permanent' && design.influence,
  };
}

export function designFindings(
  design: Design,
  ruleset: Ruleset,
): Record<'spell' | 'construct' | 'anchor', CitedProblem[]> {
  return {
    spell: spendingFindings(design, ruleset),
    construct: design.kind === 'constructs' ? buildFindings(design, ruleset) : [],
    anchor: anchorFindings(design, ruleset),
  };
}
