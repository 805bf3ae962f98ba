/**
 * A form lists a kind's fields once: how each is read, written and described. The schemas are made from
 * it, and so are the designers' links and files, which therefore cannot drift apart.
 */
import type { Problem } from '../../../model/diagnostic.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { saysNone, type Separator } from '../../../model/fields/readers.ts';
import { withRemarks } from '../../../model/fields/remarks.ts';

export interface Notation<Value> {
  description: string;
  /** Nothing means the same as leaving the field out. */
  read(typed: string): Value | undefined;
  write(value: Value): string;
  examples?: string[];
  /** The field is a list, and this stands between its values where they share a line. */
  separator?: Separator;
  required?: boolean;
}

type OneOf<Value> = Value extends (infer Item)[] ? Item : Value;

export type Form<Design> = { [Key in keyof Required<Design>]: Notation<OneOf<NonNullable<Design[Key]>>> };

/** Fields as typed: the keys of a file or of a designer's link. */
export type Draft = Record<string, string[]>;

export function notationsOf<Design>(form: Form<Design>): [string, Notation<unknown>][] {
  return Object.entries<Notation<unknown>>(form);
}

export function writeDraft<Design>(design: Design, form: Form<Design>): Draft {
  const draft: Draft = {};
  for (const key in form) {
    const value: unknown = design[key];
    if (value === undefined) continue;
    const notation: Notation<unknown> = form[key];
    const values: unknown[] = Array.isArray(value) ? value : [value];
    if (values.length > 0) draft[key] = values.map((each) => notation.write(each));
  }
  return draft;
}

export interface Reading<Design> {
  design: Partial<Design>;
  /** By field: why a value was left out of the design. */
  faults: Record<string, string>;
  /** What the readers said of values that are in the design. */
  remarks: Problem[];
}

export function readDraft<Design>(draft: Draft, form: Form<Design>): Reading<Design> {
  const design: Record<string, unknown> = {};
  const faults: Record<string, string> = {};
  const remarks: Problem[] = [];
  for (const [key, notation] of notationsOf(form)) {
    const values = valuesIn(draft[key] ?? [], notation).flatMap((typed) => {
      try {
        const reading = withRemarks(() => notation.read(typed));
        remarks.push(...reading.remarks.map((said) => ({ ...said, path: [key] })));
        return reading.value ?? [];
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        faults[key] = `${error.message} ${error.hint ?? ''}`.trim();
        return [];
      }
    });
    if (values.length > 1 && !notation.separator) {
      const message = `The link gives "${key}" more than once, and only the first is read.`;
      remarks.push({ severity: 'warning', code: 'repeated-field', path: [key], message });
    }
    if (values.length > 0) design[key] = notation.separator ? values : values[0];
  }
  return { design: design as Partial<Design>, faults, remarks };
}

function valuesIn(typed: string[], { separator }: Notation<unknown>): string[] {
  const [only = ''] = typed;
  const line = separator && typed.length === 1 && (saysNone(only) ? [] : only.split(separator));
  return (line || typed).map((value) => value.trim().normalize()).filter(Boolean);
}

/** Hosts refuse long addresses, and a designer's address holds its whole design. */
export const LONGEST_TEXT = 1200;

export function draftQuery(draft: Draft): URLSearchParams {
  const query = new URLSearchParams();
  for (const [key, values] of Object.entries(draft)) for (const value of values) query.append(key, value);
  return query;
}
