import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { memberOf } from '../../../../client/storage/roster.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { NumberField, Segments } from '../../../../components/kit/controls.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { secondsIn } from '../../engine/duration.ts';
import { chanceInPlay } from '../../engine/odds.ts';
import { formatDice, skillLabel } from '../../notation/dice-and-skills.ts';
import { TIME_UNITS } from '../../notation/duration.ts';
import type { Running } from '../../play/journal.ts';
import { cancel, concentrate, end, runningOf, takeInHand, timeLeft } from '../../play/running.ts';
import { TIME_STEPS, type TimeStep } from '../../play/scene.ts';
import { lessWounds, nameOf } from '../../play/wizard.ts';
import { useForm, useJournal, useWizard } from './journal-context.ts';
import { ActionButton, Panel, showOnceDrawn } from './layout.tsx';
import { Row } from '../../../../components/kit/results.tsx';
import { RollForm } from './roll-form.tsx';
import { afterTimeStep, companyOf, journalStore } from './store.ts';
import { SkillField } from './wizard-fields.tsx';

/** The GM picks a number within the band. It starts from the lowest. */
function useModerate(): [number, JSX.Element] {
  const band = useWizard().ruleset.charts['difficulty-bands'].moderate;
  const [{ difficulty }, field] = useForm('moderate', { difficulty: band?.least ?? 1 });
  const hint = band && <RuleLink to={band.link} children={`${band.label}: ${band.least} to ${band.most}`} />;
  return [difficulty, <NumberField {...field('difficulty', 'Difficulty')} min={1} hint={hint} />];
}

function Upkeep({ running: { id, upkeep, spell } }: { running: Running }): JSX.Element {
  const { wizard, wild } = useWizard();
  const [difficulty, field] = useModerate();
  const pool = lessWounds(wizard, wizard.concentration);
  return (
    <div class="step" role="group" aria-label={`Keep up ${spell.name}`}>
      {upkeep === 'met' && <p class="small">Roll again whenever something distracts you.</p>}
      <div class="fields">
        <SkillField skill="concentration" />
        {field}
      </div>
      <RollForm
        label={`Concentrate${pool ? `: ${chanceInPlay(pool, difficulty, wild)}` : ''}`}
        step={`Keep up ${spell.name}`}
        primary={upkeep === 'due'}
        pool={pool}
        action={(now, roll) => concentrate(now, id, difficulty, roll)}
      >
        <ActionButton label="Let it go" action={(now) => end(now, id)} />
      </RollForm>
    </div>
  );
}

function Cancelling({ running: { id, spell } }: { running: Running }): JSX.Element {
  const { wizard } = useWizard();
  const [difficulty, field] = useModerate();
  const [skill, setSkill] = useState<'own' | 'willpower'>('own');
  const known = wizard.skills[spell.skill];
  const own = lessWounds(wizard, known ?? wizard.attribute);
  const options = [
    { id: 'own', label: `${known ? skillLabel(spell.skill) : 'Magic Manipulation'} ${formatDice(own)}` },
    { id: 'willpower', label: 'Willpower' },
  ] as const;
  const hint = (
    <RuleLink to="rules/casting#cancelling-a-spell">A 1 on the Wild Die doubles it instead.</RuleLink>
  );
  return (
    <div class="step" role="group" aria-label={`Cancel ${spell.name}`}>
      <div class="fields">
        <Segments label="Cancel it with" value={skill} onChange={setSkill} options={options} hint={hint} />
        {skill === 'willpower' && <SkillField skill="willpower" />}
        {field}
      </div>
      <RollForm
        label="Roll to cancel"
        step={`Cancel ${spell.name}`}
        pool={skill === 'own' ? own : lessWounds(wizard, wizard.willpower)}
        action={(now, roll) => cancel(now, id, difficulty, roll)}
      >
        <ActionButton label="End it with no roll" action={(now) => end(now, id)} />
      </RollForm>
    </div>
  );
}

export function RunningRow({ running }: { running: Running }): JSX.Element {
  const { ruleset, edit, go } = useWizard();
  const [isOpen, setOpen] = useState(false);
  const { id, spell, left, upkeep, doubled } = running;
  const [isKeptUp, isDue] = [upkeep !== undefined && left === 0, upkeep === 'due'];
  const facts = [
    capitalised(timeLeft(running, ruleset)),
    spell.effect && formatDice(spell.effect),
    doubled && 'doubled',
  ];
  function use(): void {
    edit(`Use ${spell.name}`, (now) => takeInHand(now, id));
    go('cast');
    showOnceDrawn('#in-hand');
  }
  return (
    <div class={isDue ? 'running due' : 'running'}>
      <Row title={<b>{spell.name}</b>} notes={[facts.filter(Boolean).join(' · ')]}>
        {!isDue && (spell.effect ?? spell.aimed) && (
          <Button aria-label={`Use ${spell.name}`} onClick={use} children="Use" />
        )}
        {!isDue && (
          <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isKeptUp ? 'Keep up…' : 'End…'}
          </Button>
        )}
      </Row>
      {(isOpen || isDue) && (isKeptUp ? <Upkeep running={running} /> : <Cancelling running={running} />)}
    </div>
  );
}

/** Lets time pass for a wizard, and for all who are in a scene with them. */
export function TimeButtons({ id, units }: { id: string; units: TimeStep[] }): JSX.Element {
  const { ruleset, change, say } = useJournal();
  function pass(unit: TimeStep): void {
    if (!change(TIME_STEPS[unit], (now) => afterTimeStep(now, id, unit, ruleset))) return;
    const { ids, isScene } = companyOf(journalStore.state, id);
    const wizards = ids.flatMap((each) => memberOf(journalStore.state, each)?.character ?? []);
    const remarks = wizards.flatMap((wizard) => {
      const told = wizard.log.at(-1)?.remarks ?? [];
      // Two of one foe have the same spells, so only a name tells whose has run out.
      return isScene
        ? told.map((remark) => ({ ...remark, text: `${nameOf(wizard)}: ${remark.text}` }))
        : told;
    });
    if (remarks.length > 0) say({ text: wizards[0]?.log.at(-1)?.text, remarks });
  }
  return (
    <div class="actions fill time" role="group" aria-label="Let time pass">
      {units.map((unit) => (
        <Button key={unit} primary={unit === 'rounds'} onClick={() => pass(unit)}>
          {TIME_STEPS[unit]}
        </Button>
      ))}
    </div>
  );
}

export function RunningPanel(): JSX.Element | null {
  const { id, wizard, journal, ruleset } = useWizard();
  const running = runningOf(wizard);
  if (running.length === 0) return null;
  const isLong = running.some(
    ({ left }) => left === 'sunrise' || Number(left) > secondsIn('minutes', ruleset) * 2,
  );
  // In a scene, time passes from the scene's own view, where everyone can be seen.
  const units: TimeStep[] = companyOf(journal, id).isScene ? [] : isLong ? [...TIME_UNITS] : ['rounds'];
  return (
    <Panel title="Running spells">
      {running.map((each) => (
        <RunningRow key={each.id} running={each} />
      ))}
      <TimeButtons id={id} units={units} />
    </Panel>
  );
}
