import { ReadError } from '../../../model/fields/read-error.ts';
import { fold } from '../../../model/text/fold.ts';

/** A rank and a suit's initial (`9C`, `10H`, `AS`), or `Joker`. The rules treat the two Jokers alike. */
export type Card = string;

export const JOKER: Card = 'Joker';
export const JOKERS_IN_DECK = 2;
export const HAND_SIZE = 5;
/** Fifteen cards can be kept in 3,003 ways, which a phone still sorts at once. */
export const MOST_CARDS_DRAWN = 15;
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

export type Suit = (typeof SUITS)[number];

export const PIPS: Record<Suit, string> = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };

const OPEN_PIPS: Record<Suit, string> = { clubs: '♧', diamonds: '♢', hearts: '♡', spades: '♤' };
const RANK_WORDS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
const COURT: Record<string, string> = { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };

export function cardOf(rank: string, suit: Suit): Card {
  return rank + suit.charAt(0).toUpperCase();
}

export const DECK: readonly Card[] = [
  ...SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))),
  ...Array<Card>(JOKERS_IN_DECK).fill(JOKER),
];

export function suitOf(card: Card): Suit | undefined {
  return SUITS.find((suit) => card === cardOf(card.slice(0, -1), suit));
}

/** From 2 to 14 for an Ace. A Joker is above them all. */
export function rankOf(card: Card): number {
  return card === JOKER ? 15 : RANKS.findIndex((rank) => rank === card.slice(0, -1)) + 2;
}

export function highToLow(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => rankOf(b) - rankOf(a) || a.localeCompare(b));
}

/** As the rarity chart lists it: "9", "Queen", "Joker". */
export function rankName(card: Card): string {
  const rank = card.slice(0, -1);
  return card === JOKER ? JOKER : (COURT[rank] ?? rank);
}

/** "A♦". */
export function cardLabel(card: Card): string {
  const suit = suitOf(card);
  return suit ? card.slice(0, -1) + PIPS[suit] : JOKER;
}

/** "Ace of diamonds". */
export function cardName(card: Card): string {
  const suit = suitOf(card);
  return suit ? `${rankName(card)} of ${suit}` : JOKER;
}

function marksOf(suit: Suit): string[] {
  return [suit, suit.slice(0, -1), suit.charAt(0), PIPS[suit], OPEN_PIPS[suit]];
}

export function readSuit(typed: string): Suit {
  const suit = SUITS.find((each) => marksOf(each).includes(fold(typed)));
  if (suit) return suit;
  throw new ReadError(`"${typed}" is not a suit.`, `Choose from: ${SUITS.join(', ')}.`);
}

const SPELLINGS = new Map<string, Card>([
  ['joker', JOKER],
  ...SUITS.flatMap((suit) =>
    RANKS.flatMap((rank, index) =>
      [rank.toLowerCase(), RANK_WORDS[index]].flatMap((word) =>
        marksOf(suit).map((mark) => [`${word}${mark}`, cardOf(rank, suit)] as const),
      ),
    ),
  ),
]);

/** Closes up "9 of clubs" and "red Joker", so that each card is one word. */
function closedUp(typed: string): string {
  return fold(typed)
    .replace(/\b(red|black) (?=joker)/g, '')
    .replace(/ (of )?(?=[♣♦♥♠♧♢♡♤]|(club|diamond|heart|spade)s?\b|[cdhs]\b)/g, '');
}

export function readCard(typed: string): Card {
  const card = SPELLINGS.get(closedUp(typed));
  if (card) return card;
  throw new ReadError(`"${typed}" is not a card.`, 'Write it like "9 of clubs", "9C", "9♣" or "Joker".');
}

/** The position of the first card that one deck cannot supply, or -1. */
export function firstDuplicate(cards: readonly Card[]): number {
  return cards.findIndex(
    (card, index) =>
      cards.slice(0, index).filter((earlier) => earlier === card).length >=
      (card === JOKER ? JOKERS_IN_DECK : 1),
  );
}

export function duplicateMessage(card: Card): string {
  return card === JOKER
    ? 'There are three Jokers here, and a deck has only two.'
    : `${cardLabel(card)} is here twice, and a deck has only one.`;
}

/** Several cards from one deck, parted by spaces or commas. */
export function readCards(typed: string): Card[] {
  const words = closedUp(typed).split(/[\s,;]+/);
  const cards = words.filter(Boolean).map(readCard);
  const duplicate = cards[firstDuplicate(cards)];
  if (duplicate) throw new ReadError(duplicateMessage(duplicate));
  return cards;
}

/** From a deck that lacks the cards already `drawn`. */
export function drawCards(count: number, random: () => number, drawn: readonly Card[] = []): Card[] {
  const deck = [...DECK];
  for (const card of drawn) deck.splice(deck.indexOf(card), 1);
  return Array.from({ length: count }, () => deck.splice(Math.floor(random() * deck.length), 1)).flat();
}

/** Cuts for a Joker's suit among the cards left in the deck. Cutting the other Joker means cutting again. */
export function cutSuit(drawn: readonly Card[], random: () => number): Suit | undefined {
  const suits = DECK.filter((card) => !drawn.includes(card)).flatMap((card) => suitOf(card) ?? []);
  return suits[Math.floor(random() * suits.length)];
}
