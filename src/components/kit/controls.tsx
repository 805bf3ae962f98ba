import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useWholeValue, type Reading } from './whole-value.ts';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: ComponentChildren;
  /** What is wrong with the value. */
  fault?: string;
  /** Takes a whole row of a `.fields` grid. */
  wide?: boolean;
}

interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
}

function Field({
  label,
  hint,
  fault,
  wide,
  children,
}: Omit<FieldProps<never>, 'value' | 'onChange'> & {
  children: (wiring: Wiring) => JSX.Element;
}): JSX.Element {
  const id = useId();
  const note = fault ?? hint;
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(fault) })}
      {note && (
        <small id={`${id}-note`} class={fault ? 'fault' : undefined}>
          {note}
        </small>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  maxLength?: number;
}

export function TextField({
  value,
  onChange,
  placeholder,
  rows,
  maxLength = rows ? 20_000 : 200,
  ...field
}: TextProps): JSX.Element {
  // A browser's own limit cuts a paste short without a word, so too long a text waits here to be shortened.
  const [tooLong, setTooLong] = useState<{ text: string; over: string }>();
  const waiting = tooLong?.over === value ? tooLong.text : undefined;
  const shared = {
    value: waiting ?? value,
    placeholder,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void => {
      const fits = text.length <= maxLength;
      setTooLong(fits ? undefined : { text, over: value });
      if (fits) onChange(text);
    },
  };
  const fault =
    waiting &&
    `This has ${waiting.length} characters, and the most is ${maxLength}. It is not kept until you shorten it.`;
  return (
    <Field {...field} fault={fault ?? field.fault}>
      {(wiring) =>
        rows ? (
          <textarea {...wiring} {...shared} rows={rows} />
        ) : (
          <input {...wiring} {...shared} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}

interface NumberProps extends FieldProps<number> {
  min?: number;
  max?: number;
}

/** A whole number with buttons to step it. `onChange` gets only finished numbers within the bounds. */
export function NumberField({
  value,
  onChange,
  min = 0,
  max = 999,
  fault,
  ...field
}: NumberProps): JSX.Element {
  const fits = (number: number): boolean => number >= min && number <= max;
  function read(text: string): Reading<number> {
    const digits = text.normalize('NFKC').trim().replace('−', '-');
    return /^[+-]?\d+$/.test(digits) && fits(Number(digits))
      ? { value: Number(digits) || 0 }
      : { fault: `A whole number from ${min} to ${max}. It is still ${value}.` };
  }
  const typed = useWholeValue(value, String, read, onChange);
  function stepBy(by: number): void {
    const reading = read(String(typed.input.value));
    const next = ('value' in reading ? reading.value : value) + by;
    if (!fits(next)) return;
    typed.discard();
    onChange(next);
  }
  const step = (by: number, sign: string, word: string): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`${word}: ${field.label}`}
      tabIndex={-1}
      disabled={!fits(value + by)}
      onClick={() => stepBy(by)}
    >
      {sign}
    </button>
  );
  return (
    <Field {...field} fault={typed.fault ?? fault}>
      {(wiring) => (
        <div class="stepper" data-repeats>
          {step(-1, '−', 'Less')}
          <input
            {...wiring}
            {...typed.input}
            type="text"
            role="spinbutton"
            aria-valuenow={value}
            aria-valuemin={min}
            aria-valuemax={max}
            inputMode={min < 0 ? 'text' : 'numeric'}
            autocomplete="off"
            onKeyDown={(event) => {
              if (event.key === 'Enter') typed.commit();
              const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
              if (!by) return;
              event.preventDefault();
              stepBy(by);
            }}
          />
          {step(1, '+', 'More')}
        </div>
      )}
    </Field>
  );
}

interface NotationProps<Value> extends FieldProps<Value> {
  write: (value: Value) => string;
  read: (text: string) => Reading<Value>;
  inputMode?: 'numeric';
}

/** A value with a notation of its own, such as dice. `onChange` gets only what is finished and can be read. */
export function NotationField<Value>({
  value,
  onChange,
  write,
  read,
  inputMode,
  fault,
  ...field
}: NotationProps<Value>): JSX.Element {
  const typed = useWholeValue(value, write, read, onChange);
  return (
    <Field {...field} fault={typed.isRefused ? typed.fault : fault}>
      {(wiring) => (
        <input
          {...wiring}
          {...typed.input}
          type="text"
          inputMode={inputMode}
          autocomplete="off"
          onKeyDown={({ key }) => key === 'Enter' && typed.commit()}
        />
      )}
    </Field>
  );
}

interface ChoiceProps<Id extends string> extends FieldProps<Id> {
  options: readonly { id: Id; label: string }[];
}

export function SelectField<Id extends string>({
  value,
  onChange,
  options,
  ...field
}: ChoiceProps<Id>): JSX.Element {
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          {...wiring}
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value as Id)}
        >
          {options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, each one tap away. */
export function Segments<Id extends string>({
  label,
  value,
  onChange,
  options,
  hint,
}: ChoiceProps<Id>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.id} class="button">
            <input
              type="radio"
              name={name}
              checked={option.id === value}
              onChange={() => onChange(option.id)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

export function Tick({ label, value, onChange, hint, wide }: FieldProps<boolean>): JSX.Element {
  return (
    <label class={wide ? 'tick wide' : 'tick'}>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
