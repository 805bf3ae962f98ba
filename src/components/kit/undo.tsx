import type { JSX } from 'preact';
import type { Direction } from '../../client/storage/steps.ts';
import type { RosterStore } from '../../client/storage/store.ts';
import { Button } from './button.tsx';
import { useStore, type StoreProps } from './state.ts';

const WORDS = { undo: 'Undo', redo: 'Redo' };

/** Takes the current character's last step back, or makes it again. It asks first if another tab made the step. */
export function reverseNext(store: RosterStore, direction: Direction): void {
  const step = store.next(direction);
  if (!step) return;
  const question = `“${step.label}” comes from another tab or an earlier visit. ${WORDS[direction]} it?`;
  if (step.tab === store.tab || confirm(question)) store.reverse(direction, step);
}

/** Undo and Redo. Their widths are fixed, so that neither moves under a finger that is tapping the other. */
export function UndoButton({ store }: StoreProps): JSX.Element {
  useStore(store);
  const [undo, redo] = [store.next('undo'), store.next('redo')];
  return (
    <span class="undo">
      <Button
        disabled={!redo}
        aria-label={redo && `Redo ${redo.label}`}
        title={redo?.label}
        onClick={() => reverseNext(store, 'redo')}
      >
        Redo
      </Button>
      <Button disabled={!undo} onClick={() => reverseNext(store, 'undo')}>
        Undo{undo && <small class="one-line">{undo.label}</small>}
      </Button>
    </span>
  );
}

/** Keeps undo in reach while the page scrolls. */
export function UndoBar({ store }: StoreProps): JSX.Element {
  return (
    <div class="undo-bar">
      <UndoButton store={store} />
    </div>
  );
}
