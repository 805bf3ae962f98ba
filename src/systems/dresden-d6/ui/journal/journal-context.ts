import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { memberOf } from '../../../../client/storage/roster.ts';
import type { Joining } from '../../../../client/storage/store.ts';
import { bindFields, type Binding } from '../../../../components/kit/controls.tsx';
import type { NoticeProps } from '../../../../components/kit/results.tsx';
import { useQuery, useSetting, useStore } from '../../../../components/kit/state.ts';
import type { Ruleset } from '../../charts.ts';
import { wildRuleOf } from '../../engine/odds.ts';
import type { WildRule } from '../../notation/dice-and-skills.ts';
import type { LogLine, Wizard } from '../../play/journal.ts';
import { withLatest } from '../../play/kept-entries.ts';
import { withLogLine, type ActionResult } from '../../play/wizard.ts';
import { useSiteEntries, type SiteEntries } from './site-entries.ts';
import { changeWizard, journalStore, refusalOf } from './store.ts';
import type { Journal } from './journal-format.ts';

/** What came of an action, or why it was refused. */
export type Message = Partial<Pick<LogLine, 'text' | 'remarks'>> & Pick<NoticeProps, 'tone'>;

/** What every panel of the journal works from. */
export interface OpenJournal {
  journal: Journal;
  /** This tab's wizard, with today's figures. */
  current?: { id: string; wizard: Wizard };
  ruleset: Ruleset;
  /** The table's rule for the Wild Die, or else the journal's. */
  wild: WildRule;
  site: SiteEntries;
  query: URLSearchParams;
  /** Turns to another view, as a step for the back button. */
  go: (view: string) => void;
  /** Takes a link's parameter out of the address once it has done its work, so that a reload does not repeat it. */
  forget: (key: string) => void;
  message?: Message;
  say: (message?: Message) => void;
  /** One step that can be undone, and whether it was allowed. */
  change: (label: string, change: (journal: Journal) => Journal, joining?: Joining) => boolean;
}

export type Action = (wizard: Wizard, ruleset: Ruleset) => ActionResult;

export interface OpenWizard extends OpenJournal {
  id: string;
  wizard: Wizard;
  edit: (label: string, change: (wizard: Wizard) => Wizard, joining?: Joining) => boolean;
  /** Ties a control to one of the wizard's fields. */
  field: Binding<Wizard>;
  /** Does something, writes it in the log and says how it went. */
  act: (label: string, action: Action) => boolean;
}

export const JournalContext = createContext<OpenJournal | undefined>(undefined);

export function useOpenJournal(ruleset: Ruleset): OpenJournal {
  const journal = useStore(journalStore);
  const [query, setQuery] = useQuery();
  const [message, say] = useState<Message>();
  const member = journalStore.current;
  const site = useSiteEntries([...journal.shared.pins, ...(member?.character.holdings ?? [])], ruleset);
  const without = (key: string): string[][] => [...query].filter(([each]) => each !== key);
  return {
    ...{ journal, ruleset, site, query, message, say },
    current: member && { id: member.id, wizard: withLatest(member.character, site.latest) },
    wild: wildRuleOf(ruleset, journal.shared.wild),
    go(view) {
      if (view !== (query.get('view') ?? 'cast'))
        setQuery(new URLSearchParams([...without('view'), ['view', view]]), true);
      scrollTo(0, 0);
    },
    forget: (key) => setQuery(new URLSearchParams(without(key))),
    change(label, change, joining) {
      try {
        journalStore.update(label, change, joining);
        return true;
      } catch (error) {
        say({ tone: 'error', remarks: [refusalOf(error)] });
        return false;
      }
    },
  };
}

export function useJournal(): OpenJournal {
  const open = useContext(JournalContext);
  if (!open) throw new Error('This panel works only inside the journal.');
  return open;
}

export function useWizard(): OpenWizard {
  const open = useJournal();
  if (!open.current) throw new Error('This panel needs a wizard.');
  const { id, wizard } = open.current;
  const edit: OpenWizard['edit'] = (label, change, joining) =>
    open.change(
      label,
      (journal) => changeWizard(journal, id, (now) => change(withLatest(now, open.site.latest))),
      joining,
    );

  function act(label: string, action: Action): boolean {
    if (!edit(label, (now) => withLogLine(action(now, open.ruleset)))) return false;
    const { log = [], inHand } = memberOf(journalStore.state, id)?.character ?? {};
    // The rolls of the spell in hand stay on its own panel.
    if (log.at(-1)?.text !== inHand?.lines.at(-1)?.text) open.say(log.at(-1));
    return true;
  }
  const field = bindFields(wizard, (patch, label) => edit(label, (now) => ({ ...now, ...patch }), true));
  return { ...open, id, wizard, edit, field, act };
}

/** A form's values, which the tab keeps for this wizard, with a way to tie a control to each. */
export function useForm<Values>(
  name: string,
  initial: Values,
): [Values, Binding<Values>, (values: Values) => void] {
  const [values, setValues] = useSetting(`${useWizard().id}:${name}`, initial);
  return [values, bindFields(values, (patch) => setValues({ ...values, ...patch })), setValues];
}
