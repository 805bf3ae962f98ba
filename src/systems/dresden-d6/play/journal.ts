/** What the journal stores. Released data must keep opening: see docs/maintaining.md before changing a shape. */
import * as z from 'zod/mini';
import { FACES } from '../engine/odds.ts';
import { MOST_DICE, SKILLS, WILD_RULES } from '../notation/dice-and-skills.ts';
import { LIMITS } from './limits.ts';

const upTo = (most: number): z.ZodMiniNumberFormat => z.int().check(z.gte(0), z.lte(most));
const textUpTo = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));

function distinct<Item extends z.ZodMiniType<{ id: string }>>(
  item: Item,
  most: number,
): z.ZodMiniArray<Item> {
  const areDistinct = (items: { id: string }[]): boolean =>
    new Set(items.map(({ id }) => id)).size === items.length;
  return z.array(item).check(z.maxLength(most), z.refine(areDistinct));
}

const count = upTo(LIMITS.count);
const name = textUpTo(LIMITS.name);
const names = z.array(name).check(z.maxLength(50));
const dice = z.object({ dice: upTo(MOST_DICE), pips: count });
const skill = z.enum(SKILLS.map(({ id }) => id));
// Only a link within the system: an imported file cannot lead anywhere else.
const link = textUpTo(LIMITS.link).check(z.regex(/^[a-z-]+\/[^\s:?]*(\?\S*)?$/));
const figures = { difficulty: z.int(), mojo: z.int().check(z.gte(0)) };
/** `book` is there only where house rules have changed the price. */
const price = z.object({ ...figures, book: z.optional(z.object(figures)) });
const duration = z.union([
  z.object({ unit: z.enum(['rounds', 'minutes', 'hours', 'days']), count }),
  z.object({ unit: z.enum(['instant', 'permanent', 'sunrise']) }),
]);

// The largest parts are built on first use, since a page with no journal to open needs neither.
const play = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('spells'),
      skill,
      /** Each inner list is a choice: any one of its elements will do. */
      elements: z.array(names),
      bare: z.optional(price),
      focused: z.optional(price),
      cantrip: z.optional(z.boolean()),
      /** The dice bought, and those that a beam adds. */
      effect: z.optional(dice),
      beam: z.optional(count),
      /** The row of the effects chart by which it covers ground. */
      area: z.optional(name),
      /** It is meant for someone who will try to avoid it. */
      aimed: z.optional(z.boolean()),
      /** A veil that is no ritual (E15). */
      quickVeil: z.optional(z.boolean()),
      /** As its stat block gives it. */
      range: z.optional(name),
      /** Left out, it is over at once. */
      duration: z.optional(duration),
      /** The rites and symbolic links that its price already counts. */
      ritual: z.optional(z.array(z.object({ id: name, size: z.optional(count) }))),
      links: z.optional(names),
      /** A named difficulty that no discount takes it below (E43). */
      minimum: z.optional(z.int()),
    }),
    z.object({
      kind: z.literal('focus-items'),
      skills: z.array(skill),
      elements: names,
      bonus: dice,
      toRoll: z.boolean(),
      slots: count,
    }),
    z.object({ kind: z.literal('enchanted-items'), charges: z.nullable(count), ownRecharge: z.boolean() }),
    z.object({ kind: z.literal('potions') }),
    z.object({ kind: z.literal('items-of-power'), requires: names, enchantedSlots: count }),
    z.object({
      kind: z.literal('feats'),
      requires: names,
      elements: count,
      skills: count,
      fixedSkills: names,
      skillChoices: names,
      focusItems: count,
    }),
  ]),
);

const kept = { id: link, name, design: z.optional(link) };
const pin = z.object({ ...kept, play: z.optional(play) });
const holding = z.object({ ...kept, play, ready: count, spent: count });
const thrown = z.array(upTo(FACES)).check(z.maxLength(LIMITS.drawnDice));
const remark = z.object({
  text: textUpTo(5000),
  rule: z.optional(link),
  ruling: z.optional(name),
  /** The dice that the text tells of, to be drawn in its place. */
  faces: z.optional(z.object({ ordinary: thrown, wild: thrown, pips: count, cancels: z.boolean() })),
});

const logLine = z.object({
  /** Which roll it tells of, among the lines of the spell in hand. */
  topic: z.string(),
  text: textUpTo(1000),
  tone: z.optional(z.enum(['success', 'warning'])),
  remarks: z.array(remark),
});

/** A spell that has gone off, as it was cast. */
const castSpell = z.object({
  name,
  skill,
  difficulty: z.int(),
  effect: z.optional(z.object({ dice: count, pips: count, working: textUpTo(1000) })),
  area: z.optional(name),
  aimed: z.optional(z.boolean()),
});

const running = z.object({
  id: z.int(),
  spell: castSpell,
  /** Seconds, or what it lasts until. */
  left: z.union([z.int().check(z.gte(0)), z.enum(['permanent', 'sunrise'])]),
  /** Only for a maintained spell: whether this round's Concentration is still to be rolled. */
  upkeep: z.optional(z.enum(['met', 'due'])),
  doubled: z.optional(z.boolean()),
});

export const wizardSchema = z.lazy(() =>
  z.object({
    name,
    /** A row of the chart of dice for a caster, or `BY_FEAT`. With neither, as from an earlier release, there is no limit. */
    budget: z.optional(name),
    /** Their GM allows them to break the rules for characters. */
    overruled: z.optional(z.boolean()),
    elements: names,
    attribute: dice,
    skills: z.partialRecord(skill, dice),
    lore: z.optional(dice),
    marksmanship: z.optional(dice),
    willpower: z.optional(dice),
    concentration: z.optional(dice),
    strength: z.optional(dice),
    reflexes: z.optional(dice),
    perception: z.optional(dice),
    dodge: z.optional(dice),
    /** The dice that wounds take from each skill roll. */
    wounds: z.optional(count),
    pool: count,
    mojo: count,
    /** Drawn Mojo beyond the pool, and a ley line's, which both last for one casting. */
    surplus: count,
    ley: z.optional(z.object({ mojo: count, risky: z.boolean() })),
    actionDice: count,
    sponsor: z.object({ name, dice: count, debt: count }),
    holdings: distinct(holding, LIMITS.entries),
    running: z.optional(z.array(running).check(z.maxLength(LIMITS.running))),
    /** The last casting and the rolls that have followed it. `total` is the effect's. A failure leaves no `spell`. */
    inHand: z.optional(
      z.object({
        spell: z.optional(castSpell),
        lines: z.array(logLine).check(z.maxLength(LIMITS.castLines)),
        total: z.optional(z.int()),
      }),
    ),
    log: z.array(logLine).check(z.maxLength(LIMITS.logLines)),
  }),
);

const scene = z.object({
  /** Each `id` is a wizard's lasting `uid`, so that a scene survives a backup. */
  casters: distinct(z.object({ id: textUpTo(250), isFoe: z.boolean() }), LIMITS.entries),
  round: z.int().check(z.gte(1)),
  notes: textUpTo(LIMITS.notes),
});

/** What belongs to no one wizard. */
export const sharedSchema = z.object({
  wild: z.enum(WILD_RULES),
  pins: distinct(pin, LIMITS.entries),
  scene: z.optional(scene),
});

export type SharedPages = z.output<typeof sharedSchema>;
export type Wizard = z.output<typeof wizardSchema>;
export type Scene = z.output<typeof scene>;
export type Pin = z.output<typeof pin>;
export type Price = z.output<typeof price>;
export type Remark = z.output<typeof remark>;
export type CastSpell = z.output<typeof castSpell>;
export type Running = z.output<typeof running>;
export type LogLine = z.output<typeof logLine>;

/** What play needs to know of an entry. The journal keeps a copy, so that it outlives the entry. */
export type PlayStats = z.output<typeof play>;
export type PlayStatsOf<Kind extends PlayStats['kind']> = Extract<PlayStats, { kind: Kind }>;

/** `ready` is 1 for an active spell or a carried item, and a potion's doses. `spent` counts charges. */
export type Holding<Of extends PlayStats = PlayStats> = Omit<z.output<typeof holding>, 'play'> & { play: Of };
