export const SOURCES = ['invocation', 'patronage', 'prohibition', 'talisman'] as const;

export type SourceOfPower = (typeof SOURCES)[number];

/** The most that any rating or counter may reach: far past any game, and few enough dice to show. */
export const MOST = 50;

export const MOST_LEGEND = 12;

/** What changes only between sessions. */
export interface Sheet {
  name: string;
  source: SourceOfPower;
  legend: number;
  /** The size of the Legend pool, which the source does not give. Left out, it follows Legend. */
  capacity?: number;
  motifs: string[];
  /** The Sorcery Skill. 0 where none applies. */
  skill: number;
  occult: number;
  /** The dice of a Sorcery roll. */
  dice: number;
  /** The least face that succeeds. */
  target: number;
  patron: string;
  relic: number;
  prohibitions: string[];
  /** Whether another Fatebinding would be one too many. */
  fullyBound: boolean;
}

export interface Imbued {
  spell: string;
  points: number;
}

/** What changes in play. */
export interface Play {
  /** Legend points free to spend. Left out until play begins, so that the pool starts full. */
  points?: number;
  imbued: Imbued[];
  /** Rows of the `uses` chart that are spent for now. */
  used: string[];
  hubris: number;
  /** `faced` from a spell cast under the Complication until its outcome is marked. */
  complication: 'none' | 'waiting' | 'faced';
  shortTermDeed: boolean;
  owesSacrifice: boolean;
  /** `idle` until progress is made in this session. */
  longTermDeed: 'none' | 'idle' | 'advanced';
  momentum: number;
  lockedMotifs: string[];
  talismanLost: boolean;
  /** Injuries suspended in the Talisman. Each session can add one. */
  injuries: number;
}

export interface Sorcerer {
  sheet: Sheet;
  play: Play;
}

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

export function isSource(id: string): id is SourceOfPower {
  return SOURCES.some((source) => source === id);
}
