/** A design in a link: `dice=6D&shape=cone`, and `powers.0.name=True Aim` for a part with fields of its own. */
import type { z } from 'zod';
import { fieldsOf, itemOf, notationOf, writeFields } from './fields/notation.ts';
import { saysNone } from './fields/readers.ts';
import { groupBy } from './group-by.ts';
import { linkWith } from './links.ts';
import type { View } from './view.ts';

/** A design while it is edited. Each value is text as it was typed, or clean data. It may hold keys that are no fields. */
export type Draft = Record<string, unknown>;

type Action = NonNullable<View['actions']>[number];

export const MOST_PARTS = 99;

/** A design has no book, audit or former address, and a link is no place for a secret or a file. */
const NOT_DESIGNED = ['source', 'audit', 'guessed', 'formerly', 'secret', 'picture'];

export function designedFields(schema: z.ZodType): [string, z.ZodType][] {
  return Object.entries(fieldsOf(schema)).filter(([key]) => !NOT_DESIGNED.includes(key));
}

export function withoutKeys(draft: object, keys: readonly string[]): Draft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !keys.includes(key)));
}

/** The field at a path such as `powers.0.name`. */
export function fieldAt(schema: z.ZodType | undefined, path: string): z.ZodType | undefined {
  return path.split('.').reduce((field, step) => {
    if (!field) return undefined;
    if (/^\d+$/.test(step)) return itemOf(field);
    const fields = fieldsOf(field);
    return Object.hasOwn(fields, step) && !NOT_DESIGNED.includes(step) ? fields[step] : undefined;
  }, schema);
}

/** The schema of a group of fields, or of each in a list of groups. A plain value has none. */
export function partOf(field: z.ZodType | undefined): z.ZodType | undefined {
  return field && !notationOf(field) ? (itemOf(field) ?? field) : undefined;
}

/** A draft's value as a list. */
export function valuesOf(value: unknown): unknown[] {
  return [value].flat().filter((each) => each !== undefined && each !== null);
}

/** One value of a draft, as it would be typed. */
export function textOf(field: z.ZodType | undefined, value: unknown): string {
  if (typeof value === 'string' || value === undefined || value === null) return value ?? '';
  return ((field && notationOf(field)?.write) ?? String)(value);
}

/** A list that is emptied must say so where leaving it out would bring its default back. */
export function isEmptied(field: z.ZodType | undefined, value: unknown): boolean {
  return Array.isArray(value) && value.length === 0 && valuesOf(field?.safeParse(undefined).data).length > 0;
}

export function queryOf(draft: object, schema?: z.ZodType, prefix: string = ''): URLSearchParams {
  const pairs = Object.entries(draft).flatMap(([key, given]) => {
    const field = fieldAt(schema, key);
    return valuesOf(isEmptied(field, given) ? 'none' : given).flatMap((value, at) =>
      typeof value === 'object' && (!field || partOf(field))
        ? [...queryOf(value as Draft, partOf(field), `${prefix}${key}.${at}.`)]
        : [[prefix + key, textOf(field, value)]],
    );
  });
  return new URLSearchParams(pairs);
}

/** One line of a link may hold a whole list: `elements=Fire, Air`. */
function listIn(texts: string[], field: z.ZodType): string[] {
  const [line = '', ...others] = texts;
  if (others.length > 0) return texts;
  if (saysNone(line)) return [];
  const { separator } = notationOf(field) ?? {};
  return separator ? line.split(separator).map((text) => text.trim()) : texts;
}

export function draftOf(query: Iterable<[string, string]>, schema: z.ZodType): Draft {
  const byField = [...groupBy(query, ([key]) => key.split('.')[0] ?? key)].map(([name, pairs]) => {
    const field = fieldAt(schema, name);
    const [part, isList] = [partOf(field), Boolean(field && itemOf(field))];
    if (!part) {
      const texts = pairs.map(([, text]) => text);
      return [name, field && isList ? listIn(texts, field) : texts.length > 1 ? texts : texts[0]];
    }
    // A sparse array puts the parts in the order of their numbers, and `flatMap` passes over its gaps.
    const numbered: [string, string][][] = [];
    for (const [key, text] of pairs) {
      const [, at, rest] = /^[^.]+\.(\d+)\.(.+)$/.exec(key) ?? [];
      if (rest && Number(at) < MOST_PARTS) (numbered[Number(at)] ??= []).push([rest, text]);
    }
    const parts = numbered.flatMap((given) => draftOf(given, part));
    return [name, isList ? parts : parts[0]];
  });
  return Object.fromEntries(byField) as Draft;
}

/**
 * Opens a designer on a copy of an entry. What names, sums up or credits the original stays behind, as do its
 * `figures`, which are worked out again. A copy of a hidden entry is hidden.
 */
export function variantAction(
  tool: string,
  schema: z.ZodType,
  entry: { name: string },
  figures: readonly string[],
  more: Draft = {},
): Action {
  const own = withoutKeys(entry, [...NOT_DESIGNED, ...figures, 'summary', 'aliases', 'author']);
  const query = queryOf({ ...writeFields(schema, { ...own, name: `${entry.name} (variant)` }), ...more });
  return { label: 'Make a variant', link: linkWith(`tools/${tool}`, query) };
}

/** The link that opens an entry in a tool that saves its work, with the entry's fields as JSON. */
export function entryLink(tool: string, parameter: string, entry: object, more: Draft = {}): string {
  const json = JSON.stringify({ ...withoutKeys(entry, [...NOT_DESIGNED, 'author']), ...more });
  return linkWith(`tools/${tool}`, new URLSearchParams({ [parameter]: json }));
}
