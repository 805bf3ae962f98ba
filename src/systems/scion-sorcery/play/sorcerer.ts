import * as z from 'zod/mini';
import type { Designer } from '../../../compiler/design.ts';
import { LONGEST_NAME } from '../../../model/fields/entry-fields.ts';
import type { Ruleset } from '../charts.ts';
import { SIDES } from '../engine/dice.ts';
import { MOST, MOST_LEGEND, SOURCES, type SourceOfPower } from '../engine/ratings.ts';
import type { SorcererEntry } from '../schemas.ts';
import { sorcerers } from '../kinds.ts';

const rating = z.int().check(z.gte(0), z.lte(MOST));
const counter = z.int().check(z.gte(0), z.lte(999));
const phrase = z.string().check(z.maxLength(LONGEST_NAME));
const phrases = z.array(phrase.check(z.regex(/\S/))).check(z.maxLength(MOST));

/** What changes only between sessions. It also holds the entry's prose, which the editor reads by the kind's own schema. */
const sheet = z.looseObject({
  name: phrase,
  source: z.enum(SOURCES),
  legend: z.int().check(z.gte(1), z.lte(MOST_LEGEND)),
  /** The size of the Legend pool, which the source does not give. Left out, it follows Legend. */
  capacity: z.optional(rating),
  motifs: phrases,
  /** The Sorcery Skill. 0 where none applies. */
  skill: rating,
  occult: rating,
  /** The dice of a Sorcery roll. */
  dice: rating,
  /** The least face that succeeds. */
  target: z.int().check(z.gte(2), z.lte(SIDES)),
  patron: phrase,
  relic: rating,
  prohibitions: phrases,
  fatebindings: z.optional(z.array(z.string())),
  /** Whether another Fatebinding would be one too many. */
  fullyBound: z.boolean(),
});

/** What changes in play. */
const play = z.object({
  /** Legend points free to spend. Left out until play begins, so that the pool starts full. */
  points: z.optional(rating),
  imbued: z.array(z.object({ spell: phrase, points: rating })),
  /** Rows of the `uses` chart that are spent for now. */
  used: phrases,
  hubris: counter,
  /** `faced` from a spell cast under the Complication until its outcome is marked. */
  complication: z.enum(['none', 'waiting', 'faced']),
  shortTermDeed: z.boolean(),
  owesSacrifice: z.boolean(),
  /** `idle` until progress is made in this session. */
  longTermDeed: z.enum(['none', 'idle', 'advanced']),
  momentum: counter,
  lockedMotifs: phrases,
  talismanLost: z.boolean(),
  /** Injuries suspended in the Talisman. Each session can add one. */
  injuries: rating,
});

const attempt = z.object({
  /** `no-roll` is a spell that needs no roll; `skill` is a Sorcery Skill roll that casts nothing. */
  type: z.enum(['spell', 'no-roll', 'skill', 'clash']),
  spend: rating,
  imbue: rating,
  spell: z.optional(phrase),
  motif: z.optional(phrase),
});

// A log can be imported, so its links are held to ids within the site.
const remark = z.object({
  text: z.string(),
  rule: z.string().check(z.regex(/^[a-z-]+\/[a-z\d#-]+$/)),
  ruling: z.optional(z.string().check(z.regex(/^H\d+$/))),
});

export const savedSorcererSchema = z.object({
  sheet,
  play,
  /** The counters of each other source of power, as they were left. */
  otherPlay: z.optional(z.partialRecord(z.enum(SOURCES), play)),
  /** The cast or roll that is being set up. */
  attempt: z.optional(attempt),
  /** The faces tapped in for it. They lapse unless `hand` is still its dice, as JSON. */
  entered: z.optional(z.object({ hand: z.string(), faces: z.array(z.int().check(z.gte(1), z.lte(SIDES))) })),
  /** Newest first. */
  log: z.array(z.object({ summary: z.string(), remarks: z.array(remark) })),
});

export type Sheet = z.infer<typeof sheet>;
export type Play = z.infer<typeof play>;
export type Attempt = z.infer<typeof attempt>;
export type Remark = z.infer<typeof remark>;
export type Sorcerer = z.infer<typeof savedSorcererSchema>;

export const UNPLAYED: Play = {
  imbued: [],
  used: [],
  hubris: 0,
  complication: 'none',
  shortTermDeed: false,
  owesSacrifice: false,
  longTermDeed: 'none',
  momentum: 0,
  lockedMotifs: [],
  talismanLost: false,
  injuries: 0,
};

export function withSource(sorcerer: Sorcerer, source: SourceOfPower): Sorcerer {
  const { [source]: play = UNPLAYED, ...otherPlay } = {
    ...sorcerer.otherPlay,
    [sorcerer.sheet.source]: sorcerer.play,
  };
  return { ...sorcerer, sheet: { ...sorcerer.sheet, source }, play, otherPlay };
}

export function blankSorcerer({ charts }: Ruleset): Sorcerer {
  return {
    sheet: {
      name: '',
      source: 'invocation',
      legend: 3,
      motifs: [],
      skill: 0,
      occult: 0,
      dice: 7,
      target: charts['target-numbers'].usual.target,
      patron: '',
      relic: 2,
      prohibitions: [],
      fullyBound: false,
    },
    play: UNPLAYED,
    log: [],
  };
}

export const sheetDesigner: Designer<SorcererEntry, Ruleset> = {
  system: 'scion-sorcery',
  kind: sorcerers,
  figures: ['clash-of-wills', 'session-legend'],
  labels: { talisman: 'The Talisman' },
  // The sheet keeps what was typed for each source of power. Its entry has only the present one's.
  derive: ({ source, skill }) => ({
    'source-of-power': source,
    'sorcery-skill': skill,
    ...(source !== 'patronage' && { patron: undefined }),
    ...(source !== 'prohibition' && { prohibitions: undefined }),
    ...(source !== 'talisman' && { relic: undefined, talisman: undefined }),
  }),
};
