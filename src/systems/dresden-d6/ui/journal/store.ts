/** The journal in this browser, and what other pages may do with it. */
import { Unopenable, type SavedFormat } from '../../../../client/storage/saved-format.ts';
import { Store } from '../../../../client/storage/store.ts';
import { slugify } from '../../../../model/text/fold.ts';
import type { WizardRuleset } from '../../charts.ts';
import { writeDown, type Holdable } from '../../play/holdings.ts';
import { journalSchema, type Journal, type Pin, type Play } from '../../play/journal.ts';
import { freshened, merged, pinned } from '../../play/keeping.ts';
import { MOST } from '../../play/limits.ts';
import { changeWizard, currentWizard, emptyJournal, logged, nameOf, Refusal } from '../../play/wizard.ts';
import { JOURNAL_NAME, JOURNAL_VERSION } from './key.ts';

const journalFormat: SavedFormat<Journal> = {
  name: JOURNAL_NAME,
  version: JOURNAL_VERSION,
  schema: journalSchema,
  empty: emptyJournal,
  merge: (present, imported) => {
    try {
      return merged(present, imported);
    } catch (error) {
      throw error instanceof Refusal
        ? new Unopenable(`it would pass the limit of ${MOST.wizards} wizards or ${MOST.entries} pins`)
        : error;
    }
  },
};

export const journalStore = new Store(journalFormat);

export interface Report {
  tone: 'success' | 'warning' | 'error';
  text: string;
}

/** Makes a change from outside the journal's own page, where nothing else would say that it was not saved. */
export function reported(label: string, change: (journal: Journal) => [Journal, Report]): Report {
  let report: Report = { tone: 'success', text: label };
  try {
    journalStore.refresh();
    if (journalStore.unopened === undefined) {
      journalStore.update(label, (journal) => {
        const [next, said] = change(journal);
        report = said;
        return next;
      });
    }
  } catch (error) {
    if (error instanceof Refusal) return { tone: 'error', text: error.message };
    if (error instanceof Unopenable)
      return { tone: 'error', text: 'Not saved: it is too large for the journal.' };
    throw error;
  }
  return journalStore.trouble ? { tone: 'error', text: journalStore.trouble } : report;
}

/** Writes an entry into the current wizard's journal. With no wizard yet, it is pinned. */
export function keep(
  entry: Holdable,
  ruleset: WizardRuleset,
  site: ReadonlyMap<string, Pin> = new Map(),
): Report {
  return reported(`Add ${entry.name}`, (stored) => {
    const journal = freshened(stored, site);
    const wizard = currentWizard(journal);
    if (!wizard) {
      const replaces =
        entry.design && journal.pins.some(({ id }) => id === entry.id)
          ? ', in place of the earlier design'
          : '';
      return [
        pinned(journal, entry),
        {
          tone: 'success',
          text: `${entry.name} is pinned${replaces}. Make a wizard in the journal to use it.`,
        },
      ];
    }
    const deed = writeDown(wizard, entry, ruleset);
    const text = [`${nameOf(wizard)}:`, deed.text, ...deed.remarks.map((remark) => remark.text)].join(' ');
    return [
      changeWizard(journal, wizard.id, () => logged(deed, entry.id)),
      { tone: deed.tone ?? 'success', text },
    ];
  });
}

/** `link` opens the design again: `tools/designer?name=...`. `play` comes from journal/play.ts. */
export function saveDesign(name: string, link: string, play: Play, ruleset: WizardRuleset): Report {
  const short = name.trim().slice(0, MOST.name) || 'Unnamed';
  return keep({ id: `designs/${play.kind}/${slugify(short)}`, name: short, design: link, play }, ruleset);
}
