/** The parts of a character sheet. The Wizard tab shows them all, and a new wizard goes through them in steps. */
import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import {
  Chips,
  Field,
  NumberField,
  SelectField,
  Tick,
  toggled,
  type FieldProps,
} from '../../../../components/kit/controls.tsx';
import { useWholeValue, type Reading } from '../../../../components/kit/whole-value.ts';
import { RulingLink } from '../../../../components/links.tsx';
import { sum } from '../../../../model/derivation.ts';
import { ReadError, tryRead } from '../../../../model/fields/read-error.ts';
import { throwDice } from '../../engine/roll.ts';
import { formatDice, skillLabel, SKILLS, type Dice, type SkillId } from '../../notation/dice-and-skills.ts';
import { readDice } from '../../notation/dice.ts';
import {
  allowance,
  brokenRules,
  budgetOf,
  inDice,
  inPips,
  pipsText,
  type BrokenRule,
} from '../../play/character-rules.ts';
import { removeHolding } from '../../play/holdings.ts';
import type { Pin } from '../../play/journal.ts';
import { pipsLeft, stillToDo, takeFeat, withNewSkill, withPool, withSkill } from '../../play/making.ts';
import { holdingsOf, lessWounds, nameOf, OTHER_SKILLS, otherSkillsOf } from '../../play/wizard.ts';
import { LIMITS } from '../../play/limits.ts';
import { ElementChips } from '../designer/choices.tsx';
import { useWizard, type Message } from './journal-context.ts';
import { LogEntry } from './outcome.tsx';
import { useEntries } from './site-entries.ts';

const written = (dice: Dice | undefined): string =>
  dice && dice.dice + dice.pips > 0 ? formatDice(dice) : '';

function read(text: string): Reading<Dice | undefined> {
  const dice = text.trim() ? tryRead(() => readDice(text)) : undefined;
  if (dice instanceof ReadError) return { error: dice.hint ?? dice.message };
  return { value: written(dice) ? dice : undefined };
}

/** `onChange` gets only what can be read. A blank is no dice at all. */
function DiceField({ value, onChange, ...field }: FieldProps<Dice | undefined>): JSX.Element {
  const { input, error, isRefused, commit } = useWholeValue(value, written, read, onChange);
  return (
    <Field {...field} error={isRefused ? error : undefined}>
      {(attributes) => (
        <input {...attributes} {...input} onKeyDown={({ key }) => key === 'Enter' && commit()} />
      )}
    </Field>
  );
}

export function FeatFields(): JSX.Element {
  const { wizard, ruleset, edit } = useWizard();
  const held = holdingsOf(wizard, 'feats');
  // A feat that has left the site can still be given up.
  const feats = new Map<string, Pin>(
    [...useEntries('feats').entries, ...held].map((feat) => [feat.id, feat]),
  );
  const toggle = (id: string, isTaken: boolean): boolean =>
    edit('Feats', (now) =>
      isTaken ? takeFeat(now, id, [...feats.values()], ruleset) : removeHolding(now, id),
    );
  const options = [...feats].map(([id, { name }]) => ({ id, label: name }));
  return <Chips label="Feats" options={options} chosen={held.map(({ id }) => id)} onToggle={toggle} />;
}

export function ElementFields(): JSX.Element {
  const { wizard, ruleset, edit } = useWizard();
  const toggle = (id: string, isKnown: boolean): boolean =>
    edit('Elements', (now) => ({ ...now, elements: toggled(now.elements, id, isKnown) }));
  const label = `Elements: ${wizard.elements.length} of ${allowance(wizard, 'elements')}`;
  return <ElementChips label={label} ruleset={ruleset} chosen={wizard.elements} onToggle={toggle} />;
}

function SkillDice({ id, dice }: { id: SkillId; dice: Dice }): JSX.Element {
  const { wizard, edit } = useWizard();
  const [label, pips] = [skillLabel(id), inPips(dice)];
  const set = (rating: Dice | undefined): boolean => edit(label, (now) => withSkill(now, id, rating), true);
  const isLeast = pips <= Math.max(inPips(wizard.attribute), 1);
  return (
    <div class="skill-dice side-labels" data-repeats>
      <DiceField label={label} value={dice} onChange={set} />
      <Button
        aria-label={`One pip less: ${label}`}
        disabled={isLeast}
        onClick={() => set(inDice(pips - 1))}
        children="−"
      />
      <Button aria-label={`One pip more: ${label}`} onClick={() => set(inDice(pips + 1))} children="+" />
    </div>
  );
}

export function SkillFields(): JSX.Element {
  const { wizard, ruleset, edit, field } = useWizard();
  const [budget, left] = [budgetOf(wizard, ruleset), pipsLeft(wizard, ruleset)];
  const known = Object.entries(wizard.skills) as [SkillId, Dice][];
  const toggle = (id: SkillId, isKnown: boolean): boolean =>
    edit(skillLabel(id), (now) => (isKnown ? withNewSkill(now, id, ruleset) : withSkill(now, id, undefined)));
  const count =
    left < 0 ? `${pipsText(-left)} too many` : `${left ? pipsText(left) : 'No dice'} left to spend`;
  const budgets = [...Object.values(ruleset.charts['character-dice']), { id: '', label: 'No limit' }];
  const attribute = field('attribute', 'Magic Manipulation');
  return (
    <>
      <Chips
        label={`Skills: ${known.length} of ${allowance(wizard, 'skills')}`}
        options={SKILLS.map(({ id, label }) => ({ id, label: label.replace('/', ' / ') }))}
        chosen={known.map(([id]) => id)}
        onToggle={toggle}
      />
      <p class={left < 0 ? 'count tone-red' : 'count'} id="dice-left" role="status">
        {budget ? count : 'No limit on dice'}
      </p>
      {known.map(([id, dice]) => (
        <SkillDice key={id} id={id} dice={dice} />
      ))}
      <p class="small">
        Three pips make a die. Each whole die keeps one spell active.{' '}
        {budget &&
          `You share ${budget.skills}D above Magic Manipulation, and no skill may pass ${budget.most}D.`}{' '}
        <RulingLink id="E100" />
      </p>
      <div class="fields">
        <DiceField {...attribute} onChange={(dice) => attribute.onChange(dice ?? inDice(0))} />
        <SelectField {...field('budget', 'Dice budget')} value={budget?.id ?? ''} options={budgets} />
      </div>
    </>
  );
}

/** One of the wizard's other skills, to be filled in where it is first needed. */
export function SkillField({ skill }: { skill: keyof typeof OTHER_SKILLS }): JSX.Element {
  const { wizard, field } = useWizard();
  const pool = lessWounds(wizard, wizard[skill]);
  const hint = !pool ? 'Such as 3D+1' : wizard.wounds ? `Wounded: roll ${formatDice(pool)}` : undefined;
  return <DiceField {...field(skill, `Your ${OTHER_SKILLS[skill].label}`)} hint={hint} />;
}

export function PoolFields(): JSX.Element {
  const { wizard, ruleset, edit, field } = useWizard();
  const { dice } = ruleset.charts['mojo-pools'].wizard;
  const setPool = (pool: number): boolean => edit('Mojo pool', (now) => withPool(now, pool), true);
  const pool = { ...field('pool', 'Mojo pool'), onChange: setPool };
  return (
    <div class="fields">
      <NumberField {...pool} max={LIMITS.count} hint="Pays for spells" ruling="E03" />
      <Button onClick={() => setPool(sum(throwDice(dice, Math.random)))}>Roll {dice}D6</Button>
      <NumberField {...field('actionDice', 'Action Dice')} hint="Ask your GM" max={LIMITS.count} />
      <p class="small wide">Magic also uses these skills of the base game. Write dice as 3D+1.</p>
      {otherSkillsOf(wizard).map(({ id, label, use }) => (
        <DiceField key={id} {...field(id, label)} hint={use} />
      ))}
    </div>
  );
}

/** The rules that the wizard breaks, or only those about some `fields`. It stands last, so that it moves no control. */
export function RulesCheck({ fields }: { fields?: BrokenRule['field'][] }): JSX.Element | null {
  const { wizard, ruleset, field } = useWizard();
  const broken = brokenRules(wizard, ruleset).filter((rule) => fields?.includes(rule.field) ?? true);
  if (fields && broken.length === 0) return null;
  const { overruled = false } = wizard;
  const verdict: Message = overruled
    ? { text: 'Your GM allows this:', remarks: broken }
    : { text: 'This breaks the rules:', tone: 'warning', remarks: broken };
  const allIsWell: Message = { text: `${nameOf(wizard)} keeps to the rules.`, tone: 'success' };
  return (
    <div id="broken-rules" role="status">
      <LogEntry line={broken.length > 0 ? verdict : allIsWell} />
      <Tick {...field('overruled', 'My GM lets me break these rules, slots included')} value={overruled} />
    </div>
  );
}

export function StillToDo(): JSX.Element {
  const { wizard, ruleset } = useWizard();
  const items = stillToDo(wizard, ruleset).map((line) => <li key={line}>{line}</li>);
  return items.length > 0 ? <ul id="to-do">{items}</ul> : <p>Nothing. You are ready to play.</p>;
}
