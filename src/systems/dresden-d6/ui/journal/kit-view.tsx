import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { addHolding } from '../../play/holdings.ts';
import { newDay } from '../../play/recovery.ts';
import { allSlots } from '../../play/slots.ts';
import { holdingsOf } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';
import { HoldingRow } from './holding-row.tsx';
import { Outcome } from './outcome.tsx';
import { printEntries } from './printing.ts';
import { entriesIn, originOf, KINDS, useEntryLists } from './site-entries.ts';

const HELD = ['spells', 'focus-items', 'enchanted-items', 'potions', 'items-of-power'] as const;

function AddPanel(): JSX.Element {
  const { wizard, ruleset, act } = useWizard();
  const [kind, setKind] = useState<(typeof HELD)[number]>('spells');
  const [chosen, setChosen] = useState('');
  const lists = useEntryLists([kind]);
  const entries = entriesIn(lists, kind).filter(({ id }) => !wizard.holdings.some((held) => held.id === id));
  const entry = entries.find(({ id }) => id === chosen);
  const options = [
    { id: '', label: lists[kind] ? 'Choose…' : 'Loading…' },
    ...entries.map((each) => ({
      id: each.id,
      label: [each.name, originOf(each)].filter(Boolean).join(' · '),
    })),
  ];

  function add(): void {
    const play = entry?.play;
    if (play) act('add', `Add ${entry.name}`, (now) => addHolding(now, { ...entry, play }, ruleset));
  }

  return (
    <section class="panel" aria-label="Add to the journal">
      <h2>Add to the journal</h2>
      <div class="fields">
        <SelectField
          label="Kind"
          value={kind}
          onChange={setKind}
          options={HELD.map((id) => ({ id, label: KINDS[id] }))}
        />
        <SelectField label="Entry" value={entry?.id ?? ''} onChange={setChosen} options={options} />
      </div>
      {lists[kind] === 'failed' && (
        <Notice tone="error">The list could not be loaded. Are you offline?</Notice>
      )}
      <div class="actions fill">
        <Button disabled={!entry} onClick={add}>
          Add
        </Button>
      </div>
      <Outcome topic="add" />
      <p class="small">
        In play,{' '}
        <RuleLink to="rules/learning-spells#adding-a-spell-to-your-journal">copying a spell</RuleLink> and{' '}
        <RuleLink to="rules/learning-spells#swapping-spells">swapping one</RuleLink> each take a roll.
      </p>
    </section>
  );
}

export function KitView(): JSX.Element {
  const { wizard, ruleset, act } = useWizard();
  const slots = allSlots(wizard, ruleset);
  const held = HELD.flatMap((kind) => holdingsOf(wizard, kind));
  return (
    <div class="columns">
      <div>
        <section class="panel" aria-label="Slots">
          <h2>Slots</h2>
          {slots.length === 0 && (
            <p class="small">Each whole die in a skill gives a slot. Give your skills dice under Wizard.</p>
          )}
          <ul class="slots" id="slots">
            {slots.map(({ label, used, most, rule }) => (
              <li key={label} class={used > most ? 'over' : undefined}>
                <RuleLink to={rule}>{label}</RuleLink>{' '}
                <b>
                  {used} of {most}
                </b>
              </li>
            ))}
          </ul>
        </section>
        {HELD.filter((kind) => holdingsOf(wizard, kind).length > 0).map((kind) => (
          <section key={kind} class="panel" aria-label={KINDS[kind]}>
            <h2>{KINDS[kind]}</h2>
            <ul class="holdings">
              {holdingsOf(wizard, kind).map((holding) => (
                <HoldingRow key={holding.id} holding={holding} />
              ))}
            </ul>
            {kind === 'enchanted-items' && (
              <>
                <div class="actions fill">
                  <Button onClick={() => act('day', 'New day', (now) => newDay(now, ruleset))}>
                    New day
                  </Button>
                </div>
                <Outcome topic="day" />
              </>
            )}
          </section>
        ))}
      </div>
      <div>
        <AddPanel />
        {held.length > 0 && (
          <Button onClick={() => void printEntries(held, ruleset)}>Print as cards or a booklet</Button>
        )}
      </div>
    </div>
  );
}
