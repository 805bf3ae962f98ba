import type { JSX } from 'preact';
import { cardLabel, cardName, suitOf, type Card } from '../../engine/cards.ts';

export function cardClass(card: Card): string {
  return `playing-card ${suitOf(card) ?? 'joker'}`;
}

export function PlayingCard({ card }: { card: Card }): JSX.Element {
  return (
    <span class={cardClass(card)} role="img" aria-label={cardName(card)}>
      {cardLabel(card)}
    </span>
  );
}
