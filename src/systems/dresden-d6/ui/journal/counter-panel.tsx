import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField } from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { mojoCost } from '../../engine/mojo.ts';
import { chanceInPlay, wildRuleOf } from '../../engine/odds.ts';
import { counterspell, shortOfMojo } from '../../play/casting.ts';
import { DiceField } from '../dice-field.tsx';
import { Button } from './button.tsx';
import { useWizard } from './journal-context.ts';
import { useDiceEntry } from './dice-entry.tsx';
import { Outcome, RemarkText } from './outcome.tsx';

export function CounterPanel(): JSX.Element {
  const { wizard, journal, ruleset, act, edit } = useWizard();
  const [difficulty, setDifficulty] = useState(15);
  const dice = useDiceEntry(wizard.lore);
  const cost = mojoCost(difficulty, ruleset).total;
  const short = shortOfMojo(wizard, cost);
  const wild = wildRuleOf(ruleset, journal.wild);
  const chance = wizard.lore ? chanceInPlay(wizard.lore, difficulty, wild) : '—';

  function counter(): void {
    if (act('counter', 'Counterspell', (now) => counterspell(now, difficulty, dice.roll(wild), ruleset)))
      dice.clear();
  }

  return (
    <section class="panel" aria-label="Counter a spell">
      <h2>Counter a spell</h2>
      <div class="fields">
        <NumberField label="Its difficulty" value={difficulty} min={1} onChange={setDifficulty} />
        <DiceField
          label="Your Lore"
          value={wizard.lore}
          onChange={(lore) => edit('counter', 'Lore', (now) => ({ ...now, lore }), true)}
        />
      </div>
      <Totals
        totals={[
          { label: 'Costs, if it works', value: cost },
          { label: 'Chance', value: chance, id: 'counter-chance' },
        ]}
      />
      {dice.fields}
      {short && (
        <Notice tone="warning">
          <RemarkText text={short.message} rule={short.rule} />
        </Notice>
      )}
      <div class="actions fill">
        <Button primary disabled={short !== undefined} onClick={counter}>
          Counter
        </Button>
      </div>
      <Outcome topic="counter" />
    </section>
  );
}
