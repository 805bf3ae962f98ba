/** What a reader has asked of a list, kept in the address and in history. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentSearch, keepInHistory, setAddress } from '../../client/address.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import { UNFILTERED, readListState, writeListState, type ListState } from '../../search/list/list-state.ts';
import { PAGE_SIZE } from '../../search/list/packed-rows.ts';

export interface Asked {
  state: ListState;
  /** How many rows to draw. */
  shown: number;
  /** False in the page as it was built, which knows nothing of the filters in its address. */
  hasReadAddress: boolean;
  /** `typing` names the field that is being typed in, whose changes make one step of history. */
  change(state: ListState, typing?: string): void;
  showMore(): void;
}

export function useListState(facets: readonly ListFacet[]): Asked {
  const [asked, setAsked] = useState<Pick<Asked, 'state' | 'shown'>>();
  const { state = UNFILTERED, shown = PAGE_SIZE } = asked ?? {};
  const lastTyping = useRef<string>();

  useLayoutEffect(() => {
    function restore(): void {
      const read = readListState(currentSearch(), facets);
      const state = writeListState(read, facets) ? read : UNFILTERED;
      setAsked({ state, shown: Number(history.state?.shown) || PAGE_SIZE });
      lastTyping.current = undefined;
    }
    restore();
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, [facets]);

  return {
    state,
    shown,
    hasReadAddress: asked !== undefined,
    change(next, typing) {
      setAsked({ state: next, shown: PAGE_SIZE });
      const query = writeListState(next, facets);
      if (query === currentSearch().slice(1)) return;
      setAddress(query ? `?${query}` : location.pathname, !typing || typing !== lastTyping.current);
      lastTyping.current = typing;
    },
    showMore() {
      setAsked({ state, shown: shown + PAGE_SIZE });
      keepInHistory({ shown: shown + PAGE_SIZE });
    },
  };
}
