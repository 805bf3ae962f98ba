/** The controls and tables that this system's tools share. */
import type { JSX } from 'preact';
import { useState, useRef } from 'preact/hooks';
import { Button } from '../../../components/kit/button.tsx';
import { Field, NumberField, SelectField, type FieldProps } from '../../../components/kit/controls.tsx';
import { Notice } from '../../../components/kit/results.tsx';
import { useSetting } from '../../../components/kit/state.ts';
import { tryRead } from '../../../model/fields/read-error.ts';
import { readInteger } from '../../../model/fields/readers.ts';
import { withHint } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { MISHAP_CHARTS, mishapChartOf, type MishapChart } from '../engine/casting.ts';
import {
  DIE_SIDES,
  fraction,
  MOST_DICE,
  PARTING_HINT,
  percent,
  poolLabel,
  readRoll,
  rollPool,
  rollSum,
  type Chance,
  type Pool,
} from '../engine/dice.ts';

const SIDES = DIE_SIDES.map((sides) => ({ id: String(sides), label: `d${sides}` }));

/** Two cells of a `.fields` grid. */
export function PoolFields({ label, value: pool, onChange, error }: FieldProps<Pool>): JSX.Element {
  return (
    <>
      <NumberField
        label={`${label} dice`}
        error={error}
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

interface EntryProps<Value> {
  label: string;
  hint: string;
  /** Reads real dice or cards as typed. Throws `ReadError`. */
  read: (typed: string) => Value;
  /** The button that leaves it to chance: "Roll". */
  chance: { label: string; make: () => Value } | false;
  onValue: (value: Value) => void;
  numeric?: boolean;
}

/** Takes what lies on the table, or rolls or draws in its place. */
export function TypedEntry<Value>(props: EntryProps<Value>): JSX.Element {
  const { label, hint, read, chance, onValue, numeric } = props;
  const [typed, setTyped] = useSetting(`typed:${label}`, '');
  const [error, setError] = useState<string>();
  const form = useRef<HTMLFormElement>(null);

  function take(make: () => Value): void {
    const refusal = tryRead(() => onValue(make()));
    setError(refusal ? withHint(refusal) : undefined);
    if (refusal) return;
    setTyped('');
    // What follows from it ends the panel, which on a phone is often below the screen.
    const panel = form.current?.parentElement;
    requestAnimationFrame(() => panel?.lastElementChild?.scrollIntoView({ block: 'nearest' }));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) take(() => read(typed));
  }

  return (
    <form ref={form} class="fields" aria-label={label} onSubmit={submit}>
      <Field wide {...{ label, hint, error }}>
        {(attributes) => (
          <div class="word-entry">
            <input
              {...attributes}
              type="text"
              inputMode={numeric ? 'decimal' : 'text'}
              autocomplete="off"
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <button class="button" disabled={!typed.trim()}>
              Use
            </button>
            {chance && <Button primary onClick={() => take(chance.make)} children={chance.label} />}
          </div>
        )}
      </Field>
    </form>
  );
}

interface RollProps {
  label: string;
  pool: Pool;
  summed?: boolean;
  onChange: (dice: number[]) => void;
}

/**
 * A roll that keeps its highest die or, with `summed`, one that is added up and given as a single total.
 * They are one component so that the focus stays in the box from each roll of a casting to the next.
 */
export function RollEntry({ label, pool, summed, onChange }: RollProps): JSX.Element {
  const bounds = { min: pool.count, max: pool.count * pool.sides };
  const [asked, setAsked] = useState<{ label: string; highest: number }>();
  const ones = Array<number>(Math.floor(pool.count / 2) + 1).fill(1);
  function take(dice: number[]): void {
    setAsked(undefined);
    onChange(dice);
  }
  // With three dice or more, the highest alone does not show a bust.
  function takeOrAsk(dice: number[]): void {
    const [highest = 1] = dice;
    if (summed || dice.length > 1 || pool.count < 3 || highest === 1) take(dice);
    else setAsked({ label, highest });
  }
  const roll = (): number[] => (summed ? [rollSum(pool, Math.random)] : rollPool(pool, Math.random));
  const hint = summed
    ? 'Type the total.'
    : `Type every die, or only the highest, aces added in. ${PARTING_HINT}`;
  return (
    <>
      <TypedEntry
        numeric
        label={label}
        hint={`${poolLabel(pool)}. ${hint}`}
        read={(typed) => (summed ? [readInteger(typed.trim(), bounds)] : readRoll(typed, pool))}
        chance={{ label: 'Roll', make: roll }}
        onValue={takeOrAsk}
      />
      {asked?.label === label && (
        <Notice tone="warning">
          <p>Did {ones.length} or more of the dice show 1?</p>
          <div class="actions">
            <Button primary onClick={() => take([asked.highest])}>
              No, use {asked.highest}
            </Button>
            <Button onClick={() => take([asked.highest, ...ones])}>Yes, it is a bust</Button>
          </div>
        </Notice>
      )}
    </>
  );
}

/** The hands that a Marshal can ask for: all but the lowest row, which is no hand at all. */
export function handChoices({ charts }: Ruleset): { id: string; label: string }[] {
  return Object.values(charts.hands).slice(1);
}

export function mishapChoices(ruleset: Ruleset): { id: MishapChart; label: string }[] {
  return MISHAP_CHARTS.filter((id) => mishapChartOf(id, ruleset) === id).map((id) => ({
    id,
    label: ruleset.tables[id]?.title ?? id,
  }));
}

interface ChanceProps {
  id: string;
  label: string;
  rows: { label: string; chance: Chance | number }[];
  shown?: (chance: number) => string;
}

/** Percentages, with the fraction where the cases can be counted. */
export function ChanceTable({ id, label, rows, shown = percent }: ChanceProps): JSX.Element {
  return (
    <table class="ledger" id={id} aria-label={label}>
      <tbody>
        {rows.map(({ label: outcome, chance }) => (
          <tr key={outcome}>
            <th scope="row">
              {outcome} {typeof chance !== 'number' && chance.ways > 0 && <small>{fraction(chance)}</small>}
            </th>
            <td>{shown(typeof chance === 'number' ? chance : chance.ways / chance.of)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
