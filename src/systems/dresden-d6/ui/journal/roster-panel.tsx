import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold } from '../../../../components/kit/fold.tsx';
import { CharacterChoice, deleteCurrent } from '../../../../components/kit/roster.tsx';
import { nameOf } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';
import { NewWizard } from './new-wizard.tsx';
import { journalStore } from './store.ts';

export function RosterPanel(): JSX.Element {
  const name = nameOf(useWizard().wizard);
  return (
    <section class="panel" aria-label="Your wizards">
      <h2>Your wizards</h2>
      <CharacterChoice store={journalStore} noun="wizard" label="Playing" />
      <Fold summary="Make another">
        <NewWizard onMade={() => scrollTo(0, 0)} />
      </Fold>
      <Fold summary="Delete this one">
        <Button onClick={() => deleteCurrent(journalStore, 'wizard')}>Delete {name}</Button>
      </Fold>
    </section>
  );
}
