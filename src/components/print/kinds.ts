import { useEffect, useState } from 'preact/hooks';
import { fetchRecords } from '../../client/records.ts';
import type { EntryRecord } from '../../output/records.ts';

export interface PrintableKind {
  /** `system/kind`. */
  id: string;
  /** As it stands on a card, and in the list of kinds. */
  one: string;
  label: string;
}

export function kindOf(id: string): string {
  return id.slice(0, id.lastIndexOf('/'));
}

/** By kind, its records: absent while they load, and null where they could not be fetched. */
export type Loaded = Record<string, EntryRecord[] | null | undefined>;

export function useRecords(kinds: readonly string[]): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [asked] = useState(() => new Set<string>());
  useEffect(() => {
    for (const kind of kinds) {
      if (asked.has(kind)) continue;
      asked.add(kind);
      void fetchRecords(kind)
        .catch(() => null)
        .then((records) => setLoaded((before) => ({ ...before, [kind]: records })));
    }
  });
  return loaded;
}
