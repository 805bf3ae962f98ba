/** How each field of a schema is read and written, and so the way back from clean data to typed fields. */
import { z } from 'zod';
import type { Separator } from './readers.ts';

export interface Notation {
  /** Nothing means the same as leaving the field out. */
  read(typed: string): unknown;
  write(value: unknown): string;
  /** What stands between a list's values where they share a line. */
  separator?: Separator;
}

/** Fields as a person types them: text, or lists and sets of it. */
export type Typed = string | Typed[] | TypedFields;
export interface TypedFields {
  [field: string]: Typed | undefined;
}

/** How a form shows a field. */
export interface Control {
  type: 'text' | 'prose' | 'number' | 'flag' | 'choice';
  /** Left out, the field's name. */
  label?: string;
  hint?: string;
  unit?: string;
  min?: number;
  max?: number;
  /** A number that need not be whole. */
  hasFractions?: boolean;
  /** `tag` is a price, such as "+3". One that `isCounted` is typed "<label> 2", and read as `{ id, count }`. */
  options?: readonly { id: string; label: string; tag?: string; isCounted?: boolean }[];
}

const controls = z.registry<Partial<Control>>();

/** Says how a form shows a value. For a list, call it on the item. */
export function withControl<Field extends z.ZodType>(field: Field, control: Partial<Control>): Field {
  const value = unwrapped(field);
  controls.add(value, { ...controls.get(value), ...control });
  return field;
}

/** The control of a value, or of each in a list of values. A notation of its own is typed as text. */
export function controlOf(field: z.ZodType): Control {
  return { type: 'text', ...controls.get(unwrapped(itemOf(field) ?? field)) };
}

export const notations = z.registry<Notation>();
export const lists = z.registry<{ item: unknown; separator?: Separator }>();

/** Asks the field's definition, since `instanceof` is slow with zod. */
function hasDefault({ def }: z.ZodType): boolean {
  return def.type === 'default' || def.type === 'prefault';
}

/** A field without its `optional` or `default`. */
function unwrapped(field: z.ZodType): z.ZodType {
  const isWrapped = field.def.type === 'optional' || hasDefault(field);
  return isWrapped ? unwrapped((field as z.ZodOptional<z.ZodType>).unwrap()) : field;
}

/** The fields of a group, in their order. Anything else has none. */
export function fieldsOf(schema: z.ZodType): Record<string, z.ZodType> {
  const group = unwrapped(schema);
  return group.def.type === 'object' ? (group as z.ZodObject).shape : {};
}

/** The schema of a list's items. Anything else has none. */
export function itemOf(field: z.ZodType): z.ZodType | undefined {
  return lists.get(unwrapped(field))?.item as z.ZodType | undefined;
}

/** The notation of a value, or of each in a list of values. A group has none. */
export function notationOf(field: z.ZodType): Notation | undefined {
  const notation = notations.get(unwrapped(itemOf(field) ?? field));
  return notation && { ...notation, separator: lists.get(unwrapped(field))?.separator };
}

function writeValue(field: z.ZodType, value: unknown): Typed {
  const item = itemOf(field);
  if (!item)
    return notations.get(unwrapped(field))?.write(value).trim() ?? writeFields(field, value as object);
  const items = (value as unknown[]).map((each) => writeValue(item, each)).filter(Boolean);
  return items.length > 0 ? items : 'none';
}

/** Clean data as the fields that would be typed for it. Blank text and defaults are left out. */
export function writeFields(schema: z.ZodType, data: object): TypedFields {
  const values = new Map<string, unknown>(Object.entries(data));
  const group = unwrapped(schema);
  const fields =
    group instanceof z.ZodRecord
      ? [...values.keys()].map((key) => [key, group.valueType as z.ZodType] as const)
      : Object.entries(fieldsOf(group));
  return Object.fromEntries(
    fields.flatMap(([key, field]) => {
      const value = values.get(key) ?? undefined;
      if (value === undefined) return [];
      const typed = writeValue(field, value);
      const usual = hasDefault(field) ? field.parse(undefined) : undefined;
      const isUsual =
        usual !== undefined && JSON.stringify(typed) === JSON.stringify(writeValue(field, usual));
      return typed === '' || isUsual ? [] : [[key, typed]];
    }),
  );
}
