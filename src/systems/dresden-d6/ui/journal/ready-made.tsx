import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRecords } from '../../../../client/use-records.ts';
import { Notice } from '../../../../components/kit/results.tsx';
import type { Wizard } from '../../play/journal.ts';
import { addWizard } from '../../play/wizard.ts';
import { useJournal } from './journal-context.ts';
import { Outcome } from './outcome.tsx';
import { linkTo } from './site-entries.ts';
import { journalStore } from './store.ts';

/** Puts the character of a link, `characters/<slug>`, in the journal. One of that name who is there is turned to instead. */
export function ReadyMade({ link, onDone }: { link: string; onDone: () => void }): JSX.Element {
  const { journal, change } = useJournal();
  const { records, loading, failed } = useRecords('dresden-d6/characters');
  const stored = records?.find(({ id, formerIds = [] }) => [id, ...formerIds].map(linkTo).includes(link))
    ?.view.hooks?.wizard;

  useEffect(() => {
    if (!stored) return;
    const wizard = JSON.parse(stored) as Wizard;
    const there = journal.wizards.find(({ name }) => name === wizard.name);
    if (there) journalStore.choose(there.id);
    if (there ?? change('ready-made', `Add ${wizard.name}`, (now) => addWizard(now, wizard))) onDone();
  }, [stored]);

  if (loading || stored) return <Outcome topic="ready-made" />;
  return (
    <Notice tone="warning">
      {failed
        ? 'The character could not be loaded. Are you offline?'
        : 'The character in this link is not on this site.'}
    </Notice>
  );
}
