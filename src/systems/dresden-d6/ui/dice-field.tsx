import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../../../components/kit/controls.tsx';
import { ReadError } from '../../../model/fields/read-error.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';

interface Props {
  label: string;
  value: Dice | undefined;
  /** Gets only what can be read. A blank is no dice at all. */
  onChange: (value: Dice | undefined) => void;
  hint?: string;
}

const written = (dice: Dice | undefined): string =>
  dice && dice.dice + dice.pips > 0 ? formatDice(dice) : '';

export function DiceField({ label, value, onChange, hint }: Props): JSX.Element {
  // What is typed stays on show only while the value is the one that it left behind: undo and other tabs win.
  const [draft, setDraft] = useState<{ text: string; over: string; fault?: string }>();
  const shown = draft?.over === written(value) ? draft : undefined;

  function type(text: string): void {
    try {
      const dice = text.trim() ? readDice(text) : undefined;
      setDraft({ text, over: written(dice) });
      onChange(written(dice) ? dice : undefined);
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      setDraft({ text, over: written(value), fault: error.hint });
    }
  }

  return (
    <TextField
      label={label}
      value={shown?.text ?? written(value)}
      onChange={type}
      hint={hint}
      fault={shown?.fault}
      maxLength={12}
    />
  );
}
