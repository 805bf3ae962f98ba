/** What the buttons of an entry's page, or of a card, do to the journal. */
import { href } from '../../../../client/site.ts';
import type { WizardRuleset } from '../../charts.ts';
import type { Pin } from '../../play/journal.ts';
import { pinned, unpinned } from '../../play/pins.ts';
import { addToJournal, reported, type Report } from '../journal/store.ts';
import { toast } from './toast.ts';

/** The entry under each id by which a journal may have kept it. */
type ByIds = ReadonlyMap<string, Pin>;

function tell({ text }: Report, view: string): void {
  toast(text, { label: 'Open the journal', href: href(`tools/journal?view=${view}`, 'dresden-d6') });
}

export function setPinned(pin: Pin, isPinned: boolean, byIds?: ByIds): void {
  const report = isPinned
    ? reported(`Pin ${pin.name}`, (journal) => [pinned(journal, pin), { tone: 'success', text: 'Pinned.' }])
    : reported(
        `Unpin ${pin.name}`,
        (journal) => [unpinned(journal, pin.id), { tone: 'success', text: 'Unpinned.' }],
        byIds,
      );
  tell(report, 'pins');
}

export function addPlayable({ play, ...pin }: Pin, ruleset: WizardRuleset, byIds?: ByIds): void {
  if (play) tell(addToJournal({ ...pin, play }, ruleset, byIds), play.kind === 'feats' ? 'wizard' : 'kit');
}
