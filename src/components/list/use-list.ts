/** A list's state, kept in the address and in history, and the rows that follow from it. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { currentSearch, keepInHistory, setAddress } from '../../client/address.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import { filterListing, type Filtered } from '../../search/list/filter.ts';
import { UNFILTERED, readListState, writeListState, type ListState } from '../../search/list/list-state.ts';
import { PAGE_SIZE, type Listing } from '../../search/list/listing.ts';
import { unpackRows } from '../../search/list/packed-rows.ts';
import { RATED_FACETS } from '../../search/list/ratings.ts';
import { fetchRows, type ListData } from './list-data.ts';
import { useRatings } from './use-ratings.ts';
import { useScrollPlace } from './use-scroll-place.ts';

export interface List extends Filtered {
  facets: ListFacet[];
  state: ListState;
  /** How many rows pass, and how many of them to draw. */
  passing: number;
  shown: number;
  /** All rows, once they are here. */
  listing: Listing | undefined;
  hasFailed: boolean;
  hasCharacter: boolean;
  /** Nothing has been asked of the list yet: the rows are those that came with the page. */
  isUntouched: boolean;
  /** False in the page as it was built, which knows nothing of the filters in its address. */
  hasReadAddress: boolean;
  change(state: ListState, typing?: string): void;
  showMore(): void;
}

export function useList(data: ListData): List {
  const { list, kind, counts, total, firstRows } = data;
  const facets = useMemo(() => (kind.rated ? [...data.facets, ...RATED_FACETS] : data.facets), []);
  const first = useMemo(() => ({ facets, rows: unpackRows(firstRows) }), []);
  const [plain, setListing] = useState(first.rows.length === total ? first : undefined);
  const [hasFailed, setFailed] = useState(false);
  const { listing, hasCharacter } = useRatings(data, plain, () => setFailed(true));
  const [state, setState] = useState(UNFILTERED);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [hasReadAddress, setReadAddress] = useState(false);
  const lastTyping = useRef<string>();

  useLayoutEffect(() => {
    function restore(): void {
      const read = readListState(location.search, facets);
      setState(writeListState(read, facets) ? read : UNFILTERED);
      setShown(Number(history.state?.shown) || PAGE_SIZE);
      lastTyping.current = undefined;
    }
    restore();
    setReadAddress(true);
    addEventListener('popstate', restore);
    if (listing) return;
    fetchRows(list).then(
      (rows) => setListing({ facets, rows }),
      () => setFailed(true),
    );
  }, []);

  const isUntouched = state === UNFILTERED;
  useScrollPlace(listing !== undefined || hasFailed);
  const filtered = useMemo(
    () =>
      isUntouched || !listing
        ? { rows: listing?.rows ?? (isUntouched ? first.rows : []), counts }
        : filterListing(listing, state),
    [listing, state],
  );

  return {
    ...filtered,
    facets,
    state,
    passing: isUntouched ? total : filtered.rows.length,
    shown,
    listing,
    hasFailed,
    hasCharacter,
    isUntouched,
    hasReadAddress,
    change(next, typing) {
      setState(next);
      setShown(PAGE_SIZE);
      const query = writeListState(next, facets);
      if (query === currentSearch().slice(1)) return;
      setAddress(query ? `?${query}` : location.pathname, !typing || typing !== lastTyping.current);
      lastTyping.current = typing;
    },
    showMore() {
      setShown(shown + PAGE_SIZE);
      keepInHistory({ shown: shown + PAGE_SIZE });
    },
  };
}
