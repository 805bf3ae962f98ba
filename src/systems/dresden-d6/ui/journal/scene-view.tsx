/** The game master's view of a fight: every caster's Mojo and running spells, and one count of rounds. */
import type { JSX } from 'preact';
import { memberOf, newId } from '../../../../client/storage/roster.ts';
import { useRecords } from '../../../../client/use-records.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold, NumberField, SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import type { Scene, Wizard } from '../../play/journal.ts';
import { runningOf } from '../../play/running.ts';
import { NEW_SCENE, withCaster, withoutCaster } from '../../play/scene.ts';
import { borrowedMojo, freshCopy, nameOf } from '../../play/wizard.ts';
import { LIMITS } from '../../play/limits.ts';
import { WoundsField } from './adjustments.tsx';
import { JournalContext, useJournal, useWizard, type OpenJournal } from './journal-context.ts';
import { Columns, Panel } from './layout.tsx';
import { copyInPlay, wizardIn } from './new-wizard.tsx';
import { RunningRow, TimeButtons } from './running-panel.tsx';
import { addCaster, changeScene, changeShared, journalStore, sceneMembers } from './store.ts';

function Caster({ uid, isFoe }: { uid: string; isFoe: boolean }): JSX.Element {
  const { wizard, field, change, go } = useWizard();
  const { mojo, pool, wounds, inHand } = wizard;
  const [name, borrowed] = [nameOf(wizard), borrowedMojo(wizard)];
  const state = `${mojo} of ${pool} Mojo${borrowed ? ` + ${borrowed}` : ''}${wounds ? ` · wounds −${wounds}D` : ''}`;
  const move = (label: string, to: (scene: Scene) => Scene): JSX.Element => (
    <Button onClick={() => change(`${name}: ${label}`, (now) => changeScene(now, to))}>{label}</Button>
  );
  function addAnother(): void {
    const id = newId();
    change(`Add another ${name}`, (now) => addCaster(now, id, freshCopy(wizard), isFoe));
  }
  return (
    <div class="part caster" role="group" aria-label={name}>
      <Button aria-label={`Cast as ${name}`} onClick={() => go('cast')} children="Cast" />
      <Fold summary={[name, <small>{state}</small>]}>
        <div class="fields">
          <NumberField {...field('mojo', 'Mojo now')} max={pool} />
          <WoundsField />
        </div>
        <div class="actions fill">
          <Button onClick={addAnother}>Add another like this</Button>
          {move(isFoe ? 'Make a friend' : 'Make a foe', (scene) => withCaster(scene, uid, !isFoe))}
          {move('Leave the scene', (scene) => withoutCaster(scene, uid))}
        </div>
      </Fold>
      {runningOf(wizard).map((running) => (
        <RunningRow key={running.id} running={running} />
      ))}
      {inHand && <small>{inHand.lines.map(({ text }) => text).join(' ')}</small>}
    </div>
  );
}

/** The journal as one caster's controls see it. Using any of them turns the tab to that caster, so that Undo follows. */
function asCaster(open: OpenJournal, id: string, wizard: Wizard): OpenJournal {
  const turned =
    <Given extends unknown[], Result>(does: (...given: Given) => Result) =>
    (...given: Given): Result => {
      journalStore.choose(id);
      return does(...given);
    };
  return { ...open, current: { id, wizard }, go: turned(open.go), change: turned(open.change) };
}

/** Its list offers the journal's wizards, then the ready-made casters, who join the journal too, as often as they are chosen. */
function Side({ isFoe }: { isFoe: boolean }): JSX.Element {
  const open = useJournal();
  const { journal, change } = open;
  const { records = [] } = useRecords('dresden-d6/characters');
  const members = sceneMembers(journal);
  const label = isFoe ? 'Add a foe' : 'Add a friend';
  const options = [
    { id: '', label: 'Choose…' },
    ...journalStore.names.filter(({ id }) => !members.some((member) => member.id === id)),
    ...records.map(({ id, name }) => ({ id, label: `${name} (ready-made)` })),
  ];
  function add(chosen: string): void {
    const [record, id] = [records.find((each) => each.id === chosen), newId()];
    change(label, (now) =>
      record
        ? addCaster(now, id, wizardIn(record), isFoe, copyInPlay(now, record) ? id : record.id)
        : changeScene(now, (scene) => withCaster(scene, memberOf(now, chosen)?.uid ?? chosen, isFoe)),
    );
  }
  const side = members.filter((member) => member.isFoe === isFoe);
  return (
    <Panel title={isFoe ? 'Foes' : 'Friends'}>
      {side.map(({ id, uid, character }) => (
        <JournalContext.Provider key={id} value={asCaster(open, id, character)}>
          <Caster uid={uid} isFoe={isFoe} />
        </JournalContext.Provider>
      ))}
      <SelectField label={label} value="" options={options} onChange={add} />
    </Panel>
  );
}

export function SceneView(): JSX.Element {
  const { journal, change } = useJournal();
  const { round, notes } = journal.shared.scene ?? NEW_SCENE;
  const [first] = sceneMembers(journal);
  const write = (text: string): boolean =>
    change('Notes', (now) => changeScene(now, (scene) => ({ ...scene, notes: text })), true);
  const end = (): boolean => change('End the scene', (now) => changeShared(now, { scene: undefined }));
  return (
    <>
      <Panel title="Scene">
        <TextField
          label="Notes"
          value={notes}
          onChange={write}
          rows={2}
          maxLength={LIMITS.notes}
          placeholder="Turn order, who is hurt, what is on fire"
        />
      </Panel>
      <Columns main={<Side isFoe={false} />} side={<Side isFoe />} />
      {first && (
        <div class="panel round">
          <h2>Round {round}</h2>
          <TimeButtons id={first.id} units={['rounds']} />
        </div>
      )}
      {first && <TimeButtons id={first.id} units={['minutes', 'hours', 'days']} />}
      <div class="actions">
        {journal.shared.scene && <Button onClick={end}>End the scene</Button>}
        <RuleLink to="rules/casting#turn-order-and-damage">Turn order and damage</RuleLink>
      </div>
    </>
  );
}
