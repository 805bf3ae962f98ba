/** Making a move in the tracker, and saying what came of it. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { Notice, Reasons } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { reverseNext } from '../../../../components/kit/undo.tsx';
import { ReadError, tryRead } from '../../../../model/fields/read-error.ts';
import type { Ruleset } from '../../charts.ts';
import { afterMove, type Move } from '../../play/move.ts';
import type { Sorcerer } from '../../play/sorcerer.ts';

/** What each panel of the tracker works with. A `place` is a panel's name: a move is reported where it was made. */
export interface Tracker extends Saved<Sorcerer, Ruleset> {
  /** False if the move was refused. */
  make(place: string, move: Move): boolean;
  report(place: string): JSX.Element | null;
}

type Result = Sorcerer['log'][number] | ReadError;

function OutcomeNotice({ outcome, onUndo }: { outcome: Result; onUndo: () => void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // On a phone the button that was tapped is often at the foot of the screen.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [outcome]);
  const isRefused = outcome instanceof ReadError;
  return (
    <div id="outcome" ref={box}>
      <Notice tone={isRefused ? 'error' : undefined}>
        <strong>{isRefused ? 'Refused' : outcome.summary}</strong>
        <Reasons reasons={isRefused ? [{ ...outcome, text: outcome.message }] : outcome.remarks} />
        {!isRefused && <Button onClick={onUndo}>Take it back</Button>}
      </Notice>
    </div>
  );
}

/** All but the roll that is being set up. Once it changes, by an undo or in another tab, a report is stale. */
function settledPart({ sheet, play, log }: Sorcerer): string {
  return JSON.stringify([sheet, play, log]);
}

export function useTracker(saved: Saved<Sorcerer, Ruleset>): Tracker {
  const { character: sorcerer, ruleset, change, store } = saved;
  const [last, setLast] = useState<{ place: string; outcome: Result; after: string }>();
  return {
    ...saved,
    make(place, move) {
      const done = tryRead(() => move(sorcerer, ruleset));
      const isRefused = done instanceof ReadError;
      if (!isRefused) change(done.summary, (latest) => afterMove(latest, move, ruleset));
      const after = store.current?.character ?? sorcerer;
      setLast({ place, outcome: isRefused ? done : (after.log[0] ?? done), after: settledPart(after) });
      return !isRefused;
    },
    report: (place) =>
      last?.place === place && last.after === settledPart(sorcerer) ? (
        <OutcomeNotice outcome={last.outcome} onUndo={() => reverseNext(store, 'undo')} />
      ) : null,
  };
}

interface Props {
  tracker: Tracker;
  place: string;
  /** By the label of its button. One that is `false` is not offered. */
  moves: Record<string, Move | false>;
}

/** A move that would be refused is dimmed but can be tapped, so that the player learns why. */
export function Moves({ tracker, place, moves }: Props): JSX.Element {
  const buttons = Object.entries(moves).map(([label, move]) => {
    if (!move) return null;
    const isBarred = tryRead(() => move(tracker.character, tracker.ruleset)) instanceof ReadError;
    const look = isBarred ? 'button dimmed' : 'button';
    return (
      <button key={label} type="button" class={look} onClick={() => tracker.make(place, move)}>
        {label}
      </button>
    );
  });
  return <div class="actions fill">{buttons}</div>;
}
