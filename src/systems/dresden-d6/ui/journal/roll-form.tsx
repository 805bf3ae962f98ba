import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { TextField } from '../../../../components/kit/controls.tsx';
import { readInteger } from '../../../../model/fields/readers.ts';
import { throwPool } from '../../engine/roll.ts';
import { formatDice, readPool, type Dice } from '../../notation/dice.ts';
import type { Wizard } from '../../play/journal.ts';
import { LIMITS } from '../../play/limits.ts';
import { rolledFaces, rolledTotal, type Rolled } from '../../play/rolled.ts';
import { lessWounds, OTHER_SKILLS, type ActionResult } from '../../play/wizard.ts';
import { DiceField } from '../dice-field.tsx';
import { useDiceEntry } from './dice-entry.tsx';
import { useJournal, useWizard } from './journal-context.ts';

interface Props {
  topic: string;
  /** The words on the button. */
  label: string;
  /** What Undo calls it, if not the label. */
  step?: string;
  pool: Dice | undefined;
  action: (wizard: Wizard, roll: Rolled) => ActionResult;
  onDone?: () => void;
  primary?: boolean;
  disabled?: boolean;
  /** Other buttons, to stand beside it. */
  children?: ComponentChildren;
}

/** One roll: the fields for real dice, if they are in use, and the button that makes it. */
export function RollForm({
  topic,
  label,
  step = label,
  pool,
  action,
  onDone,
  children,
  ...button
}: Props): JSX.Element {
  const { act } = useWizard();
  const dice = useDiceEntry(pool);
  function roll(): void {
    // The store runs a change again if another tab wrote first, and the dice must fall only once.
    let rolled: Rolled | undefined;
    if (!act(topic, step, (now) => action(now, (rolled ??= dice.roll())))) return;
    dice.clear();
    onDone?.();
  }
  return (
    <>
      {dice.fields}
      <div class="actions fill">
        <Button {...button} onClick={roll}>
          {label}
        </Button>
        {children}
      </div>
    </>
  );
}

/** One of the wizard's other skills, to be filled in where it is first needed. */
export function SkillField({
  skill,
  topic,
}: {
  skill: keyof typeof OTHER_SKILLS;
  topic: string;
}): JSX.Element {
  const { wizard, edit } = useWizard();
  const { label } = OTHER_SKILLS[skill];
  const pool = lessWounds(wizard, wizard[skill]);
  return (
    <DiceField
      label={`Your ${label}`}
      value={wizard[skill]}
      hint={!pool ? 'Such as 3D+1' : wizard.wounds ? `Wounded: roll ${formatDice(pool)}` : undefined}
      onChange={(dice) => edit(topic, label, (now) => ({ ...now, [skill]: dice }), true)}
    />
  );
}

interface TheirRoll {
  field: JSX.Element;
  /** Nothing while the field is blank. */
  roll(): Rolled | undefined;
  /** Forgets a total, which served once, and keeps dice. */
  done(): void;
}

/** A target's roll: the total that the GM calls out, or dice to be rolled for them. */
export function useTheirRoll(label: string): TheirRoll {
  const { wild } = useJournal();
  const [typed, setTyped] = useState('');
  const text = typed.normalize('NFKC').trim();
  const isDice = /d/i.test(text);
  return {
    field: (
      <TextField
        label={label}
        value={typed}
        onChange={setTyped}
        placeholder="13, or 4D to roll"
        maxLength={12}
      />
    ),
    roll() {
      if (!text) return undefined;
      if (!isDice) return rolledTotal(readInteger(text, { max: LIMITS.count }), false, wild);
      const pool = readPool(text);
      return rolledFaces(throwPool(pool, Math.random), pool.pips, wild);
    },
    done: () => isDice || setTyped(''),
  };
}
