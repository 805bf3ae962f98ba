/** What a wizard has written down and carries, and their slots. */
import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { HouseMark } from '../../../../components/marks.tsx';
import { skillLabel } from '../../notation/dice-and-skills.ts';
import {
  chargesLeft,
  drink,
  holdingFacts,
  recharge,
  removeHolding,
  setReady,
  spendCharge,
} from '../../play/holdings.ts';
import type { Holding } from '../../play/journal.ts';
import { allSlots } from '../../play/slots.ts';
import { holdingsOf, ITEM_KINDS } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';
import { ActionButton, Columns, EntryName, Panel } from './layout.tsx';
import { Row } from '../../../../components/kit/results.tsx';
import { TimeButtons } from './running-panel.tsx';
import { KINDS, printEntries } from './site-entries.ts';

const HELD = ['spells', ...ITEM_KINDS] as const;

function HoldingRow({ holding }: { holding: Holding }): JSX.Element {
  const { wizard, ruleset, wild, edit } = useWizard();
  const { id, name, play, ready, spent } = holding;
  const { text, house } = holdingFacts(holding, wizard, ruleset, wild);
  const state = play.kind === 'spells' ? 'Active' : 'Carried';
  const skill = play.kind === 'spells' ? `${skillLabel(play.skill)} ` : '';
  const isPotion = play.kind === 'potions';
  const action = (label: string, does: typeof drink): JSX.Element => (
    <ActionButton label={label} aria-label={`${label} ${name}`} action={(now) => does(now, id)} />
  );
  const makeReady = (step: string, count: number) => (): boolean =>
    edit(`${step} ${name}`, (now) => setReady(now, id, count, ruleset));
  const remove = (): boolean => edit(`Remove ${name}`, (now) => removeHolding(now, id));
  return (
    <Row
      id={id}
      title={<EntryName entry={holding} />}
      notes={[skill + text, house && <HouseMark {...house} plain />]}
    >
      {spent > 0 && action('Recharge', recharge)}
      {ready > 0 && chargesLeft(holding) !== undefined && action('Use', spendCharge)}
      {isPotion && action('Use', drink)}
      {isPotion ? (
        <Button aria-label={`Add one: ${name}`} onClick={makeReady('Add', ready + 1)} children="Add one" />
      ) : (
        <Button
          aria-pressed={ready > 0}
          aria-label={`${state}: ${name}`}
          onClick={ready ? makeReady('Put away', 0) : makeReady('Ready', 1)}
          children={state}
        />
      )}
      <Button aria-label={`Remove ${name}`} onClick={remove} children="×" />
    </Row>
  );
}

function SlotsPanel(): JSX.Element {
  const { wizard, ruleset, site, go } = useWizard();
  const held = HELD.flatMap((kind) => holdingsOf(wizard, kind));
  return (
    <Panel title="Slots">
      <ul class="name-values" id="slots">
        {allSlots(wizard, ruleset).map(({ label, used, most, rule }) => (
          <li key={label}>
            <RuleLink to={rule}>{label}</RuleLink>{' '}
            <b class={used > most ? 'tone-red' : ''}>{`${used} of ${most}`}</b>
          </li>
        ))}
      </ul>
      <p class="small">
        Each whole die in a skill gives a slot. In play, copying a spell or swapping one{' '}
        <RuleLink to="rules/learning-spells">takes a roll</RuleLink>.
      </p>
      <div class="actions fill">
        <Button primary onClick={() => go('add')} children="Add spells and items" />
        {held.length > 0 && (
          <Button onClick={() => printEntries(held, site)}>Print as cards or a booklet</Button>
        )}
      </div>
    </Panel>
  );
}

export function KitView(): JSX.Element {
  const { id, wizard } = useWizard();
  const [spells, ...items] = HELD.map((kind) => {
    const rows = holdingsOf(wizard, kind).map((held) => <HoldingRow key={held.id} holding={held} />);
    const newDay = kind === 'enchanted-items' && <TimeButtons id={id} units={['days']} />;
    return rows.length > 0 && <Panel title={KINDS[kind]} children={[rows, newDay]} />;
  });
  return <Columns main={[<SlotsPanel />, spells]} side={items} />;
}
