import { useEffect, useState } from 'preact/hooks';
import type { EntryRecord } from '../output/records.ts';
import { loadRecords } from './records.ts';

export interface Loaded {
  records?: EntryRecord[];
  failed?: true;
}

/** By `system/kind`, or by whatever else `load` takes. A list is absent while it loads. */
export function useRecordLists(
  lists: readonly string[],
  load: typeof loadRecords = loadRecords,
): Partial<Record<string, Loaded>> {
  const [loaded, setLoaded] = useState({});
  useEffect(() => {
    for (const list of lists) {
      const keep = (result: Loaded): void => setLoaded((before) => ({ ...before, [list]: result }));
      load(list).then(
        (records) => keep({ records }),
        () => keep({ failed: true }),
      );
    }
  }, [lists.join()]);
  return loaded;
}

/** One list, fetched only once it is `wanted`. */
export function useRecords(list: string, wanted: boolean = true): Loaded & { loading: boolean } {
  const loaded = useRecordLists(wanted ? [list] : [])[list];
  return { ...loaded, loading: wanted && !loaded };
}
