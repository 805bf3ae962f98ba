import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Roster } from '../../client/storage/roster.ts';
import type { RosterStore } from '../../client/storage/store.ts';

export interface StoreProps<Character, Shared> {
  store: RosterStore<Character, Shared>;
}

/** The store's state. The component is drawn again on each change, in this tab or another. */
export function useStore<Character, Shared>(
  store: RosterStore<Character, Shared>,
): Roster<Character, Shared> {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(undefined)), [store]);
  return store.state;
}
