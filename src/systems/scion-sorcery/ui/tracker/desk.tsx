import type { JSX } from 'preact';
import type { Chosen } from '../../../../components/kit/roster.tsx';
import type { Ruleset } from '../../charts.ts';
import type { Move } from '../../engine/outcome.ts';
import type { Tracked } from './tracked.ts';

/** What each panel of the tracker works with. A `place` is a panel's name: a move is reported where it was made. */
export interface Desk {
  sorcerer: Tracked;
  ruleset: Ruleset;
  change: Chosen<Tracked>['change'];
  /** False if the move was refused. */
  make(place: string, move: Move): boolean;
  report(place: string): JSX.Element | null;
}

interface Props {
  desk: Desk;
  move: Move;
  label: string;
  place?: string;
}

/** A move that would be refused is dimmed but can be tapped, so that the player learns why. */
export function MoveButton({ desk, move, label, place = 'source' }: Props): JSX.Element {
  const barred = 'refused' in move(desk.sorcerer, desk.ruleset);
  return (
    <button type="button" class={barred ? 'button barred' : 'button'} onClick={() => desk.make(place, move)}>
      {label}
    </button>
  );
}
