import '../../../../client/jitless.ts';
import * as z from 'zod/mini';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { LONGEST_WORD } from '../../../../components/kit/word-list.tsx';
import type { Ruleset } from '../../charts.ts';
import { SIDES } from '../../engine/hubris.ts';
import type { Done, Outcome } from '../../engine/outcome.ts';
import { MOST, MOST_LEGEND, SOURCES, UNPLAYED, type Sorcerer } from '../../engine/sorcerer.ts';

export interface Tracked extends Sorcerer {
  /** Newest first. */
  log: Omit<Done, 'play'>[];
}

const MOST_LOGGED = 40;

const rating = z.int().check(z.gte(0), z.lte(MOST));
const counter = z.int().check(z.gte(0), z.lte(999));
const phrase = z.string().check(z.maxLength(LONGEST_WORD));
const phrases = z.array(phrase.check(z.regex(/\S/))).check(z.maxLength(MOST));

const sheet = z.object({
  name: phrase,
  source: z.enum(SOURCES),
  legend: z.int().check(z.gte(1), z.lte(MOST_LEGEND)),
  capacity: z.optional(rating),
  motifs: phrases,
  skill: rating,
  occult: rating,
  dice: rating,
  target: z.int().check(z.gte(2), z.lte(SIDES)),
  patron: phrase,
  relic: rating,
  prohibitions: phrases,
  fullyBound: z.boolean(),
});

const play = z.object({
  points: z.optional(rating),
  imbued: z.array(z.object({ spell: phrase, points: rating })),
  used: phrases,
  hubris: counter,
  complication: z.enum(['none', 'waiting', 'faced']),
  shortTermDeed: z.boolean(),
  owesSacrifice: z.boolean(),
  longTermDeed: z.enum(['none', 'idle', 'advanced']),
  momentum: counter,
  lockedMotifs: phrases,
  talismanLost: z.boolean(),
  injuries: rating,
});

// A log can be imported, so its links are held to ids within the site.
const remark = z.object({
  text: z.string(),
  rule: z.string().check(z.regex(/^[a-z-]+\/[a-z\d#-]+$/)),
  ruling: z.optional(z.string().check(z.regex(/^H\d+$/))),
});

export const trackerFormat = rosterFormat<Tracked>(
  'scion-sorcery/tracker',
  2,
  z.object({ sheet, play, log: z.array(z.object({ summary: z.string(), remarks: z.array(remark) })) }),
  { nameOf: (tracked) => tracked.sheet.name },
);

export function blankSorcerer({ charts }: Ruleset): Tracked {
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

export function logged(tracked: Tracked, outcome: Outcome): Tracked {
  if ('refused' in outcome) return tracked;
  const { play: next, ...line } = outcome;
  return { ...tracked, play: next, log: [line, ...tracked.log].slice(0, MOST_LOGGED) };
}
