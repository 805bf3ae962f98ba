import type { JSX } from 'preact';
import { CharacterChoice, deleteCurrent } from '../../../../components/kit/roster.tsx';
import { nameOf } from '../../play/wizard.ts';
import { Button } from './button.tsx';
import { useWizard } from './journal-context.ts';
import { NewWizard } from './new-wizard.tsx';
import { journalStore } from './store.ts';

export function RosterPanel(): JSX.Element {
  const name = nameOf(useWizard().wizard);
  return (
    <section class="panel" aria-label="Your wizards">
      <h2>Your wizards</h2>
      <CharacterChoice store={journalStore} noun="wizard" label="Playing" />
      <details class="fold">
        <summary>Make another</summary>
        <NewWizard onMade={() => scrollTo(0, 0)} />
      </details>
      <details class="fold">
        <summary>Delete this one</summary>
        <Button onClick={() => deleteCurrent(journalStore, 'wizard')}>Delete {name}</Button>
      </details>
    </section>
  );
}
