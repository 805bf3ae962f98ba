/** What an entry's buttons do to the journal. */
import { href } from '../../../../client/site.ts';
import { pinned, unpinned } from '../../play/pins.ts';
import { currentJournal, journalStore, addToJournal, reported, type Report } from '../journal/store.ts';
import { entry, entryByIds, isPinned, ruleset, show, SYSTEM } from './show-journal.ts';
import { toast } from './toast.ts';

function tell({ text }: Report, view: string): void {
  toast(text, { label: 'Open the journal', href: href(`tools/journal?view=${view}`, SYSTEM) });
}

export function togglePin(): void {
  const pin = entry;
  if (!pin) return;
  const report = isPinned(currentJournal())
    ? reported(
        `Unpin ${pin.name}`,
        (journal) => [unpinned(journal, pin.id), { tone: 'success', text: 'Unpinned.' }],
        entryByIds,
      )
    : reported(`Pin ${pin.name}`, (journal) => [pinned(journal, pin), { tone: 'success', text: 'Pinned.' }]);
  tell(report, 'pins');
}

export function addEntry(): void {
  if (entry?.play)
    tell(
      addToJournal({ ...entry, play: entry.play }, ruleset, entryByIds),
      entry.play.kind === 'feats' ? 'wizard' : 'kit',
    );
}

show(currentJournal());
journalStore.subscribe(() => show(currentJournal()));
