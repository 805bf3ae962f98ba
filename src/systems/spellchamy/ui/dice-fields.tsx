import type { JSX } from 'preact';
import { readInteger } from '../../../core/readers.ts';
import { NumberField, SelectField } from '../../../ui/kit/controls.tsx';
import {
  DIE_SIDES,
  MOST_DICE,
  POOL_HINT,
  poolIn,
  poolLabel,
  readRoll,
  rollPool,
  rollSum,
  type Pool,
} from '../engine/dice.ts';
import { TypedEntry } from './typed-entry.tsx';

const SIDES = DIE_SIDES.map((sides) => ({ id: String(sides), label: `d${sides}` }));

/** What is wrong with dice typed in a field that may be left empty. */
export function poolFault(typed: string): string | undefined {
  return typed.trim() && !poolIn(typed) ? POOL_HINT : undefined;
}

interface Props<Value> {
  label: string;
  pool: Pool;
  onChange: (value: Value) => void;
}

/** Two cells of a `.fields` grid. */
export function PoolFields({ label, pool, onChange }: Props<Pool>): JSX.Element {
  return (
    <>
      <NumberField
        label={`${label} dice`}
        min={1}
        max={MOST_DICE}
        value={pool.count}
        onChange={(count) => onChange({ ...pool, count })}
      />
      <SelectField
        label={`${label} die type`}
        options={SIDES}
        value={String(pool.sides)}
        onChange={(sides) => onChange({ ...pool, sides: Number(sides) })}
      />
    </>
  );
}

/** A roll that keeps its highest die. */
export function RollEntry({ label, pool, onChange }: Props<number[]>): JSX.Element {
  return (
    <TypedEntry
      numeric
      label={label}
      hint={`${poolLabel(pool)}. Type every die, aces added in, or only the highest.`}
      read={(typed) => readRoll(typed, pool)}
      chance={{ label: 'Roll', make: () => rollPool(pool, Math.random) }}
      onValue={onChange}
    />
  );
}

/** A roll that is added up. */
export function SumEntry({ label, pool, onChange }: Props<number>): JSX.Element {
  return (
    <TypedEntry
      numeric
      label={label}
      hint={`${poolLabel(pool)}. Type the total.`}
      read={(typed) => readInteger(typed.trim(), { min: pool.count, max: pool.count * pool.sides })}
      chance={{ label: 'Roll', make: () => rollSum(pool, Math.random) }}
      onValue={onChange}
    />
  );
}
