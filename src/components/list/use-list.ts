/** The rows that follow from what a reader has asked of a list. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ListFacet } from '../../search/list/facets.ts';
import { filterListing, type Filtered } from '../../search/list/filter.ts';
import { UNFILTERED } from '../../search/list/list-state.ts';
import type { Row } from '../../search/list/listing.ts';
import { unpackRows } from '../../search/list/packed-rows.ts';
import { RATED_FACETS } from '../../search/list/ratings.ts';
import { fetchRows, type ListData } from './list-data.ts';
import { useCards } from './use-cards.ts';
import { useListState, type Asked } from './use-list-state.ts';
import { useRatings } from './use-ratings.ts';
import { useScrollPlace } from './use-scroll-place.ts';

/** No row is lower, in pixels. */
const LEAST_ROW_HEIGHT = 80;

/** None while the page is being built. */
function rowsOnFirstScreen(): number {
  const results = globalThis.document?.getElementById('results');
  return results ? Math.ceil((innerHeight - results.offsetTop) / LEAST_ROW_HEIGHT) + 1 : 0;
}

export interface List extends Asked {
  facets: ListFacet[];
  /** Missing until all that the filters need is here. */
  filtered: Filtered | undefined;
  /** The rows to draw. They stay as they were until the cards of the new ones are here. */
  drawn: Row[];
  isBusy: boolean;
  hasFailed: boolean;
  hasCharacter: boolean;
  /** Nothing has been asked of the list yet. */
  isUntouched: boolean;
  prepareTextFilter(): void;
}

export function useList(data: ListData): List {
  const { list, kind, total, firstRows } = data;
  const facets = useMemo(() => (kind.rated ? [...data.facets, ...RATED_FACETS] : data.facets), []);
  const asked = useListState(facets);
  const { state, shown, hasScrolled } = asked;
  const isUntouched = state === UNFILTERED;
  const [hasFailed, setFailed] = useState(false);
  const fail = (): void => setFailed(true);

  const first = useMemo(() => data.rows ?? unpackRows(firstRows), []);
  const [built, setBuilt] = useState(first.length === total ? { facets, rows: first } : undefined);
  useLayoutEffect(() => {
    if (!built) fetchRows(list).then((rows) => setBuilt({ facets, rows }), fail);
  }, []);
  const { listing, hasCharacter } = useRatings(data, built, fail);

  const cards = useCards(data, fail);
  const [textFilter, setTextFilter] = useState<typeof import('../../search/list/text-filter.ts')>();
  const prepareTextFilter = (): void =>
    void Promise.all([import('../../search/list/text-filter.ts'), cards.fetchAll()]).then(
      ([loaded]) => setTextFilter(loaded),
      fail,
    );
  const searchable = useMemo(() => {
    if (!listing || !textFilter) return undefined;
    const whole = { facets, rows: listing.rows.map(cards.fill) };
    textFilter.wordIndexOf(whole);
    return whole;
  }, [listing, textFilter]);

  const hasText = state.text.trim() !== '';
  const filtered = useMemo(() => {
    if (!hasText) return listing && filterListing(listing, state);
    return searchable && filterListing(searchable, state, textFilter?.textTests(state.text, searchable));
  }, [listing, searchable, state]);

  const rows = filtered?.rows ?? (isUntouched ? first : undefined);
  const firstScreen = useMemo(rowsOnFirstScreen, [asked.hasReadAddress]);
  const onScreen = hasScrolled ? shown : Math.max(1, firstScreen);
  const needed = rows?.slice(0, onScreen) ?? [];
  const isBusy = !rows || !needed.every(cards.has);
  useLayoutEffect(() => {
    cards.fetchFor(needed);
    if (hasText) prepareTextFilter();
  }, [rows, onScreen, hasText]);

  const drawn = useRef<Row[]>([]);
  const next = useMemo(() => rows?.slice(0, shown).map(cards.fill) ?? [], [rows, shown, cards.arrivals]);
  if (!isBusy || !filtered || hasFailed) drawn.current = next;
  useScrollPlace((filtered !== undefined && !isBusy) || hasFailed);

  return {
    ...asked,
    facets,
    filtered,
    drawn: drawn.current,
    isBusy,
    hasFailed,
    hasCharacter,
    isUntouched,
    prepareTextFilter,
  };
}
