/** How the journal lies in a roster. Apart from the store, so that a page can look at it without loading that. */
import { currentMember, type Roster } from '../../../../client/storage/roster.ts';
import type { Journal, Wizard } from '../../play/journal.ts';

export const JOURNAL_NAME = 'dresden-d6/journal';

export const JOURNAL_VERSION = 2;

export type StoredWizard = Omit<Wizard, 'id'>;
export type SharedPages = Omit<Journal, 'wizards' | 'current'>;
export type JournalRoster = Roster<StoredWizard, SharedPages>;

/** The journal as the rules of play take it, turned to this tab's wizard. */
export function journalIn(roster: JournalRoster, chosen: string | undefined): Journal {
  return {
    ...roster.shared,
    wizards: roster.members.map(({ id, character }) => ({ ...character, id })),
    current: currentMember(roster, chosen)?.id,
  };
}
