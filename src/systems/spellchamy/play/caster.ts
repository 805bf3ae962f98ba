import * as z from 'zod/mini';
import { readInteger } from '../../../model/fields/readers.ts';
import type { Ruleset } from '../charts.ts';
import {
  castingStage,
  D20,
  MISHAP_CHARTS,
  mishapChartOf,
  TWO_D6,
  reliabilityInPlay,
  type Rolls,
} from '../engine/casting.ts';
import { DIE_SIDES, isBust, MOST_DICE, readPool, type Pool } from '../engine/dice.ts';

export const count = z.int().check(z.gte(0), z.lte(9999));

export const pool = z.object({
  count: z.int().check(z.gte(1), z.lte(MOST_DICE)),
  sides: z.literal(DIE_SIDES),
});

/** Each die's total. Empty until they are rolled. */
export const dice = z.array(z.int().check(z.positive())).check(z.maxLength(MOST_DICE));

function total({ count: least, sides }: Pool): z.ZodMiniOptional<z.ZodMiniType<number>> {
  return z.optional(z.int().check(z.gte(least), z.lte(least * sides)));
}

const rolled = z.optional(dice.check(z.minLength(1)));

const rolls = z.object({
  spirit: rolled,
  investment: z.optional(count),
  practitioner: rolled,
  d20: total(D20),
  mishap: total(TWO_D6),
  /** What the Practitioner roll, the d20 and the 2d6 were each read against when they were made. */
  tn: z.optional(count),
  reliability: z.optional(z.int()),
  chart: z.optional(z.enum(MISHAP_CHARTS)),
});

const spellInHand = {
  spell: z.object({
    name: z.string(),
    reliability: count,
    /** 0 until the Marshal sets it. */
    tn: count,
    /** Dice as typed. Empty until the Marshal sets them. */
    investment: z.string(),
    precision: z.int(),
    /** The name, Reliability and cards that its link gave, by which the same link finds it again. */
    id: z.optional(z.string()),
  }),
  /** The Occult roll to understand the spell, if it is someone else's. */
  study: rolled,
  studyTn: z.optional(count),
};

export const casterSchema = z.object({
  name: z.string(),
  wind: count,
  /** The Wind that has been invested and has not yet come back. */
  invested: z.int().check(z.gte(0)),
  spirit: pool,
  practitioner: pool,
  occult: pool,
  ...spellInHand,
  /** The spells that have been in hand before, each as it was left, with any casting that was under way. */
  others: z.optional(z.array(z.object({ ...spellInHand, rolls: z.optional(rolls) }))),
  chart: z.enum(MISHAP_CHARTS),
  capped: z.boolean(),
  rolls,
});

export type Caster = z.infer<typeof casterSchema>;
type SpellInHand = Caster['spell'];
type Known = NonNullable<Caster['others']>[number];

export function blankCaster({ charts }: Ruleset): Caster {
  const reliability = charts.research.reliability.value;
  const some = { count: 3, sides: 8 };
  return {
    name: '',
    wind: 12,
    invested: 0,
    spirit: some,
    practitioner: some,
    occult: some,
    spell: { name: '', reliability, tn: 0, investment: '', precision: 0 },
    chart: MISHAP_CHARTS[0],
    capped: false,
    rolls: {},
  };
}

/** The spell that a casting link carries. Throws `ReadError`. */
export function linkedSpell(query: URLSearchParams): SpellInHand {
  const investment = query.get('investment') ?? '';
  if (investment) readPool(investment);
  return {
    name: query.get('name') ?? '',
    reliability: readInteger(query.get('reliability') ?? ''),
    tn: readInteger(query.get('tn') ?? '0', { max: 99 }),
    investment,
    precision: 0,
    id: ['name', 'reliability', 'cards'].map((key) => query.get(key)).join('/'),
  };
}

function inHand(caster: Caster, { spell, study, studyTn, rolls = {} }: Known, others: Known[]): Caster {
  return { ...caster, spell, study, studyTn, others, rolls };
}

/** The spell in hand, unless nothing was typed for it, and the others. A casting that has ended is forgotten. */
function knownTo(caster: Caster, ruleset: Ruleset): Known[] {
  const { spell, study, studyTn, rolls, others = [] } = caster;
  if (!spell.name && !spell.tn && !spell.investment) return others;
  const { tn, reliability } = termsOf(caster, ruleset);
  const hasEnded = 'ending' in castingStage(rolls, tn, reliability, ruleset);
  return [...others, { spell, study, studyTn, rolls: hasEnded ? {} : rolls }];
}

/** A spell that was saved with no id is the linked one only if its Reliability agrees too. */
function isLinked(known: SpellInHand, { id, name, reliability }: SpellInHand): boolean {
  if (!id) return false;
  return known.id ? known.id === id : known.name === name && known.reliability === reliability;
}

/** Takes up a spell. One that the caster knows keeps what `spell` leaves unset, and its casting goes on. */
export function withSpell(caster: Caster, spell: SpellInHand, ruleset: Ruleset): Caster {
  const all = knownTo(caster, ruleset);
  const known = all.findLast((each) => isLinked(each.spell, spell));
  const { tn, investment, precision } = known?.spell ?? spell;
  const merged = { ...spell, tn: spell.tn || tn, investment: spell.investment || investment, precision };
  const others = all.filter((each) => each !== known);
  return inHand(caster, { ...known, spell: merged }, others);
}

/** A bust at study is final: the caster can neither study the spell again nor cast it. */
export function hasBustStudy({ study }: Caster): boolean {
  return study !== undefined && isBust(study);
}

export function withOtherSpell(caster: Caster, index: number, ruleset: Ruleset): Caster {
  const other = caster.others?.[index];
  return other ? inHand(caster, other, knownTo(caster, ruleset).toSpliced(index, 1)) : caster;
}

/** Drops the spell in hand for the one before it. */
export function withoutSpell(caster: Caster): Caster {
  const { others = [] } = caster;
  const last = others.at(-1);
  return last ? inHand(caster, last, others.slice(0, -1)) : caster;
}

type Terms = Required<Pick<Caster['rolls'], 'tn' | 'reliability' | 'chart'>>;

/** What the casting's rolls are read against. A later change to the spell or caster reaches only the rolls to come. */
export function termsOf({ rolls, spell, capped, chart }: Caster, ruleset: Ruleset): Terms {
  return {
    tn: rolls.tn ?? spell.tn,
    reliability:
      rolls.reliability ?? reliabilityInPlay(spell.reliability, spell.precision, capped, ruleset).total,
    chart: rolls.chart ?? mishapChartOf(chart, ruleset),
  };
}

export function withRoll(caster: Caster, roll: Rolls, ruleset: Ruleset): Caster {
  const { tn, reliability, chart } = termsOf(caster, ruleset);
  const terms = roll.practitioner ? { tn } : roll.d20 ? { reliability } : roll.mishap ? { chart } : {};
  return {
    ...caster,
    invested: caster.invested + (roll.investment ?? 0),
    rolls: { ...caster.rolls, ...roll, ...terms },
  };
}

export function afterADay(caster: Caster, { charts }: Ruleset): Caster {
  return { ...caster, invested: Math.max(0, caster.invested - charts.casting['wind-per-day'].value) };
}
