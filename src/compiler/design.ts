/** From a design as a form holds it to a checked entry and its file. */
import type { z } from 'zod';
import {
  designedFields,
  fieldAt,
  isEmptied,
  partOf,
  queryOf,
  textOf,
  valuesOf,
  withoutKeys,
  type Draft,
} from '../model/design-link.ts';
import { errorAt, hasErrors, type CitedDiagnostic, type FieldDiagnostic } from '../model/diagnostic.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import { controlOf, itemOf, writeFields, type Typed, type TypedFields } from '../model/fields/notation.ts';
import type { Context, Kind } from '../model/system.ts';
import type { Ruleset } from '../model/table.ts';
import { capitalised } from '../model/text/wording.ts';
import { evaluate } from '../rules/evaluate.ts';
import { compileFields, type CompiledEntry } from './compile-fields.ts';
import { withTexts } from './field-path.ts';
import { withEscapes } from './secrets/signs.ts';

/** All that the editor needs to know of a kind, besides its schema. */
export interface Designer<Data extends EntryFields = EntryFields, Rules = Ruleset> {
  system: string;
  kind: Kind<Data, string, Rules>;
  /** The fields that state figures. A design works them out again. */
  figures: readonly string[];
  /** The design of an address that holds none. */
  start?: Draft;
  /** By field name, where the name is not label enough. */
  labels?: Record<string, string>;
  /** The fields that differ from the draft's: those that follow from others, or that the form has put away. */
  derive?(draft: Draft, ruleset: Rules): Draft;
}

export type FormDiagnostic = FieldDiagnostic & Partial<CitedDiagnostic>;

export interface Design<Data> extends Omit<CompiledEntry, 'diagnostics'> {
  /** With stand-ins for what is not filled in yet. */
  design: Data;
  diagnostics: FormDiagnostic[];
  /** By path, such as `powers.0.cost`: why a value cannot be read. It is left out of the design. */
  errors: Record<string, string>;
  /** The labels of the required fields that are still empty. */
  missing: string[];
  /** Only a finished design that passes the checks has a file: these are its fields. */
  file?: TypedFields;
  /** The same without its figures, for a card, which is priced where it is opened. */
  unpriced?: TypedFields;
}

const LABELS = new Map(
  Object.entries({
    aliases: 'Other names',
    effect: 'What it does',
    hidden: 'Hidden from players',
    note: 'Notes',
  }),
);

type Labelled = Pick<Designer, 'labels'>;

export function labelOf({ labels = {} }: Labelled, field: z.ZodType | undefined, path: string): string {
  const name = path.split('.').findLast((step) => !/^\d+$/.test(step)) ?? path;
  const given = Object.hasOwn(labels, name) ? labels[name] : field && controlOf(field).label;
  return given ?? LABELS.get(name) ?? capitalised(name.replaceAll('-', ' '));
}

/** What one of a list's parts is called: "power" for `powers`. */
export function partName(list: string): string {
  return list.replaceAll('-', ' ').replace(/s\b/, '');
}

export function nounOf({ name }: Pick<Kind, 'name'>): string {
  return name.includes(' of ') ? name : name.toLowerCase();
}

/** What the control of a required number, choice or flag shows before it is touched. */
export function initialText(field: z.ZodType): string | undefined {
  const { type, min = 0, max = Infinity, options } = controlOf(field);
  if (itemOf(field)) return undefined;
  if (type === 'number') return String(Math.min(Math.max(min, 0), max));
  return type === 'flag' ? 'no' : options?.[0]?.id;
}

type Reading = Pick<Design<unknown>, 'errors' | 'missing'> & { fields: TypedFields };

/** Reads each value by itself, so that one bad or missing value hides no figure. */
function readDraft(designer: Labelled, schema: z.ZodType, draft: Draft, standIns: Draft): Reading {
  const errors: Reading['errors'] = {};
  const missing: string[] = [];

  function readValues(field: z.ZodType, given: unknown[], path: string): string[] {
    const texts = given.map((value) => textOf(field, value).trim().normalize()).filter(Boolean);
    if (texts.length > 1 && !itemOf(field)) errors[path] = 'It is given more than once.';
    return texts.filter((text) => {
      const [issue] = (itemOf(field) ?? field).safeParse(text).error?.issues ?? [];
      if (issue)
        errors[path] = `${issue.message} ${(issue.code === 'custom' && issue.params?.hint) || ''}`.trim();
      return !issue;
    });
  }

  function readParts(part: z.ZodType, given: unknown[], path: string, isList: boolean): TypedFields[] {
    const unnamed = { name: `Unnamed ${partName(path.split('.').at(-1) ?? path)}` };
    return given
      .map((each, at) =>
        readGroup(part, Object(each) as Draft, isList ? `${path}.${at}.` : `${path}.`, unnamed),
      )
      .filter((fields) => part.safeParse(fields).success);
  }

  function readGroup(group: z.ZodType, given: Draft, prefix: string, standIn: Draft): TypedFields {
    const fields = designedFields(group).map(([key, field]): [string, Typed | undefined] => {
      const [path, part, isList] = [prefix + key, partOf(field), Boolean(itemOf(field))];
      const values = valuesOf(given[key]);
      const read = part ? readParts(part, values, path, isList) : readValues(field, values, path);
      if (read.length > 0 || isEmptied(field, given[key])) return [key, isList ? read : read[0]];
      if (field.safeParse(undefined).success) return [key, undefined];
      const initial = typeof standIn[key] === 'string' ? standIn[key] : initialText(field);
      if (initial === undefined && !errors[path]) missing.push(labelOf(designer, field, path));
      return [key, initial ?? (isList ? [] : '…')];
    });
    return Object.fromEntries(fields);
  }

  return { fields: readGroup(schema, draft, '', standIns), errors, missing };
}

/** What a designer shows at an address. One that gives no field but a name starts from the designer's own design. */
export function withStart(query: URLSearchParams, schema: z.ZodType, start: Draft = {}): URLSearchParams {
  const isGiven = [...query.keys()].some(
    (key) => key !== 'name' && fieldAt(schema, key.split('.')[0] ?? key),
  );
  return isGiven ? query : new URLSearchParams([...query, ...queryOf(start)]);
}

/** An earlier release's link may hold a value that is now refused as doubtful. The migrations are large, and load only then. */
export async function migratedLink(
  query: URLSearchParams,
  schema: z.ZodType,
): Promise<{ query: URLSearchParams; notes: string[] }> {
  return (await import('./migrations/migrate.ts')).migrateQuery(query, schema);
}

export function compileDesign<Data extends EntryFields, Rules extends Ruleset>(
  designer: Designer<Data, Rules>,
  draft: Draft,
  context: Context<Rules>,
): Design<Data> {
  const { system, figures, start, derive } = designer;
  const kind = designer.kind as unknown as Kind<Data>;
  const schema = kind.schema(context.ruleset);
  const given = { ...withoutKeys(draft, figures), ...derive?.(draft, context.ruleset) };
  const { fields, errors, missing } = readDraft(designer, schema, given, {
    ...start,
    name: `New ${nounOf(kind)}`,
  });
  const compiled = compileFields(fields, `${system}/${kind.id}/design.yaml`, { kind, ...context });
  const { entry } = compiled;

  // The compiler's diagnostics lack the links to the rule and the ruling.
  const cited = entry ? evaluate(kind, entry.data as Data, context).diagnostics : [];
  const diagnostics: FormDiagnostic[] = [
    ...Object.entries(errors).map(([path, error]) =>
      errorAt(path.split('.'), 'unreadable', `${labelOf(designer, fieldAt(schema, path), path)}: ${error}`),
    ),
    ...compiled.diagnostics
      .filter(({ severity }) => severity !== 'notice')
      .map((found) => ({
        ...cited.find(({ message }) => message === found.message),
        ...found,
      })),
  ];
  const design = { ...compiled, design: schema.safeParse(fields).data as Data, diagnostics, errors, missing };
  if (!entry || hasErrors(diagnostics) || missing.length > 0) return design;

  // A figure that depends on a house rule would be wrong at another table, or once the rule is changed.
  const hasHouseRule = entry.checks.some(({ derivation }) => derivation.steps.some(({ house }) => house));
  const stated = entry.checks
    .filter(({ key, effective }) => figures.includes(key) && effective !== null && !hasHouseRule)
    .flatMap(({ key, variant, effective }) => (variant ? [] : [[key, String(effective)] as const]));
  const unpriced = Object.fromEntries(
    Object.entries(writeFields(schema, entry.data)).map(([key, typed]) => [
      key,
      withTexts(typed, [], (text) => withEscapes(text, key)),
    ]),
  );
  return { ...design, unpriced, file: { ...unpriced, ...Object.fromEntries(stated) } };
}
