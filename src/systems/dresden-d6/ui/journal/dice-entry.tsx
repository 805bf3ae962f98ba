import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segments, Tick } from '../../../../components/kit/controls.tsx';
import { ReadError } from '../../../../model/fields/read-error.ts';
import { readInteger } from '../../../../model/fields/readers.ts';
import type { WildRule } from '../../engine/odds.ts';
import { readFaces, rollOf, throwPool, type Roll } from '../../engine/roll.ts';
import type { Dice } from '../../notation/dice.ts';

const WAYS = [
  { id: 'roll', label: 'Roll for me' },
  { id: 'faces', label: 'My dice' },
  { id: 'total', label: 'My total' },
] as const;

const NOTHING_TYPED = { ordinary: '', wild: '', total: '', wildOne: false };

interface DiceEntry {
  fields: JSX.Element;
  /** Throws a `ReadError` that says what is missing. */
  roll(rule: WildRule): Roll;
  clear(): void;
}

function Digits({
  label,
  value,
  hint,
  onChange,
}: {
  label: string;
  value: string;
  hint?: string;
  onChange: (text: string) => void;
}): JSX.Element {
  return (
    <label class="field digits">
      {label}
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        maxLength={4000}
        value={value}
        placeholder={hint}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** A roll of `pool`: ours, or the real one typed in as faces or as a total. */
export function useDiceEntry(pool: Dice | undefined): DiceEntry {
  const [way, setWay] = useState<(typeof WAYS)[number]['id']>('roll');
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const set =
    (key: keyof typeof typed) =>
    (value: string | boolean): void =>
      setTyped((now) => ({ ...now, [key]: value }));

  const fields = (
    <div class="fields">
      <Segments label="Dice" value={way} onChange={setWay} options={WAYS} />
      {way === 'faces' && (
        <>
          <Digits
            label="Ordinary dice"
            value={typed.ordinary}
            hint={pool && `${Math.max(0, pool.dice - 1)} of them`}
            onChange={set('ordinary')}
          />
          <Digits label="Wild Die" value={typed.wild} hint="Every throw" onChange={set('wild')} />
        </>
      )}
      {way === 'total' && (
        <>
          <Digits label="Total" value={typed.total} hint="With pips" onChange={set('total')} />
          <Tick label="The Wild Die showed 1" value={typed.wildOne} onChange={set('wildOne')} />
        </>
      )}
    </div>
  );

  function roll(rule: WildRule): Roll {
    if (way === 'total') {
      if (!typed.total.trim()) throw new ReadError('Type the total that you rolled.');
      const working = `Your own total${typed.wildOne ? ', with a 1 on the Wild Die' : ''}.`;
      return { total: readInteger(typed.total.trim()), wildOne: typed.wildOne, working };
    }
    if (!pool?.dice) throw new ReadError('Give the dice to roll, or type your own total.');
    return rollOf(way === 'roll' ? throwPool(pool, Math.random) : readFaces(typed, pool), pool.pips, rule);
  }

  return { fields, roll, clear: () => setTyped(NOTHING_TYPED) };
}
