import { createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { Unopenable } from '../../../../client/storage/saved-format.ts';
import { useStore } from '../../../../components/kit/saved.tsx';
import { ReadError } from '../../../../model/fields/read-error.ts';
import type { Ruleset } from '../../charts.ts';
import type { Journal, Remark, Wizard } from '../../play/journal.ts';
import { freshened } from '../../play/keeping.ts';
import { changeWizard, currentWizard, logged, Refusal, type Deed } from '../../play/wizard.ts';
import { entriesById, kindOf, useShelves, type Shelves } from './site-entries.ts';
import { journalStore } from './store.ts';

/** What every panel of the journal works from. A `topic` names the panel or row where the outcome is shown. */
export interface Desk {
  journal: Journal;
  ruleset: Ruleset;
  shelves: Shelves;
  refusal?: Remark & { topic: string };
  /** One step that can be undone, and whether it was allowed. Steps with one label join where `typing`. */
  change(topic: string, label: string, change: (journal: Journal) => Journal, typing?: boolean): boolean;
}

export interface WizardDesk extends Desk {
  wizard: Wizard;
  edit(topic: string, label: string, change: (wizard: Wizard) => Wizard, typing?: boolean): boolean;
  /** Does something, and writes it in the log. */
  act(topic: string, label: string, deed: (wizard: Wizard) => Deed): boolean;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

function remarkOn(error: unknown): Remark {
  if (error instanceof Unopenable)
    return { text: 'That is more than the journal can hold, so nothing has changed.' };
  if (!(error instanceof ReadError)) throw error;
  return {
    text: `${error.message} ${error.hint ?? ''}`.trim(),
    rule: error instanceof Refusal ? error.rule : undefined,
  };
}

export function useOpenDesk(ruleset: Ruleset): Desk {
  const stored = useStore(journalStore);
  const [refused, setRefused] = useState<{ remark: Desk['refusal']; at: Journal }>();
  const shelves = useShelves([...stored.pins, ...(currentWizard(stored)?.holdings ?? [])].map(kindOf));
  const site = useMemo(() => entriesById(shelves), [shelves]);
  return {
    journal: freshened(stored, site),
    ruleset,
    shelves,
    refusal: refused?.at === stored ? refused.remark : undefined,
    change(topic, label, change, typing) {
      try {
        journalStore.update(label, (latest) => change(freshened(latest, site)), { join: typing });
        return true;
      } catch (error) {
        setRefused({ remark: { topic, ...remarkOn(error) }, at: journalStore.state });
        return false;
      }
    },
  };
}

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('A panel stands only in the journal.');
  return desk;
}

export function useWizard(): WizardDesk {
  const desk = useDesk();
  const wizard = currentWizard(desk.journal);
  if (!wizard) throw new Error('This panel needs a wizard.');
  const edit: WizardDesk['edit'] = (topic, label, change, typing) =>
    desk.change(topic, label, (journal) => changeWizard(journal, wizard.id, change), typing);
  return {
    ...desk,
    wizard,
    edit,
    act: (topic, label, deed) => edit(topic, label, (latest) => logged(deed(latest), topic)),
  };
}
