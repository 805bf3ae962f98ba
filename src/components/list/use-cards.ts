import { useMemo, useState } from 'preact/hooks';
import type { Card } from '../../search/list/card.ts';
import { PAGE_SIZE, type Row } from '../../search/list/listing.ts';
import { unpackCards } from '../../search/list/packed-rows.ts';
import { fetchCards, type ListData } from './list-data.ts';

/** Up to this many rows, one small file brings every card. */
const SHORT_LIST = 5 * PAGE_SIZE;

export interface Cards {
  /** Changes whenever more have come. */
  arrivals: number;
  has(row: Row): boolean;
  fill(row: Row): Row;
  fetchFor(rows: readonly Row[]): void;
  fetchAll(): Promise<void>;
}

/** What a list's rows show besides their names, fetched a page at a time. */
export function useCards({ list, total, firstCards, rows: allRows }: ListData, onFailure: () => void): Cards {
  const [arrivals, setArrivals] = useState(0);

  const store = useMemo(() => {
    const cards: (Card | undefined)[] = unpackCards(firstCards);
    const asked = new Map<number | 'all', Promise<void>>(
      total > PAGE_SIZE && !allRows ? [] : [['all', Promise.resolve()]],
    );
    const has = ({ place }: Row): boolean => place === undefined || cards[place] !== undefined;

    function fetchPage(page: number | 'all'): Promise<void> {
      const start = page === 'all' ? 0 : (page - 1) * PAGE_SIZE;
      const arrival =
        asked.get(page) ??
        fetchCards(list, page).then((fetched) => {
          fetched.forEach((card, index) => (cards[start + index] = card));
          setArrivals((count) => count + 1);
        });
      asked.set(page, arrival);
      return arrival;
    }

    return {
      has,
      fill: (row: Row): Row => ({ ...row, ...cards[row.place ?? -1] }),
      fetchAll: () => fetchPage('all'),
      fetchFor(rows: readonly Row[]): void {
        const pages = rows
          .filter((row) => !has(row))
          .map(({ place = 0 }) => Math.floor(place / PAGE_SIZE) + 1);
        for (const page of total <= SHORT_LIST ? (['all'] as const) : pages) fetchPage(page).catch(onFailure);
      },
    };
  }, []);

  return { ...store, arrivals };
}
