import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Fold, NumberField, SelectField, TextField, Tick } from '../../../../components/kit/controls.tsx';
import { Panel, Notice, ReasonNotice } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { counted } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { outcomeOf, type Pool } from '../../engine/dice.ts';
import { research, type Research } from '../../engine/research.ts';
import type { Notes } from '../../play/notes.ts';
import { handChoices, PoolFields, RollEntry } from '../fields.tsx';

const ROLL = 'rules/research#the-research-roll';
const SETBACKS = {
  'dead-end': {
    text: 'An assistant’s bust leads the group into a dead end. This line of research is over.',
    rule: 'rules/research#assistants',
  },
  bust: { text: 'A bust. This line of research is over.', rule: ROLL, ruling: 'S20' },
  failure: {
    text: 'The roll misses its TN. The research fails, and has taken at least a full day.',
    rule: ROLL,
  },
};

function Outcome({ result }: { result: Research }): JSX.Element {
  const found = result.outcome === 'success' && result;
  return (
    <div id="research-outcome">
      {result.outcome !== 'success' && <ReasonNotice tone="error" reasons={[SETBACKS[result.outcome]]} />}
      {found && (
        <Notice tone="success">
          Total {found.roll.total}, {counted(found.raises, 'raise')}: Reliability {found.reliability.total}.
          Draw {found.cards.total} cards.
        </Notice>
      )}
      {'roll' in result && (
        <Fold summary="How it adds up">
          <WorkingTable label="Research roll" derivation={result.roll} />
          {found && <WorkingTable label="Reliability" derivation={found.reliability} />}
          {found && <WorkingTable label="Cards to draw" derivation={found.cards} />}
        </Fold>
      )}
    </div>
  );
}

function AssistantRoll({ ruleset, change }: Saved<Notes, Ruleset>): JSX.Element {
  const [pool, setPool] = useState<Pool>({ count: 3, sides: 6 });
  const [said, setSaid] = useState('');
  function assist(dice: number[]): void {
    const outcome = outcomeOf(dice, ruleset.charts.research['assistant-tn'].value);
    setSaid(`${dice.join(', ')}: a ${outcome}, counted above.`);
    change('Assistant’s roll', ({ attempt, ...notes }) => ({
      ...notes,
      attempt: {
        ...attempt,
        helped: attempt.helped + Number(outcome === 'success'),
        hindered: attempt.hindered + Number(outcome === 'failure'),
        assistantBust: attempt.assistantBust || outcome === 'bust',
      },
    }));
  }
  return (
    <>
      <div class="fields">
        <PoolFields label="Assistant’s" value={pool} onChange={setPool} />
      </div>
      <RollEntry label="Assistant’s roll" pool={pool} onChange={assist} />
      <p class="small" role="status">
        {said}
      </p>
    </>
  );
}

export function RollPanel(saved: Saved<Notes, Ruleset>): JSX.Element {
  const { character: notes, ruleset, field } = saved;
  const { attempt } = notes;
  const { set, field: attemptField } = saved.part('attempt');
  const result = research(attempt, ruleset);
  const assistants = attempt.helped + attempt.hindered;
  return (
    <Panel title="1. The research roll">
      <div class="fields">
        <TextField {...field('name', 'Spell name')} wide />
        <SelectField {...field('minimum-hand', 'Minimum hand')} options={handChoices(ruleset)} ruling="S3" />
        <NumberField {...attemptField('tn', 'Research TN')} min={1} max={99} ruling="S5" />
        <PoolFields {...field('occult', 'Occult')} />
        <NumberField {...attemptField('versions', 'Earlier versions')} max={99} />
        <NumberField
          {...attemptField('bonusCards', 'Bonus cards')}
          max={99}
          hint="From the Marshal."
          ruling="S6"
        />
      </div>
      <Fold summary={`Assistants${assistants > 0 ? ` (${assistants})` : ''}`}>
        <div class="fields">
          <NumberField {...attemptField('helped', 'Who succeeded')} max={99} />
          <NumberField
            {...attemptField('hindered', 'Who failed')}
            max={99}
            hint="They hinder you."
            ruling="S7"
          />
          <Tick {...attemptField('assistantBust', 'An assistant went bust')} wide />
        </div>
        <AssistantRoll {...saved} />
      </Fold>
      <RollEntry
        label="Occult roll"
        pool={notes.occult}
        onChange={(dice) => set('Occult roll', { dice }, false)}
      />
      {attempt.dice.length > 0 && (
        <p class="small" id="occult-dice">
          Rolled: {attempt.dice.join(', ')}
        </p>
      )}
      {result ? (
        <Outcome result={result} />
      ) : (
        <p class="small">To check a spell that you already have, skip the roll and enter its cards.</p>
      )}
    </Panel>
  );
}
