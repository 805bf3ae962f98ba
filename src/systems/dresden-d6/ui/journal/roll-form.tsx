/** Making a roll: with our dice, or with real ones that are typed in. */
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Segments, TextField, Tick } from '../../../../components/kit/controls.tsx';
import { useSetting } from '../../../../components/kit/state.ts';
import { ReadError, Refusal } from '../../../../model/fields/read-error.ts';
import { readInteger } from '../../../../model/fields/readers.ts';
import { readFaces, throwPool } from '../../engine/roll.ts';
import { formatDice, type Dice } from '../../notation/dice-and-skills.ts';
import { readPool } from '../../notation/dice.ts';
import type { Wizard } from '../../play/journal.ts';
import { lowestTotal, rolledFaces, rolledTotal, type Rolled } from '../../play/rolled.ts';
import type { ActionResult } from '../../play/wizard.ts';
import { LIMITS } from '../../play/limits.ts';
import { useForm, useWizard } from './journal-context.ts';
import { RemarkText } from './outcome.tsx';

const WAYS = [
  { id: 'roll', label: 'Roll for me' },
  { id: 'faces', label: 'My dice' },
  { id: 'total', label: 'My total' },
] as const;

const useWay = (): ReturnType<typeof useSetting<string>> => useSetting<string>('dice', 'roll');

const NOTHING_TYPED = { ordinary: '', wild: '', total: '', wildOne: false };

/** One choice for all the journal's rolls. */
export function DiceWay(): JSX.Element {
  const [way, setWay] = useWay();
  return (
    <div class="dice-way">
      <Segments label="Dice" value={way} onChange={setWay} options={WAYS} />
    </div>
  );
}

interface Props {
  /** The words on the button. */
  label: string;
  /** What Undo calls it. Typed dice are kept under this name until they are used. */
  step: string;
  pool: Dice | undefined;
  action: (wizard: Wizard, roll: Rolled) => ActionResult;
  onDone?: () => void;
  primary?: boolean;
  /** Why the roll cannot be made. `true` while that is not yet known. */
  barred?: Refusal | boolean;
  /** Other buttons, to stand beside it. */
  children?: ComponentChildren;
}

/** One roll: the fields for real dice, if they are in use, and the button that makes it. */
export function RollForm(props: Props): JSX.Element {
  const { label, step, pool, action, onDone, primary, barred, children } = props;
  const { wild, act } = useWizard();
  const [way] = useWay();
  const [typed, field, setTyped] = useForm(`dice:${step}`, NOTHING_TYPED);

  function read(): Rolled {
    if (way === 'total') {
      if (!typed.total.trim()) throw new ReadError('Type the total that you rolled.');
      const total = readInteger(typed.total.trim(), { max: LIMITS.count });
      if (pool?.dice && total < lowestTotal(pool, wild))
        throw new ReadError(
          `${formatDice(pool)} comes to at least ${lowestTotal(pool, wild)}, not ${total}.`,
        );
      return rolledTotal(total, typed.wildOne, wild);
    }
    if (!pool) throw new ReadError('Give the dice to roll, or choose “My total”.');
    if (!pool.dice)
      throw new ReadError('That leaves no dice to roll. If the GM allows it, choose “My total”.');
    const faces = way === 'roll' ? throwPool(pool, Math.random) : readFaces(typed, pool);
    return rolledFaces(faces, pool.pips, wild);
  }

  function roll(): void {
    // The store runs a change again if another tab wrote first, and the dice must fall only once.
    let rolled: Rolled | undefined;
    if (!act(step, (now) => action(now, (rolled ??= read())))) return;
    setTyped(NOTHING_TYPED);
    onDone?.();
  }

  const howMany = pool && `${Math.max(0, pool.dice - 1)} of them`;
  return (
    <>
      {way === 'faces' && (
        <div class="fields">
          <TextField
            {...field('ordinary', 'Ordinary dice')}
            inputMode="numeric"
            placeholder={howMany}
            maxLength={4000}
          />
          <TextField {...field('wild', 'Wild Die')} inputMode="numeric" placeholder="Every throw" />
        </div>
      )}
      {way === 'total' && (
        <div class="fields">
          <TextField {...field('total', 'Total')} inputMode="numeric" placeholder="With pips" />
          <Tick {...field('wildOne', 'The Wild Die showed 1')} />
        </div>
      )}
      <div class="actions fill">
        <Button primary={primary} disabled={Boolean(barred)} onClick={roll} children={label} />
        {children}
      </div>
      {barred instanceof Refusal && (
        <p class="small caution" role="status">
          <RemarkText text={barred.message} rule={barred.rule} />
        </p>
      )}
    </>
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
  const { wild } = useWizard();
  const [{ typed }, field, set] = useForm(label, { typed: '' });
  const text = typed.normalize('NFKC').trim();
  const isDice = /d/i.test(text);
  return {
    field: <TextField {...field('typed', label)} placeholder="13, or 4D to roll" maxLength={12} />,
    roll() {
      if (!text) return undefined;
      if (!isDice) return rolledTotal(readInteger(text, { max: LIMITS.count }), false, wild);
      const pool = readPool(text);
      return rolledFaces(throwPool(pool, Math.random), pool.pips, wild);
    },
    done: () => isDice || set({ typed: '' }),
  };
}
