/** A new wizard for the journal: one who is made a step at a time, or a ready-made one. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { newId, type Member } from '../../../../client/storage/roster.ts';
import { useRecords } from '../../../../client/use-records.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { TextField } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { plainText } from '../../../../model/text/prose.ts';
import { recordAt, type EntryRecord } from '../../../../output/records.ts';
import { allowance, mainFeat, type BrokenRule } from '../../play/character-rules.ts';
import type { Pin, Wizard } from '../../play/journal.ts';
import { startingAs, startingWizard } from '../../play/making.ts';
import { EntryPicker } from './entry-picker.tsx';
import { useJournal, useWizard } from './journal-context.ts';
import type { Journal } from './journal-format.ts';
import { Panel, Tile } from './layout.tsx';
import { useEntries } from './site-entries.ts';
import { addWizard, journalStore } from './store.ts';
import { ElementFields, PoolFields, RulesCheck, SkillFields, StillToDo } from './wizard-fields.tsx';

/** They are stored from the first tap, and start with legal choices. */
export function NewWizard({ label, primary }: { label: string; primary?: boolean }): JSX.Element {
  const { ruleset, change, go } = useJournal();
  const { entries: feats, loading } = useEntries('feats');
  function make(): void {
    const id = newId();
    if (!change('New wizard', (now) => addWizard(now, id, startingWizard(feats, ruleset)))) return;
    journalStore.choose(id);
    go('make-feat');
  }
  return (
    <div class="actions fill">
      <Button primary={primary} disabled={loading} onClick={make} children={label} />
    </div>
  );
}

function FeatStep(): JSX.Element {
  const { wizard, ruleset, edit, field } = useWizard();
  const { entries, failed } = useEntries('feats');
  const chosen = mainFeat(wizard)?.id;
  const skillsOf = ({ play }: Pin): number => (play?.kind === 'feats' ? play.skills : 0);
  const take = (id: string): boolean =>
    id === chosen || edit('Feat', (now) => startingAs(now, id, entries, ruleset));
  return (
    <>
      <TextField {...field('name', 'Name')} />
      <div class="tiles stacked" role="group" aria-label="Feat">
        {entries
          .toSorted((one, other) => skillsOf(other) - skillsOf(one))
          .map(({ id, name, record }) => (
            <Tile key={id} title={name} isChosen={id === chosen} onClick={() => take(id)}>
              {plainText(record.data.summary ?? '')}
            </Tile>
          ))}
      </div>
      {failed && <Notice tone="error">The feats could not be loaded. Are you offline?</Notice>}
      <p class="small">Each comes with elements and dice, which you can change in the next steps.</p>
    </>
  );
}

/** By view: its title, its content, and the fields whose rules it can break. The last step checks them all. */
export const MAKING_STEPS: Record<string, [string, JSX.Element, BrokenRule['field'][]?]> = {
  'make-feat': ['Who are you?', <FeatStep />, ['feats']],
  'make-elements': ['Your elements', <ElementFields />, ['elements']],
  'make-dice': ['Your dice', <SkillFields />, ['skills', 'magic-manipulation']],
  'make-mojo': ['Mojo and Action Dice', <PoolFields />, ['mojo']],
  'make-spells': ['Your spells', <EntryPicker only="spells" />, ['slots']],
  'make-focus': ['A focus, and other items', <EntryPicker only="items" />, ['slots']],
  'make-done': ['Still to do', <StillToDo />],
};

const MINOR_TALENT_STEPS = ['make-feat', 'make-mojo', 'make-done'];

export function MakingView({ view }: { view: string }): JSX.Element {
  const { wizard, go } = useWizard();
  const isMinor = allowance(wizard, 'skills') === 0 && MINOR_TALENT_STEPS.includes(view);
  const views = isMinor ? MINOR_TALENT_STEPS : Object.keys(MAKING_STEPS);
  const at = views.indexOf(view);
  const [before, next] = [views[at - 1], views[at + 1]];
  const [title, content, fields] = MAKING_STEPS[view] ?? [];
  return (
    <section class="panel prose making" aria-label="Make a wizard" key={view}>
      <h2>
        {title} <small>{`Step ${at + 1} of ${views.length}`}</small>
      </h2>
      {content}
      <RulesCheck fields={fields} />
      <div class="actions fill">
        {before && <Button onClick={() => go(before)}>Back</Button>}
        <Button primary onClick={() => go(next ?? 'cast')} children={next ? 'Next' : 'Start playing'} />
      </div>
    </section>
  );
}

export function wizardIn({ view }: EntryRecord): Wizard {
  return JSON.parse(view.dataset?.wizard ?? '') as Wizard;
}

/** The first copy of a ready-made character has the id of their entry as its lasting id. */
export function copyInPlay(
  { members }: Journal,
  { id, formerIds = [] }: EntryRecord,
): Member<Wizard> | undefined {
  return members.find(({ uid }) => uid === id || formerIds.includes(uid));
}

/** Puts the character that the address names in the journal, or turns to their copy in play. `children` wait for that. */
export function ReadyMade({ children }: { children: ComponentChildren }): JSX.Element {
  const { journal, query, forget, change, say } = useJournal();
  const link = query.get('character');
  const { records = [], loading, failed } = useRecords('dresden-d6/characters', link !== null);
  const record = link === null ? undefined : recordAt(`dresden-d6/${link}`, records);
  const inPlay = record && copyInPlay(journal, record);
  // Only the player can tell whether a wizard of the same name is this character.
  const namesake = !inPlay && journal.members.find(({ character }) => character.name === record?.name);

  function finish(id?: string): void {
    if (id) journalStore.choose(id);
    forget('character');
  }

  function add(): void {
    const id = newId();
    const text = failed
      ? 'The character could not be loaded. Are you offline?'
      : 'The character in this link is not on this site.';
    if (!record) say({ text, tone: 'warning' });
    finish(
      record && change(`Add ${record.name}`, (now) => addWizard(now, id, wizardIn(record), record.id))
        ? id
        : undefined,
    );
  }

  useEffect(() => {
    if (inPlay) finish(inPlay.id);
    else if (link !== null && !loading && !namesake) add();
  }, [link, loading]);

  if (!namesake) return <>{link === null && children}</>;
  return (
    <Panel title={`You already have a wizard called ${record?.name}`}>
      <div class="actions">
        <Button primary onClick={() => finish(namesake.id)} children="Open mine" />
        <Button onClick={add}>Add this one too</Button>
      </div>
    </Panel>
  );
}
