/** The rows that follow from what a reader has asked of a list. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fetchOnce } from '../../client/fetch-json.ts';
import { followRate } from '../../client/row-rate.ts';
import { hasPacked } from '../../client/storage/keys.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import type { ListAnswer } from '../../search/list-search.ts';
import type { Card } from '../../search/list/card.ts';
import type { ListFacet } from '../../search/list/facets.ts';
import { filterListing } from '../../search/list/filter.ts';
import { UNFILTERED, chipsOf, type ListState } from '../../search/list/list-state.ts';
import type { Dataset, Listing, Row } from '../../search/list/listing.ts';
import { PAGE_SIZE, unpackRows } from '../../search/list/packed-rows.ts';
import { RATED_FACETS, ratedRows, type Rate } from '../../search/list/ratings.ts';
import type { Icons } from '../marks.tsx';
import { useListState, type Asked } from './use-list-state.ts';
import { useRequest } from './use-request.ts';

/** What a list's page carries: enough to draw its filters. */
export interface ListData {
  /** `system/kind`. */
  list: string;
  kind: Pick<KindOutline, 'name' | 'plural' | 'rated'>;
  icons: Icons;
  facets: ListFacet[];
  counts: number[][];
  total: number;
  /** The values of the `source` facet that are books. */
  books: string[];
}

async function loadListing({ list, facets }: ListData): Promise<Listing> {
  const own = { facets, rows: await fetchOnce(`${list}/rows.json`, unpackRows) };
  if (!hasPacked(list)) return own;
  // If the packs cannot be read, the site's own rows still can.
  return import('../search/with-packs.ts')
    .then((packs) => packs.listingWithPacks(list, own))
    .catch(() => own);
}

/** The reader of plain words and its index load on first use. */
let reader: typeof import('../search/site-index.ts') | undefined;

async function searchList(list: string, listing: Listing, state: ListState): Promise<ListAnswer> {
  reader ??= await import('../search/site-index.ts');
  return reader.searchList(list, state, listing);
}

function answerTo(list: string, listing: Listing, state: ListState): ListAnswer | Promise<ListAnswer> {
  if (state.text.trim()) return searchList(list, listing, state);
  return { ...filterListing(listing, state), state, chips: chipsOf(state, listing.facets) };
}

/** By the row's place in the list, those that have been fetched. */
const cards: Card[] = [];

type Drawn = { rows: Row[]; hasFailed: boolean };

/** The rows with their cards, once those of the first `needed` are here. If a file fails, they come without. */
function withCards(list: string, rows: Row[], needed: number): Drawn | Promise<Drawn> {
  const drawn = (hasFailed: boolean): Drawn => ({
    rows: rows.map((row) => ({ ...row, ...cards[row.place ?? -1], dataset: undefined })),
    hasFailed,
  });
  const requests = rows.slice(0, needed).flatMap(({ place }) => {
    if (place === undefined || cards[place]) return [];
    const page = Math.floor(place / PAGE_SIZE);
    return fetchOnce(`${list}/cards/${page + 1}.json`, (fetched: Card[]) =>
      fetched.forEach((card, at) => (cards[page * PAGE_SIZE + at] = card)),
    );
  });
  if (requests.length === 0) return drawn(false);
  return Promise.allSettled(requests).then((all) => drawn(all.some(({ status }) => status === 'rejected')));
}

/** No row is lower, in pixels. */
const LEAST_ROW_HEIGHT = 80;

/** How many rows reach to the bottom of the screen. */
function rowsInView(): number {
  const top = document.getElementById('results')?.getBoundingClientRect().top ?? 0;
  return Math.max(1, Math.ceil((innerHeight - top) / LEAST_ROW_HEIGHT) + 1);
}

const NO_ROWS: Row[] = [];

export interface List extends Asked {
  facets: ListFacet[];
  /** What the filters show: `state`, with what its text describes moved into its facets. */
  understood: ListState;
  total: number;
  /** Missing until all that the filters need is here. After that it stays until the next one comes. */
  answer: ListAnswer | undefined;
  /** The rows to draw, which stay until the cards of the next are here. Missing while those of the build will do. */
  drawn: Row[] | undefined;
  isBusy: boolean;
  hasFailed: boolean;
  hasCharacter: boolean;
  retry(): void;
  /** Loads the reader and reads the rows' names, ahead of the first keystroke. */
  prepareSearch(): void;
}

export function useList(data: ListData): List {
  const { list, kind } = data;
  const [attempt, setAttempt] = useState(0);
  const unrated = useRequest(() => loadListing(data), [attempt]);
  const ownFacets = unrated.value?.facets ?? data.facets;
  const facets = useMemo(() => (kind.rated ? [...ownFacets, ...RATED_FACETS] : ownFacets), [ownFacets]);
  const asked = useListState(facets);
  const { state, shown } = asked;

  const [rate, setRate] = useState<Rate>();
  useLayoutEffect(() => followRate((next) => setRate(() => next)), []);
  const datasets = useRequest(
    () => kind.rated && rate && fetchOnce<Record<string, Dataset>>(`${list}/dataset.json`),
    [rate, attempt],
  );
  const listing = useMemo(() => {
    const rows = unrated.value?.rows;
    return rows && { facets, rows: rate && datasets.value ? ratedRows(rows, datasets.value, rate) : rows };
  }, [unrated.value, rate, datasets.value]);
  const answer = useRequest(() => listing && answerTo(list, listing, state), [listing, state]);
  const total = listing?.rows.length ?? data.total;

  // After a change the rows in view are painted first, and the others in a later frame.
  const [painted, setPainted] = useState<ListState>();
  const [hasScrolled, setScrolled] = useState(false);
  useEffect(() => addEventListener('scroll', () => setScrolled(true), { once: true }), []);
  const answered = answer.value?.state;
  const inView = useMemo(() => (answered ? rowsInView() : 0), [answered]);
  const count = painted === answered ? shown : Math.min(shown, inView);
  // Cards below the first screen are fetched only for a reader who is, or was, down there.
  const needed = hasScrolled || globalThis.history?.state?.place?.top > 0 ? count : inView;
  const drawn = useRequest(
    () => answer.value && withCards(list, answer.value.rows.slice(0, count), needed),
    [answer.value, count, needed],
  );
  const isLoading = [unrated, answer, drawn].some(({ isPending }) => isPending);
  useEffect(() => {
    const timer = setTimeout(() => isLoading || setPainted(answered));
    return () => clearTimeout(timer);
  }, [isLoading, answered]);

  const hasFailed = [unrated, datasets, answer, drawn.value].some((request) => request?.hasFailed);
  const retry = (): void => setAttempt((before) => before + 1);
  useEffect(() => {
    if (!hasFailed) return;
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [hasFailed]);

  // Hydrating the rows that came with the page would block it, so they are left alone until they must change.
  const keepsBuiltRows = useRef(true);
  const isAsBuilt = state === UNFILTERED && shown === PAGE_SIZE && total === data.total;
  if (!isAsBuilt && !(answer.value && isLoading)) keepsBuiltRows.current = false;

  return {
    ...asked,
    facets,
    understood: (!answer.isPending && answered) || state,
    total,
    answer: answer.value,
    drawn: keepsBuiltRows.current ? undefined : (drawn.value?.rows ?? NO_ROWS),
    isBusy: asked.hasReadAddress && !hasFailed && (isLoading || painted !== answered),
    hasFailed,
    hasCharacter: rate !== undefined,
    // A browser may never fetch a failed script again. The address keeps all that was asked.
    retry: () => (answer.hasFailed && !reader ? location.reload() : retry()),
    prepareSearch: () => listing && searchList(list, listing, { ...UNFILTERED, text: 'a' }).catch(() => {}),
    change(changed, typing) {
      if (hasFailed) retry();
      asked.change(changed, typing);
    },
  };
}
