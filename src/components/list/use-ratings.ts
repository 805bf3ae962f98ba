import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { followRate } from '../../client/row-rate.ts';
import type { Hooks, Listing } from '../../search/list/listing.ts';
import { ratedRows, type Rate } from '../../search/list/ratings.ts';
import { fetchHooks, type ListData } from './list-data.ts';

interface Rated {
  listing: Listing | undefined;
  hasCharacter: boolean;
}

/** The listing with the chances of the reader's character, once there is one. */
export function useRatings(
  { list, kind }: ListData,
  plain: Listing | undefined,
  onFailure: () => void,
): Rated {
  const [rate, setRate] = useState<Rate>();
  const [hooks, setHooks] = useState<Record<string, Hooks>>();

  useLayoutEffect(() => {
    if (kind.rated) followRate((next) => setRate(() => next));
  }, []);
  useLayoutEffect(() => {
    if (rate && !hooks) fetchHooks(list).then(setHooks, onFailure);
  }, [rate]);

  const listing = useMemo(
    () => (plain && rate && hooks ? { ...plain, rows: ratedRows(plain.rows, hooks, rate) } : plain),
    [plain, rate, hooks],
  );
  return { listing, hasCharacter: rate !== undefined };
}
