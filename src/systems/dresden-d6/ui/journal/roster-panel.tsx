import type { JSX } from 'preact';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { nameOf } from '../../play/wizard.ts';
import { Button } from './button.tsx';
import { useWizard } from './desk.ts';
import { NewWizard } from './new-wizard.tsx';

export function RosterPanel(): JSX.Element {
  const { wizard, journal, change } = useWizard();
  const name = nameOf(wizard);
  const options = journal.wizards.map((each) => ({ id: each.id, label: nameOf(each) }));
  const remove = (): boolean =>
    change('sheet', `Delete ${name}`, (now) => ({
      ...now,
      wizards: now.wizards.filter(({ id }) => id !== wizard.id),
    }));
  return (
    <section class="panel" aria-label="Your wizards">
      <h2>Your wizards</h2>
      <SelectField
        label="Playing"
        value={wizard.id}
        options={options}
        onChange={(current) => change('sheet', 'Change wizard', (now) => ({ ...now, current }))}
      />
      <details class="fold">
        <summary>Make another</summary>
        <NewWizard onMade={() => scrollTo(0, 0)} />
      </details>
      <details class="fold">
        <summary>Delete this one</summary>
        <Button onClick={remove}>Delete {name}</Button>
      </details>
    </section>
  );
}
