import { recordAt, type EntryRecord } from '../../../../output/records.ts';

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
