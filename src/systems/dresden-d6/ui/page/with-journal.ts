/** An entry's page, once the journal's store has loaded. */
import { currentJournal, journalStore } from '../journal/store.ts';
import { addPlayable, setPinned } from './entry-buttons.ts';
import { entry, entryByIds, isPinned, ruleset, show } from './show-journal.ts';

export function togglePin(): void {
  if (entry) setPinned(entry, !isPinned(currentJournal()), entryByIds);
}

export function addEntry(): void {
  if (entry) addPlayable(entry, ruleset, entryByIds);
}

show(currentJournal());
journalStore.subscribe(() => show(currentJournal()));
