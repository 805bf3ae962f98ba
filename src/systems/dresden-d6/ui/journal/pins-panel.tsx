import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { addHolding } from '../../play/holdings.ts';
import type { Pin } from '../../play/journal.ts';
import { unpinned } from '../../play/pins.ts';
import { changeWizard, currentWizard, withLogLine } from '../../play/wizard.ts';
import { useJournal } from './journal-context.ts';
import { EntryName } from './entry-name.tsx';
import { Outcome } from './outcome.tsx';
import { printEntries } from './printing.ts';

function PinRow({ pin }: { pin: Pin }): JSX.Element {
  const { journal, ruleset, change } = useJournal();
  const wizard = currentWizard(journal);
  const { id, name, play } = pin;
  const topic = `pin:${id}`;
  return (
    <li data-id={id}>
      <div class="held">
        <div>
          <EntryName entry={pin} />
        </div>
        <div class="held-actions">
          {wizard && play && !wizard.holdings.some((held) => held.id === id) && (
            <Button
              aria-label={`Add ${name}`}
              onClick={() =>
                change(topic, `Add ${name}`, (now) =>
                  changeWizard(now, wizard.id, (latest) =>
                    withLogLine(addHolding(latest, { ...pin, play }, ruleset), topic),
                  ),
                )
              }
            >
              Add
            </Button>
          )}
          <Button
            aria-label={`Unpin ${name}`}
            onClick={() => change(topic, `Unpin ${name}`, (now) => unpinned(now, id))}
          >
            Unpin
          </Button>
        </div>
      </div>
      <Outcome topic={topic} />
    </li>
  );
}

export function PinsPanel(): JSX.Element {
  const { journal, ruleset } = useJournal();
  const { pins } = journal;
  return (
    <section class="panel" aria-label="Pins">
      <h2>Pins</h2>
      {pins.length === 0 && (
        <p class="small">
          Tap Pin on any <RuleLink to="spells/">spell</RuleLink> or item to keep it here. You need no wizard
          for that.
        </p>
      )}
      <ul class="holdings">
        {pins.map((pin) => (
          <PinRow key={pin.id} pin={pin} />
        ))}
      </ul>
      {pins.length > 0 && <Button onClick={() => void printEntries(pins, ruleset)}>Print the pins</Button>}
    </section>
  );
}
