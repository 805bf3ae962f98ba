import * as z from 'zod/mini';
import type { Designer } from '../../../compiler/design.ts';
import { valuesOf } from '../../../model/design-link.ts';
import type { Ruleset } from '../charts.ts';
import { NOTHING } from '../engine/refinement.ts';
import type { Caster } from '../schemas.ts';
import { casters } from '../kinds.ts';

/** A caster's fields, which the editor reads by the kind's own schema. */
export const planSchema = z.looseObject({ name: z.string() });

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

export const planner: Designer<Caster, Ruleset> = {
  system: 'dresden-fate',
  kind: casters,
  figures: ['points-spent', 'rotes', 'focus-slots', 'sponsored-cost'],
  labels: {
    'other-powers': 'Other powers and stunts',
    'sponsor-discount': 'The GM’s discount on Sponsored magic',
  },
  derive: ({ powers }) => (valuesOf(powers).includes('sponsored-magic') ? {} : { 'sponsor-discount': 0 }),
};
