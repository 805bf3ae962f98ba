/** Mojo apart from spells: spending it to counter or hex, and getting it back by rest or from another source. */
import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { NumberField, SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { Totals } from '../../../../components/kit/results.tsx';
import { sum } from '../../../../model/derivation.ts';
import { readInteger } from '../../../../model/fields/readers.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import { mojoShare } from '../../engine/mojo-share.ts';
import { chanceInPlay } from '../../engine/odds.ts';
import { throwDice } from '../../engine/roll.ts';
import { counterspell, hex, shortOfMojo } from '../../play/casting.ts';
import { LIMITS } from '../../play/limits.ts';
import * as recovery from '../../play/recovery.ts';
import { lessWounds } from '../../play/wizard.ts';
import { useForm, useWizard } from './journal-context.ts';
import { ActionButton, Columns, Panel } from './layout.tsx';
import { RollForm } from './roll-form.tsx';
import { SkillField } from './wizard-fields.tsx';

export function CounterPanel(): JSX.Element {
  const { wizard, wild, ruleset } = useWizard();
  const [{ difficulty }, field] = useForm('counter', { difficulty: 15 });
  const cost = mojoShare(difficulty, ruleset);
  const pool = lessWounds(wizard, wizard.lore);
  const totals = [
    { label: 'Mojo, if it works', value: cost },
    { label: 'Chance', value: pool ? chanceInPlay(pool, difficulty, wild) : '—', id: 'counter-chance' },
  ];
  return (
    <Panel title="Counter a spell">
      <div class="fields">
        <NumberField {...field('difficulty', 'Its difficulty')} min={1} />
        <SkillField skill="lore" />
      </div>
      <Totals totals={totals} />
      <RollForm
        label="Counter"
        step="Counterspell"
        pool={pool}
        barred={shortOfMojo(wizard, cost)}
        action={(now, roll) => counterspell(now, difficulty, roll, ruleset)}
      />
    </Panel>
  );
}

export function HexPanel(): JSX.Element | null {
  const { ruleset } = useWizard();
  const rows = Object.values(ruleset.charts.hexing);
  const [{ technology }, field] = useForm('hex', { technology: '' });
  const row = rows.find(({ id }) => id === technology) ?? rows[0];
  if (!row) return null;
  const options = rows.map(({ id, label, mojo }) => ({ id, label: `${label}: ${mojo} Mojo` }));
  return (
    <Panel title="Hex technology">
      <SelectField
        {...field('technology', 'Technology')}
        value={row.id}
        options={options}
        hint={row.examples}
      />
      <div class="actions fill">
        <ActionButton label="Hex" action={(now) => hex(now, row.id, ruleset)} />
      </div>
    </Panel>
  );
}

function RestPanel(): JSX.Element {
  const { wizard, ruleset, field } = useWizard();
  const [{ nexus }, form] = useForm('rest', { nexus: '' });
  const places = Object.values(ruleset.charts['ley-lines']).filter((row) => row.recovery !== undefined);
  const { cost, time } = ruleset.charts.resting;
  const hint = `${capitalised(recovery.actionDiceText(cost.dice))} and ${time.minutes} unbroken minutes give back up to ${recovery.restGives(wizard, nexus, ruleset)} Mojo.`;
  return (
    <Panel title="Rest">
      <div class="fields">
        <NumberField {...field('mojo', 'Mojo now')} max={wizard.pool} />
        <NumberField {...field('actionDice', 'Action Dice')} max={LIMITS.count} />
        <SelectField
          {...form('nexus', 'Where')}
          options={[{ id: '', label: 'Anywhere' }, ...places]}
          hint={hint}
          wide
        />
      </div>
      <div class="actions fill">
        <ActionButton
          primary
          label={`Rest ${time.minutes} minutes`}
          action={(now) => recovery.rest(now, nexus, ruleset)}
        />
        <ActionButton label="Rest interrupted" action={recovery.interruptedRest} />
      </div>
    </Panel>
  );
}

function LeyPanel(): JSX.Element | null {
  const { wizard, ruleset, act } = useWizard();
  const sources = recovery.leySources(ruleset);
  const [{ place, total }, field, set] = useForm('ley', { place: '', total: '' });
  const source = sources.find(({ id }) => id === place) ?? sources[0];
  if (!source) return null;
  const { dice, mojo } = source;
  const tap = (): void => {
    const rolled = dice ? sum(throwDice(dice, Math.random)) : mojo;
    const amount = (): number => (dice && total.trim() ? readInteger(total.trim()) : rolled);
    if (act('Use a ley line', (now) => recovery.tapLeyLine(now, source, amount()))) set({ place, total: '' });
  };
  const hint = `${dice ? `${dice}D6` : mojo} Mojo, for one casting.`;
  return (
    <Panel title="Ley lines">
      <div class="fields">
        <SelectField
          {...field('place', 'Where and when')}
          value={source.id}
          options={sources}
          hint={hint}
          wide
        />
        {dice && (
          <TextField
            {...field('total', `Your own ${dice}D6`)}
            inputMode="numeric"
            placeholder="Or we roll it"
          />
        )}
      </div>
      <div class="actions fill">
        <Button onClick={tap}>Use the ley line</Button>
        <ActionButton label="Let it go" disabled={!wizard.ley} action={recovery.releaseLeyLine} />
      </div>
    </Panel>
  );
}

const FIRST_DRAW = { method: 'willing', creature: 'human', theirs: 7, sources: 1, gmPercent: 0 };

function DrawPanel(): JSX.Element {
  const { ruleset } = useWizard();
  const [draw, field, setDraw] = useForm('draw', FIRST_DRAW);
  const { id, label, dice } = ruleset.charts['mojo-pools'].human;
  const human = { id, label, mojo: `${dice}D6` };
  const creatures = [human, ...Object.values(ruleset.charts['creature-mojo'])];
  const { mojo } = creatures.find((each) => each.id === draw.creature) ?? human;
  const { roll, percent } = rowIn(ruleset.charts['drawing-mojo'], draw.method);
  const rollTheirs = (): void => setDraw({ ...draw, theirs: recovery.rollCreature(mojo, Math.random) });
  return (
    <Panel title="Draw from the living">
      <div class="fields">
        <SelectField
          {...field('method', 'From')}
          options={recovery.drawMethods(ruleset)}
          hint={`Roll needed: ${roll}.`}
          wide
        />
        <SelectField {...field('creature', 'Creature')} options={creatures} />
        <Button onClick={rollTheirs}>Roll its {mojo}</Button>
        <NumberField {...field('theirs', 'Their Mojo')} />
        <NumberField {...field('sources', 'How many')} min={1} />
        {percent === undefined && (
          <NumberField {...field('gmPercent', 'Percent drawn')} hint="Ask the GM" max={100} />
        )}
      </div>
      <div class="actions fill">
        <ActionButton label="Draw Mojo" action={(now) => recovery.drawMojo(now, draw, ruleset)} />
      </div>
    </Panel>
  );
}

function SponsorPanel(): JSX.Element {
  const { wizard, ruleset, edit } = useWizard();
  const { grant, mojo } = ruleset.charts.sponsorship;
  const rename = (name: string): boolean =>
    edit('Sponsor', (now) => ({ ...now, sponsor: { ...now.sponsor, name } }), true);
  const totals = [
    { label: 'Sponsor’s dice', value: `${wizard.sponsor.dice}D` },
    { label: 'Debt', value: wizard.sponsor.debt },
  ];
  return (
    <Panel title="Sponsored magic">
      <div class="fields">
        <TextField label="Sponsor" value={wizard.sponsor.name} onChange={rename} wide />
      </div>
      <Totals totals={totals} />
      <div class="actions fill">
        <ActionButton label={`Ask for ${grant.dice}D`} action={recovery.askForDice} />
        <ActionButton label={`1D to ${mojo.each} Mojo`} action={recovery.dieToMojo} />
        <ActionButton label="Accept a compel" action={recovery.acceptCompel} />
        <ActionButton label="Refuse a compel" action={recovery.refuseCompel} />
        <ActionButton label="Take one debt" action={recovery.takeDebt} />
      </div>
    </Panel>
  );
}

export function MojoView(): JSX.Element {
  return <Columns main={[<RestPanel />, <LeyPanel />]} side={[<DrawPanel />, <SponsorPanel />]} />;
}
