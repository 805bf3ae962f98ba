import type { JSX } from 'preact';
import { NotationField } from '../../../components/kit/controls.tsx';
import type { Reading } from '../../../components/kit/whole-value.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';

interface Props {
  label: string;
  value: Dice | undefined;
  /** Gets only what can be read. A blank is no dice at all. */
  onChange: (value: Dice | undefined) => void;
  hint?: string;
  wide?: boolean;
}

const written = (dice: Dice | undefined): string =>
  dice && dice.dice + dice.pips > 0 ? formatDice(dice) : '';

function read(text: string): Reading<Dice | undefined> {
  try {
    const dice = text.trim() ? readDice(text) : undefined;
    return { value: written(dice) ? dice : undefined };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return { fault: error.hint ?? error.message };
  }
}

export function DiceField(props: Props): JSX.Element {
  return <NotationField {...props} write={written} read={read} />;
}
