import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rowsOf, textIn } from '../../../../core/table.ts';
import { NumberField, SelectField } from '../../../../ui/kit/controls.tsx';
import { MOST } from '../../journal/limits.ts';
import { interruptedRest, rest, restGives } from '../../journal/recovery.ts';
import { Button } from './button.tsx';
import { useWizard } from './desk.ts';
import { Outcome } from './outcome.tsx';

export function RestPanel(): JSX.Element {
  const { wizard, tables, act, edit } = useWizard();
  const [nexus, setNexus] = useState('');
  const places = rowsOf(tables, 'ley-lines')
    .filter(({ recovery }) => recovery !== undefined)
    .map((row) => ({ id: row.id, label: textIn(row) }));
  const hint = `An Action Die and 10 unbroken minutes give back up to ${restGives(wizard, nexus, tables)} Mojo.`;
  return (
    <section class="panel" aria-label="Rest">
      <h2>Rest</h2>
      <div class="fields">
        <NumberField
          label="Mojo now"
          value={wizard.mojo}
          max={wizard.pool}
          onChange={(mojo) => edit('rest', 'Mojo', (now) => ({ ...now, mojo }), true)}
        />
        <NumberField
          label="Action Dice"
          value={wizard.actionDice}
          max={MOST.count}
          onChange={(actionDice) => edit('rest', 'Action Dice', (now) => ({ ...now, actionDice }), true)}
        />
        <SelectField
          label="Where"
          value={nexus}
          onChange={setNexus}
          options={[{ id: '', label: 'Anywhere' }, ...places]}
          hint={hint}
          wide
        />
      </div>
      <div class="actions fill">
        <Button primary onClick={() => act('rest', 'Rest', (now) => rest(now, nexus, tables))}>
          Rest 10 minutes
        </Button>
        <Button onClick={() => act('rest', 'Interrupted rest', interruptedRest)}>Interrupted</Button>
      </div>
      <Outcome topic="rest" />
    </section>
  );
}
