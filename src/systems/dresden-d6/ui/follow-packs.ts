import { OpenError } from '../../../client/storage/roster-format.ts';
import type { EntryRecord } from '../../../output/records.ts';
import { latestPins, withLatest } from '../play/kept-entries.ts';
import { entriesById } from './journal/site-entries.ts';
import { journalStore } from './journal/store.ts';

/** A pack may be removed before the journal is next opened, so its figures are stored whenever the packs change. */
export default function followPacks(records: EntryRecord[]): void {
  const latest = entriesById(records);
  try {
    journalStore.rewrite('Follow a pack', (fields) => ({
      ...fields,
      ...(fields.holdings && withLatest({ holdings: fields.holdings }, latest)),
      ...(fields.pins && { pins: latestPins(fields.pins, latest) }),
    }));
  } catch (error) {
    // Figures that the journal cannot hold leave its copy as it was.
    if (!(error instanceof OpenError)) throw error;
  }
}
