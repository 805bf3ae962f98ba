/** The controls of a form. Each takes its label, its value and what to do with a new one. */
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { RulingLink } from '../links.tsx';
import { Button } from './button.tsx';
import { useWholeValue, type Reading } from './whole-value.ts';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: ComponentChildren;
  /** The ruling of ours behind the field. It follows the hint, which by default says that the book is silent. */
  ruling?: string;
  /** What is wrong with the value. */
  error?: string;
  /** Takes a whole row of a `.fields` grid. */
  wide?: boolean;
}

export type Binding<Values> = <Key extends keyof Values>(key: Key, label: string) => FieldProps<Values[Key]>;

/** Ties controls to the fields of one object: `<TextField {...field('name', 'Name')} />`. */
export function bindFields<Values>(
  values: Values,
  set: (patch: Partial<Values>, label: string) => void,
): Binding<Values> {
  return (key, label) => ({
    label,
    value: values[key],
    onChange: (value) => set({ [key]: value } as object, label),
  });
}

interface FrameProps extends Omit<FieldProps<never>, 'value' | 'onChange'> {
  children: (attributes: Pick<HTMLAttributes, 'id' | 'aria-describedby' | 'aria-invalid'>) => JSX.Element;
}

/** A label, and a hint or an error, around the input that `children` draws. */
export function Field({ label, ruling, hint, error, wide, children }: FrameProps): JSX.Element {
  const id = useId();
  const note = error ?? hint ?? (ruling && 'The book doesn’t say.');
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) })}
      {note && (
        <small id={`${id}-note`} class={error ? 'fault' : undefined} aria-live="polite">
          {note} {!error && <RulingLink id={ruling} />}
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
  inputMode?: 'numeric';
}

export function TextField({
  value,
  onChange,
  placeholder,
  inputMode,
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
    inputMode,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void => {
      const fits = text.length <= maxLength;
      setTooLong(fits ? undefined : { text, over: value });
      if (fits) onChange(text);
    },
  };
  const error =
    waiting &&
    `This has ${waiting.length} characters, and the most is ${maxLength}. It is not kept until you shorten it.`;
  return (
    <Field {...field} error={error ?? field.error}>
      {(attributes) =>
        rows ? (
          <textarea {...attributes} {...shared} rows={rows} />
        ) : (
          <input {...attributes} {...shared} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}

interface NumberProps extends Omit<FieldProps<number>, 'value'> {
  value: number | undefined;
  min?: number;
  max?: number;
  hasFractions?: boolean;
  /** Lets the field be left empty. */
  onClear?: () => void;
}

/** A number with buttons to step it. `onChange` gets only finished numbers within the bounds. */
export function NumberField({
  value,
  onChange,
  onClear,
  min = 0,
  max = 999,
  hasFractions,
  error,
  ...field
}: NumberProps): JSX.Element {
  const fits = (number: number): boolean => number >= min && number <= max;
  const keep = (number: number | undefined): void => (number === undefined ? onClear?.() : onChange(number));
  function read(text: string): Reading<number | undefined> {
    const digits = text.normalize('NFKC').trim().replace('−', '-');
    if (!digits && onClear) return { value: undefined };
    const pattern = hasFractions ? /^[+-]?\d*\.?\d+$/ : /^[+-]?\d+$/;
    return pattern.test(digits) && fits(Number(digits))
      ? { value: Number(digits) || 0 }
      : {
          error: `A ${hasFractions ? '' : 'whole '}number from ${min} to ${max}. It is still ${value ?? 'empty'}.`,
        };
  }
  const typed = useWholeValue(value, (number) => String(number ?? ''), read, keep);
  // Rounding hides the binary noise of a sum such as 0.1 + 1.
  const stepped = (from: number | undefined, by: number): number =>
    from === undefined ? Math.max(min, by) : Number((from + by).toFixed(6));
  function stepBy(by: number): void {
    const reading = read(String(typed.input.value));
    const from = 'value' in reading ? reading.value : value;
    const next = stepped(from, by);
    if (!fits(next)) return;
    typed.discard();
    onChange(next);
  }
  const step = (by: number, sign: string, word: string): JSX.Element => (
    <Button
      aria-label={`${word}: ${field.label}`}
      tabIndex={-1}
      disabled={!fits(stepped(value, by))}
      onClick={() => stepBy(by)}
    >
      {sign}
    </Button>
  );
  return (
    <Field {...field} error={typed.error ?? error}>
      {(attributes) => (
        <div class="stepper" data-repeats>
          {step(-1, '−', 'Less')}
          <input
            {...attributes}
            {...typed.input}
            role="spinbutton"
            aria-valuenow={value}
            aria-valuemin={min}
            aria-valuemax={max}
            inputMode={min < 0 ? 'text' : hasFractions ? 'decimal' : 'numeric'}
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

interface ChoiceProps<Id extends string> extends FieldProps<Id> {
  options: readonly { id: Id; label: string }[];
}

export function SelectField<Id extends string>(props: ChoiceProps<Id>): JSX.Element {
  const { value, onChange, options } = props;
  return (
    <Field {...props}>
      {(attributes) => (
        <select
          {...attributes}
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
export function Segments<Id extends string>(props: ChoiceProps<Id>): JSX.Element {
  const { label, value, onChange, options, hint, ruling } = props;
  const name = useId();
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(({ id, label: words }) => (
          <label key={id} class="button">
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            {words}
          </label>
        ))}
      </div>
      {hint && (
        <small>
          {hint} <RulingLink id={ruling} />
        </small>
      )}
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

interface ChipsProps<Id extends string> {
  label: string;
  options: readonly { id: Id; label: ComponentChildren; tag?: string }[];
  /** The labels are single words, so more fit in a row. */
  short?: boolean;
  hint?: ComponentChildren;
  chosen: readonly Id[];
  onToggle: (id: Id, chosen: boolean) => void;
}

/** Any number of choices, each one tap away. */
export function Chips<Id extends string>(props: ChipsProps<Id>): JSX.Element {
  const { label, options, chosen, onToggle, short, hint } = props;
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class={short ? 'toggles short' : 'toggles'}>
        {options.map(({ id, label: words, tag }) => (
          <Button
            key={id}
            aria-pressed={chosen.includes(id)}
            onClick={() => onToggle(id, !chosen.includes(id))}
          >
            {words} {tag && <small class="price-tag">{tag}</small>}
          </Button>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

/** A list of ticked things, with one more ticked or cleared. */
export function toggled<Item>(items: readonly Item[] = [], item: Item, isOn: boolean): Item[] {
  const others = items.filter((each) => each !== item);
  return isOn ? [...others, item] : others;
}

interface FoldProps {
  summary: ComponentChildren;
  id?: string;
  /** It opens by itself when this becomes true, and never closes by itself. */
  inUse?: boolean;
  children: ComponentChildren;
}

/** A section that opens on a tap. Its content is not drawn, and so loads nothing, until it is first opened. */
export function Fold({ summary, id, inUse = false, children }: FoldProps): JSX.Element {
  const [state, setState] = useState({ isOpen: inUse, isDrawn: inUse, inUse });
  if (state.inUse !== inUse) setState({ isOpen: state.isOpen || inUse, isDrawn: true, inUse });
  return (
    <details
      class="fold"
      id={id}
      open={state.isOpen}
      onToggle={({ currentTarget }) => setState({ isOpen: currentTarget.open, isDrawn: true, inUse })}
    >
      <summary>{summary}</summary>
      {state.isDrawn && children}
    </details>
  );
}
