import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { Segments } from '../../../../components/kit/controls.tsx';
import { DiagnosticList, ReasonNotice, Panel } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { ReadError, tryRead } from '../../../../model/fields/read-error.ts';
import { capitalised, counted } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import {
  cardLabel,
  cardName,
  cardOf,
  drawCards,
  highToLow,
  JOKER,
  MOST_CARDS_DRAWN,
  PIPS,
  RANKS,
  readCards,
  suitOf,
  SUITS,
  type Card,
  type Suit,
} from '../../engine/cards.ts';
import { rarityName } from '../../engine/components.ts';
import { handName, handText, qualifyingKeeps, type Keep } from '../../engine/hands.ts';
import { cardsEarned, overdrawn, withDrawn, withKeep, withMore, type Notes } from '../../play/notes.ts';
import { TypedEntry } from '../fields.tsx';

const SUIT_CHOICES = SUITS.map((id) => ({ id, label: `${PIPS[id]} ${capitalised(id)}` }));

export function DrawPanel({ character: notes, ruleset, change }: Saved<Notes, Ruleset>): JSX.Element {
  const due = cardsEarned(notes, ruleset);
  const { drawn } = notes;
  const [suit, setSuit] = useState<Suit>('clubs');

  const set = (label: string, cards: Card[]): void => change(label, (now) => withDrawn(now, cards));
  const remove = (index: number): void => set('Remove a card', drawn.toSpliced(index, 1));
  const isHeld = (card: Card): boolean => card !== JOKER && drawn.includes(card);
  const canAdd = (card: Card): boolean => !(tryRead(() => withMore(drawn, [card])) instanceof ReadError);
  const tap = (card: Card): void =>
    isHeld(card) ? remove(drawn.indexOf(card)) : set(`Add ${cardLabel(card)}`, [...drawn, card]);
  const left = Math.min(due, MOST_CARDS_DRAWN) - drawn.length;
  const earned = <RuleLink to="rules/research#the-draw">the research earns {due}</RuleLink>;
  return (
    <Panel title="2. The draw">
      <TypedEntry
        label="Cards drawn"
        hint="Type them, like 9C 10H KS Joker, or tap them below. They join those that you have."
        read={readCards}
        chance={left > 0 && { label: `Draw ${left}`, make: () => drawCards(left, Math.random, drawn) }}
        onValue={(cards) => set('Draw', withMore(drawn, cards))}
      />
      <div class="suits">
        <Segments label="Suit" options={SUIT_CHOICES} value={suit} onChange={setSuit} />
      </div>
      <div class="keypad deck" role="group" aria-label="The deck">
        {[...RANKS.map((rank) => cardOf(rank, suit)), JOKER].map((card) => (
          <button
            key={card}
            type="button"
            class={`button ${cardClass(card)}`}
            data-repeats={card === JOKER || undefined}
            aria-pressed={card === JOKER ? undefined : drawn.includes(card)}
            disabled={!isHeld(card) && !canAdd(card)}
            onClick={() => tap(card)}
          >
            {cardLabel(card)}
          </button>
        ))}
      </div>
      {drawn.length > 0 && <h3>Your cards</h3>}
      <div class="pieces" id="drawn" role="group" aria-label="Your cards">
        {drawn.map((card, index) => (
          <button
            key={index}
            type="button"
            class={`button ${cardClass(card)}`}
            aria-label={`Remove ${cardLabel(card)}`}
            onClick={() => remove(index)}
          >
            {cardLabel(card)}
          </button>
        ))}
      </div>
      {drawn.length > 0 && (
        <p class="small" role="status">
          {counted(drawn.length, 'card')}
          {drawn.length < due && [', where ', earned]}. Tap one to take it back.
        </p>
      )}
      <DiagnosticList diagnostics={overdrawn(notes, ruleset)} />
    </Panel>
  );
}

function cardClass(card: Card): string {
  return `piece playing-card ${suitOf(card) ?? 'joker'}`;
}

export function PlayingCard({ card }: { card: Card }): JSX.Element {
  return (
    <span class={cardClass(card)} role="img" aria-label={cardName(card)}>
      {cardLabel(card)}
    </span>
  );
}

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

export function KeepPanel({ character: notes, ruleset, change }: Saved<Notes, Ruleset>): JSX.Element {
  const { drawn, 'minimum-hand': minimum } = notes;
  const keeps = useMemo(() => qualifyingKeeps(drawn, minimum, ruleset), [drawn.join(), minimum]);
  const [shown, setShown] = useState(FIRST_SHOWN);
  const kept = highToLow(notes.components.map(({ card }) => card)).join();
  const rarityText = ({ rarity, count }: Keep['rarities'][number]): string[] =>
    count > 0 ? [`${count} ${rarityName(rarity, ruleset)}`] : [];
  const missed = `No five of these cards make ${handName(minimum, ruleset)} or better. If that is the whole draw, the research fails.`;
  return (
    <Panel title="3. Keep five">
      {keeps.length === 0 ? (
        <ReasonNotice tone="error" reasons={[{ text: missed, rule: 'rules/research#the-draw' }]} />
      ) : (
        <p class="small">
          {counted(keeps.length, 'way')} to make {handName(minimum, ruleset)} or better, cheapest first. A
          better hand earns nothing. <RulingLink id="S16" />
        </p>
      )}
      <ol class="tiles stacked" id="keeps">
        {keeps
          .filter(({ cards }, index) => index < shown || cards.join() === kept)
          .map(({ cards, rarities }) => (
            <li key={cards.join()}>
              <button
                type="button"
                class="tile"
                aria-pressed={cards.join() === kept}
                onClick={() => change('Keep five', (now) => withKeep(now, cards))}
              >
                <span class="pieces">
                  {cards.map((card, index) => (
                    <PlayingCard key={index} card={card} />
                  ))}
                </span>
                <small>
                  {cards.join() === kept && <strong>Kept. </strong>}
                  {handText(cards, ruleset)}: {rarities.flatMap(rarityText).join(', ')}
                </small>
              </button>
            </li>
          ))}
      </ol>
      {keeps.length > shown && (
        <Button onClick={() => setShown(shown + MORE_SHOWN)}>Show costlier keeps</Button>
      )}
    </Panel>
  );
}
