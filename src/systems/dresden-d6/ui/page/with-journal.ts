/** An entry's page, once the journal's store has loaded. */
import { addToJournal, journalStore, savePin } from '../journal/store.ts';
import { entry, entryByIds, isPinned, ruleset, show } from './show-journal.ts';
import { toast } from './toast.ts';

export function togglePin(): void {
  if (entry) toast(savePin(entry, !isPinned(), entryByIds));
}

export function addEntry(): void {
  if (entry?.play) toast(addToJournal({ ...entry, play: entry.play }, ruleset, entryByIds));
}

const showLatest = (): void => show(journalStore.state, journalStore.current?.character);

showLatest();
journalStore.subscribe(showLatest);
