/**
 * The building blocks of entry schemas. Each reads a value as people type it and gives one clean form.
 * The file reader has already made every key kebab-case, every scalar a trimmed string, and dropped
 * empty fields. Each block takes the description that an editor shows while the author types.
 */
import { z } from 'zod';
import { lists, notations, withControl, type Notation } from './notation.ts';
import { ReadError, tryRead } from './read-error.ts';
import {
  optionReader,
  readFlag,
  readInteger,
  readThing,
  saysNone,
  writeName,
  type Bounds,
  type Option,
  type Separator,
} from './readers.ts';

export { optionReader, readInteger, readThing, saysNone, type Bounds, type Option };

export type Scalar = string | number | boolean;
export type Field<T> = z.ZodType<T, Scalar>;

const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** Short values recur from file to file ("6D", "cone"), so a field reads each of them once. */
const LONGEST_REMEMBERED = 20;

/**
 * One value, read by a parser that throws `ReadError`. The examples feed editor completion.
 * A value that is not a scalar must also say how it is written.
 */
export function parsed<T extends Scalar | undefined>(
  description: string,
  read: (typed: string) => T,
  examples?: readonly Scalar[],
): Field<T>;
export function parsed<T>(
  description: string,
  read: (typed: string) => T,
  examples: readonly Scalar[],
  write: (value: NonNullable<T>) => string,
): Field<T>;
export function parsed<T>(
  description: string,
  read: (typed: string) => T,
  examples: readonly Scalar[] = [],
  write: Notation['write'] = String,
): Field<T> {
  const known = new Map<string, T>();
  // zod's `meta` and `describe` each build a copy of the schema, which `register` does not.
  const field = (examples.length > 0 ? scalar.meta({ examples: [...examples] }) : scalar)
    .transform((value, context) => {
      const typed = String(value).trim();
      const result = known.get(typed) ?? tryRead(() => read(typed));
      if (result instanceof ReadError) {
        const params = { code: result.code, hint: result.hint, typed };
        context.issues.push({ code: 'custom', message: result.message, input: typed, params });
        return z.NEVER;
      }
      if (typed.length <= LONGEST_REMEMBERED) known.set(typed, result);
      return result;
    })
    .register(z.globalRegistry, { description });
  notations.add(field, { read, write });
  return field;
}

/** A name or a phrase, on one line. */
export function text(description: string): Field<string> {
  return parsed(description, (typed) => typed.replace(/\s+/g, ' '));
}

/** Text that must name something. */
export function thing(description: string): Field<string> {
  return parsed(description, readThing, [], (name) => writeName(name, readThing));
}

/** Paragraphs, `- ` bullets, bold, italics and `[label](id)` links. Everything else in it is plain text. */
export function prose(description: string): Field<string> {
  return withControl(parsed(description, String), { type: 'prose' });
}

export function integer(description: string, bounds?: Bounds): Field<number> {
  const field = parsed(description, (typed) => readInteger(typed, bounds));
  return withControl(field, { type: 'number', ...bounds });
}

export function flag(description: string): Field<boolean> {
  const field = parsed(description, readFlag, ['yes', 'no'], (value) => (value ? 'yes' : 'no'));
  return withControl(field, { type: 'flag' });
}

/** One of a fixed set, or of a chart's rows. Gives the option's id. */
export function choice<const Id extends string>(
  description: string,
  options: readonly (Id | Option<Id>)[],
): Field<Id> {
  const labels = options.map((option) => (typeof option === 'string' ? option : (option.label ?? option.id)));
  const ids: string[] = options.map((option) => (typeof option === 'string' ? option : option.id));
  const write = (id: string): string => labels[ids.indexOf(id)] ?? id;
  return withControl(parsed(description, optionReader(options), labels, write), {
    type: 'choice',
    options: ids.map((id) => ({ id, label: write(id) })),
  });
}

/** A list, or one value standing for a list of one. With `separator`, one line may hold several. */
export function list<T>(description: string, item: z.ZodType<T>, separator?: Separator): z.ZodType<T[]> {
  const asList = (value: unknown): unknown => {
    if (value === undefined || Array.isArray(value)) return value;
    if (value === false || (typeof value === 'string' && saysNone(value))) return [];
    return typeof value === 'string' && separator
      ? value.split(separator).filter((part) => part.trim())
      : [value];
  };
  const field = z.preprocess(asList, z.array(item)).meta({ description, oneOrMany: true });
  lists.add(field, { item, separator });
  return field;
}

/** A set of named fields. One that is not in the set is a diagnostic with a "did you mean". */
export function group<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const params = { code: 'unknown-field', known: Object.keys(shape) };
  // zod's own strict objects report unknown keys in one lump, without the known ones to suggest from.
  const unknownField = z.unknown().refine(() => false, { params });
  const object = z.object(shape).catchall(unknownField).meta({ description, additionalProperties: false });
  return object as unknown as z.ZodObject<Shape, z.core.$strict>;
}
