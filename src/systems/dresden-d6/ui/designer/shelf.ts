import { useEffect, useState } from 'preact/hooks';
import { fetchRecords } from '../../../../client/records.ts';
import { recordAt, type EntryRecord } from '../../../../output/records.ts';
import type { Ruleset } from '../../charts.ts';
import type { Library } from '../../engine/price.ts';

/** The compendium's entries of one kind. */
export interface Shelf {
  records?: EntryRecord[];
  failed?: true;
  loading?: boolean;
}

const fetched = new Map<string, Promise<Shelf>>();

/** Fetches the entries only once they are `wanted`: most designs need none. */
export function useShelf(kind: string, wanted: boolean = true): Shelf {
  const [shelf, setShelf] = useState<Shelf>({});
  useEffect(() => {
    if (!wanted) return;
    const loading =
      fetched.get(kind) ??
      fetchRecords(`dresden-d6/${kind}`).then(
        (records): Shelf => ({ records }),
        (): Shelf => {
          fetched.delete(kind);
          return { failed: true };
        },
      );
    fetched.set(kind, loading);
    void loading.then(setShelf);
  }, [kind, wanted]);
  return { ...shelf, loading: wanted && !shelf.records && !shelf.failed };
}

export function linkOf({ id, system }: EntryRecord): string {
  return id.slice(system.length + 1);
}

/** A shared design may link to an entry that has since been renamed. */
export function linkedRecord(link: string, records: readonly EntryRecord[] = []): EntryRecord | undefined {
  return recordAt(`dresden-d6/${link}`, records);
}

export function presentLink(link: string, records: readonly EntryRecord[]): string {
  const record = linkedRecord(link, records);
  return record ? linkOf(record) : link;
}

export function difficultyOf({ checks }: EntryRecord): number | null {
  return checks.find(({ key }) => key === 'difficulty')?.effective ?? null;
}

export function libraryWith({ records }: Shelf, ruleset: Ruleset): Library {
  return {
    ruleset,
    spell: (link) => {
      const record = linkedRecord(link, records);
      return record && { name: record.name, difficulty: difficultyOf(record) };
    },
  };
}
