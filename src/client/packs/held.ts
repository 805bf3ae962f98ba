/** All that a reader with no pack loads: a note of whether there is one. */
import { recall } from '../storage/keys.ts';

/** The time of the last change, and then each `system/kind` of which a pack holds entries, with spaces between. */
export const PACKS_NOTE = 'packs';

export function packsNote(): string {
  return recall('localStorage', PACKS_NOTE) ?? '';
}

/** Whether a pack holds entries of one `system/kind`, or of any. */
export function hasPacked(list?: string): boolean {
  const lists = packsNote().split(' ').slice(1);
  return list ? lists.includes(list) : lists.length > 0;
}
