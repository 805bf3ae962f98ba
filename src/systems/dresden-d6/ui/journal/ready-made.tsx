import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { newId, type Member } from '../../../../client/storage/roster.ts';
import { useRecords } from '../../../../client/use-records.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { recordAt, type EntryRecord } from '../../../../output/records.ts';
import type { Wizard } from '../../play/journal.ts';
import { useJournal } from './journal-context.ts';
import { Panel } from './layout.tsx';
import { addWizard, journalStore } from './store.ts';
import type { Journal } from './stored-journal.ts';

export function wizardIn({ view }: EntryRecord): Wizard {
  return JSON.parse(view.dataset?.wizard ?? '') as Wizard;
}

/** The first copy of a ready-made character has the id of their entry as its lasting id. */
export function copyInPlay(
  { members }: Journal,
  { id, formerIds = [] }: EntryRecord,
): Member<Wizard> | undefined {
  return members.find(({ uid }) => uid === id || formerIds.includes(uid));
}

/** Puts the character that the address names in the journal, or turns to their copy in play. `children` wait for that. */
export function ReadyMade({ children }: { children: ComponentChildren }): JSX.Element {
  const { journal, query, forget, change, say } = useJournal();
  const link = query.get('character');
  const { records = [], loading, failed } = useRecords('dresden-d6/characters', link !== null);
  const record = link === null ? undefined : recordAt(`dresden-d6/${link}`, records);
  const inPlay = record && copyInPlay(journal, record);
  // Only the player can tell whether a wizard of the same name is this character.
  const namesake = !inPlay && journal.members.find(({ character }) => character.name === record?.name);

  function finish(id?: string): void {
    if (id) journalStore.choose(id);
    forget('character');
  }

  function add(): void {
    const id = newId();
    const text = failed
      ? 'The character could not be loaded. Are you offline?'
      : 'The character in this link is not on this site.';
    if (!record) say({ text, tone: 'warning', remarks: [] });
    finish(
      record && change(`Add ${record.name}`, (now) => addWizard(now, id, wizardIn(record), record.id))
        ? id
        : undefined,
    );
  }

  useEffect(() => {
    if (inPlay) finish(inPlay.id);
    else if (link !== null && !loading && !namesake) add();
  }, [link, loading]);

  if (!namesake) return <>{link === null && children}</>;
  return (
    <Panel title={`You already have a wizard called ${record?.name}`}>
      <div class="actions">
        <Button primary onClick={() => finish(namesake.id)} children="Open mine" />
        <Button onClick={add}>Add this one too</Button>
      </div>
    </Panel>
  );
}
