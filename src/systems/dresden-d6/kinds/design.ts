/** From a designer's link to a checked entry and its file. */
import type { z } from 'zod';
import { compileFields, type CompiledEntry } from '../../../compiler/compile-fields.ts';
import { hasErrors } from '../../../model/diagnostic.ts';
import type { EntryFields } from '../../../model/fields/entry-fields.ts';
import { writeFields, type TypedFields } from '../../../model/fields/notation.ts';
import type { Context, Kind } from '../../../model/system.ts';
import { entryYaml } from '../../../output/entry-yaml.ts';
import type { Ruleset } from '../charts.ts';
import { readLink } from './design-link.ts';

export interface Design<Data> {
  fields: TypedFields;
  /** By key in the link: why a value is not among the fields. */
  faults: Record<string, string>;
  /** Nothing while a part lacks a field that it needs. */
  data?: Data;
}

/** `needed` fills in for the fields that the link lacks and no entry can do without. */
export function readDesign<Data>(
  schema: z.ZodType<Data>,
  query: URLSearchParams,
  needed: TypedFields,
): Design<Data> {
  const { fields, faults } = readLink(schema, query);
  for (const [key, typed] of Object.entries(needed)) fields[key] ??= typed;
  return { fields, faults, data: schema.safeParse(fields).data };
}

export interface CompiledDesign extends CompiledEntry {
  /** Only a design that passes the checks has a file. */
  yaml?: string;
}

export function compileDesign<Data extends EntryFields>(
  kind: Kind<Data, string, Ruleset>,
  { fields, faults }: Design<Data>,
  context: Context<Ruleset>,
): CompiledDesign {
  const compiled = compileFields(fields, `dresden-d6/${kind.id}/design.yaml`, { kind, ...context });
  const { entry, diagnostics } = compiled;
  const hasFaultyPart = Object.keys(faults).some((key) => key.includes('.'));
  if (!entry || hasErrors(diagnostics) || hasFaultyPart) return compiled;
  const figures = entry.checks.flatMap(({ field, variant, effective }) =>
    variant ? [] : [[field, String(effective)] as const],
  );
  const written = {
    ...writeFields(kind.schema(context.ruleset), entry.data),
    ...Object.fromEntries(figures),
  };
  return { ...compiled, yaml: entryYaml({ fields: written }) };
}
