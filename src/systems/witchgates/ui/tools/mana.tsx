import type { JSX } from 'preact';
import { setAddress } from '../../../../client/address.ts';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { bindFields, NumberField, Segments, TextField } from '../../../../components/kit/controls.tsx';
import { DiagnosticList, Panel } from '../../../../components/kit/results.tsx';
import { useSaved, RosterPage, type Saved } from '../../../../components/kit/roster.tsx';
import { useSetting } from '../../../../components/kit/state.ts';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { againstStock } from '../../../../rules/stock.ts';
import type { Ruleset } from '../../charts.ts';
import {
  afterRest,
  freeMana,
  anchorFindings,
  ENCHANTMENTS,
  endingOf,
  endsOf,
  formName,
  withEnded,
  type End,
} from '../../engine/enchantment.ts';
import {
  withInvested,
  type Held,
  type Mage,
  BLANK_MAGE,
  MOST_MANA,
  mageErrors,
  mageSchema,
} from '../../play/mage.ts';
import { AnchorField } from '../anchor-field.tsx';
import { useEffect, useState } from 'preact/hooks';
import '../witchgates.css';

const BUTTONS: Record<End, string> = {
  touch: 'End by touch',
  fire: 'Rune broken',
  destroy: 'Anchor destroyed',
  fade: 'It fades',
};

function Enchantment({ held, ruleset, change }: Saved<Mage, Ruleset> & { held: Held }): JSX.Element {
  const { id, name, form, material, ended } = held;
  const end = (how: End): void =>
    change(BUTTONS[how], (now) => ({ ...now, held: withEnded(now.held, id, how) }));
  return (
    <div class="item held" role="group" aria-label={name}>
      <h3>{name}</h3>
      <p class="small">
        <RuleLink to={`enchanting/${form}`}>{formName(form)}</RuleLink>. Anchor:{' '}
        {ruleset.charts.anchors[material]?.label?.toLowerCase() ??
          `${material}, which is not on this table’s chart`}
        .
      </p>
      {ended ? (
        <p>
          {endingOf(form, ended).isCast ? 'The spell was cast.' : 'It has ended.'} Its Mana returns{' '}
          <RuleLink to="rules/enchanting#ending-an-enchantment">
            after {ruleset.charts.enchanting.rest.value} hours’ rest
          </RuleLink>
          . {form !== 'permanent' && <RulingLink id="W9" />}
        </p>
      ) : (
        <div class="actions">
          {endsOf(form).map((how) => (
            <Button key={how} onClick={() => end(how)}>
              {BUTTONS[how]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function HeldPanel(saved: Saved<Mage, Ruleset>): JSX.Element {
  const { character: mage, ruleset, change } = saved;
  return (
    <Panel id="held" title="Tied up">
      {mage.held.length === 0 && <p class="small">None of your Mana is in an enchantment.</p>}
      {mage.held.map((held) => (
        <Enchantment key={held.id} held={held} {...saved} />
      ))}
      {mage.held.some(({ ended }) => ended) && (
        <Button primary onClick={() => change('Rest', (now) => ({ ...now, held: afterRest(now.held) }))}>
          Rest {ruleset.charts.enchanting.rest.value} hours
        </Button>
      )}
    </Panel>
  );
}

const NO_MANA = {
  severity: 'error' as const,
  code: 'no-mana',
  message: 'You have no free Mana to invest. End an enchantment, rest, or check your Mana above.',
  rule: 'rules/enchanting#ending-an-enchantment',
};

function InvestPanel({ character: mage, ruleset, change }: Saved<Mage, Ruleset>): JSX.Element {
  const linked = new URLSearchParams(location.search);
  const asLinked = {
    name: linked.get('name') ?? '',
    form: ENCHANTMENTS.find(({ id }) => id === linked.get('form'))?.id ?? 'stored',
    material: Object.values(ruleset.charts.anchors).find(({ id }) => id === linked.get('material'))?.id,
  };
  const [typed, setTyped] = useSetting('invest', asLinked);
  // A link fills the form once, so that a reload keeps what was typed after it.
  useEffect(() => {
    if (!Object.keys(asLinked).some((input) => linked.has(input))) return;
    setTyped(asLinked);
    setAddress(location.pathname);
  }, []);
  const { name, form, material } = typed;
  const field = bindFields(typed, (patch) => setTyped({ ...typed, ...patch }));
  const [wasRefused, setWasRefused] = useState(false);
  const cost = ruleset.charts.enchanting.mana.value;
  const refusals = [
    ...anchorFindings({ enchantment: form, 'anchor-material': material }, ruleset),
    ...(freeMana(mage.mana, mage.held, ruleset).total < cost ? [NO_MANA] : []),
  ];

  function invest(): void {
    setWasRefused(refusals.length > 0);
    if (refusals.length > 0 || !material) return;
    change('Invest Mana', (now) =>
      withInvested(now, { name: name.trim() || formName(form), form, material }),
    );
    setTyped({ ...typed, name: '' });
  }

  return (
    <Panel id="invest" title="A new enchantment">
      <div class="fields">
        <TextField {...field('name', 'Spell')} wide />
        <Segments {...field('form', 'Sort')} options={ENCHANTMENTS} />
        <AnchorField {...field('material', 'Anchor')} {...{ form, ruleset }} />
      </div>
      {wasRefused && <DiagnosticList diagnostics={refusals} />}
      <Button primary onClick={invest}>
        Invest {cost} Mana
      </Button>
    </Panel>
  );
}

function ManaTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('witchgates/mana', 2, mageSchema, {
      errors: (mage) => mageErrors(mage, ruleset),
    }),
    noun: 'mage',
    blank: BLANK_MAGE,
    link: { parameter: 'mage' },
  }));
  const { character: mage, field } = saved;
  const free = againstStock((rules) => freeMana(mage.mana, mage.held, rules), ruleset);
  const rested = freeMana(mage.mana, afterRest(mage.held), ruleset).total;
  return (
    <RosterPage
      saved={saved}
      totals={[
        { label: 'Free', id: 'free', value: free.total },
        { label: 'Invested', id: 'invested', value: mage.mana - rested },
        { label: 'Back after a rest', id: 'waiting', value: rested - free.total },
      ]}
    >
      <>
        <div class="fields">
          <TextField {...field('name', 'Mage’s name')} />
          <NumberField
            {...field('mana', 'Your Mana')}
            max={MOST_MANA}
            hint="Not in the book: see your sheet."
            error={mageErrors(mage, ruleset)[0]}
          />
        </div>
        <HeldPanel {...saved} />
        <InvestPanel {...saved} />
      </>
      <Panel title="How it adds up">
        <WorkingTable label="Free Mana" derivation={free} />
      </Panel>
    </RosterPage>
  );
}

export default asTool(ManaTool);
