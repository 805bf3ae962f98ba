import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { JOKER, rankName, rankOf, suitOf, HAND_SIZE, highToLow, type Card } from './cards.ts';
import { rarityOf, unitsOf } from './components.ts';

export const TEN = 10;
export const JACK = 11;
export const ACE = 14;

/** The two largest groups of one rank among some cards, and the highest rank with a group of the largest size. */
export interface Groups {
  largest: number;
  second: number;
  rank: number;
}

export const NO_GROUPS: Groups = { largest: 0, second: 0, rank: 0 };

export function withGroup(groups: Groups, size: number, rank: number): Groups {
  if (size > groups.largest) return { largest: size, second: groups.largest, rank };
  const isTied = size > 0 && size === groups.largest;
  return {
    largest: groups.largest,
    second: Math.max(groups.second, size),
    rank: isTied ? Math.max(groups.rank, rank) : groups.rank,
  };
}

/** The best hand that matching ranks make. Jokers always do most in the largest group. */
export function matchedHand({ largest, second, rank }: Groups, jokers: number): string {
  const size = largest + jokers;
  if (size >= 5) return 'five-of-a-kind';
  if (size === 4) return 'four-of-a-kind';
  if (size === 3) return second >= 2 ? 'full-house' : 'three-of-a-kind';
  if (size === 2) return second === 2 ? 'two-pair' : rank >= JACK ? 'jacks' : 'pair';
  return rank === ACE ? 'ace' : 'nothing';
}

/** A hand's place on the ladder: higher is better. */
export function handLevel(hand: string, { charts }: Ruleset): number {
  return Object.keys(charts.hands).indexOf(hand);
}

export function handName(hand: string, { charts }: Ruleset): string {
  return rowIn(charts.hands, hand).label;
}

function isRun(ranks: number[]): boolean {
  const aceLow = ranks.map((rank) => (rank === ACE ? 1 : rank));
  const fits = (run: number[]): boolean => Math.max(...run) - Math.min(...run) < HAND_SIZE;
  return new Set(ranks).size === ranks.length && (fits(ranks) || fits(aceLow));
}

/** The best reading of five cards, Jokers wild: a row of the `hands` chart. */
export function handOf(cards: readonly Card[], ruleset: Ruleset): string {
  const naturals = cards.filter((card) => card !== JOKER);
  const ranks = naturals.map(rankOf);
  const groups = [...new Set(ranks)].reduce(
    (so, rank) => withGroup(so, ranks.filter((each) => each === rank).length, rank),
    NO_GROUPS,
  );
  const readings = [matchedHand(groups, cards.length - naturals.length)];
  const isFlush = new Set(naturals.map(suitOf)).size === 1;
  if (isFlush) readings.push('flush');
  if (isRun(ranks)) {
    readings.push(!isFlush ? 'straight' : Math.min(...ranks) >= TEN ? 'royal-flush' : 'straight-flush');
  }
  return readings.reduce((best, hand) => (handLevel(hand, ruleset) > handLevel(best, ruleset) ? hand : best));
}

/** As a player says it. The ladder calls a pair of Aces "Jacks", which alone would mislead. */
export function handText(cards: readonly Card[], ruleset: Ruleset): string {
  const hand = handOf(cards, ruleset);
  if (hand !== 'pair' && hand !== 'jacks') return handName(hand, ruleset);
  const naturals = highToLow(cards.filter((card) => card !== JOKER));
  const paired = naturals.find((card, index) => rankOf(card) === rankOf(naturals[index + 1] ?? JOKER));
  return `Pair of ${rankName(paired ?? naturals[0] ?? JOKER)}s`;
}

export interface Keep {
  cards: Card[];
  hand: string;
  /** How many cards there are of each rarity, dearest first. */
  rarities: { rarity: string; count: number }[];
  /** Of the cards that have a suit: a Joker's is cut later. */
  units: number;
}

function selections(cards: Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) =>
    selections(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

function keepOf(cards: Card[], ruleset: Ruleset): Keep {
  const held = cards.map((card) => rarityOf(card, ruleset));
  return {
    cards,
    hand: handOf(cards, ruleset),
    rarities: Object.values(ruleset.charts.rarity)
      .map(({ id }) => ({ rarity: id, count: held.filter((rarity) => rarity === id).length }))
      .reverse(),
    units: cards.flatMap((card) => suitOf(card) ?? []).reduce((sum, suit) => sum + unitsOf(suit, ruleset), 0),
  };
}

function byCost(a: Keep, b: Keep): number {
  const gaps = a.rarities.map(({ count }, index) => count - (b.rarities[index]?.count ?? 0));
  return gaps.find((gap) => gap !== 0) ?? a.units - b.units;
}

/** Every five cards that meet the minimum hand, cheapest first: a better hand earns nothing (S16). */
export function qualifyingKeeps(drawn: readonly Card[], minimum: string, ruleset: Ruleset): Keep[] {
  const distinct = new Map(selections(highToLow(drawn), HAND_SIZE).map((cards) => [cards.join(), cards]));
  return [...distinct.values()]
    .map((cards) => keepOf(cards, ruleset))
    .filter(({ hand }) => handLevel(hand, ruleset) >= handLevel(minimum, ruleset))
    .sort(byCost);
}
