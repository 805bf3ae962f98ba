import type { z } from 'zod';
import { errorAt, type FieldPath, type FieldDiagnostic } from '../model/diagnostic.ts';
import { didYouMean, onlyMatch } from '../model/text/near-miss.ts';
import { LIMITS, QUOTE_HINT } from './content-file.ts';
import { valueAt, without } from './field-path.ts';

type Issue = z.core.$ZodIssue;

interface Params {
  code?: string;
  hint?: string;
  known?: string[];
  /** The value, or the one item of a line of them, that could not be read. */
  typed?: string;
}

function diagnosticOf(issue: Issue, data: unknown): FieldDiagnostic {
  const path = issue.path as FieldPath;
  const field = path.findLast((step) => typeof step === 'string');
  const value = valueAt(data, path);
  const invalid = (message: string, hint?: string): FieldDiagnostic =>
    errorAt(path, 'invalid-value', message, hint);

  if (issue.code === 'custom') {
    const { code = 'invalid-value', hint, known, typed } = (issue.params ?? {}) as Params;
    if (known && field !== undefined) {
      const hint = didYouMean(field, known) ?? 'Remove it, or make it a comment with "#".';
      const meant = onlyMatch(field, known);
      const isFree = meant !== undefined && valueAt(data, [...path.slice(0, -1), meant]) === undefined;
      const diagnostic = errorAt(path, code, `There is no field "${field}".`, hint);
      return { ...diagnostic, replacement: isFree ? meant : undefined };
    }
    const actual = typed ?? (typeof value === 'string' ? value : undefined);
    return { ...errorAt(path, code, field ? `${field}: ${issue.message}` : issue.message, hint), actual };
  }
  if (!field) {
    const hint = 'Write one on each line, as "name: value".';
    return errorAt(path, 'invalid-file', 'The file is not a set of fields.', hint);
  }
  if (value === undefined) {
    const message = `The field "${field}" is missing or empty.`;
    return errorAt(path, 'missing-field', message, `Add a line "${field}: …".`);
  }
  if (issue.code === 'invalid_union' && typeof value === 'object') {
    const found = Array.isArray(value) ? 'a list' : 'a set of fields';
    const hint = `Is it text with a colon or a bracket? ${QUOTE_HINT}`;
    return invalid(`"${field}" takes one value, but this is ${found}.`, hint);
  }
  if (issue.code === 'invalid_type' && (issue.expected === 'object' || issue.expected === 'record')) {
    const hint = 'Write each on an indented line, as "name: value".';
    return invalid(`"${field}" takes fields of its own.`, hint);
  }
  if (issue.code === 'too_small' && issue.origin === 'array') {
    return invalid(`"${field}" needs at least ${issue.minimum}.`);
  }
  return invalid(`${field}: ${issue.message}`);
}

/** An error in the value of a misspelt field lies under the name that the file gives it. */
function asTyped(diagnostic: FieldDiagnostic, unknown: FieldDiagnostic[]): FieldDiagnostic {
  const misspelt = unknown.find(({ path, replacement }) =>
    [...path.slice(0, -1), replacement].every((step, index) => step === diagnostic.path[index]),
  );
  return misspelt ? { ...diagnostic, path: misspelt.path } : diagnostic;
}

export interface Validated<T> {
  /** Given too where the only errors are unknown fields, so that they hide no later diagnostic. */
  value?: T;
  diagnostics: FieldDiagnostic[];
}

/** The one gateway from zod's issues to sentences. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): Validated<T> {
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data, diagnostics: [] };
  const diagnostics = result.error.issues
    .slice(0, LIMITS.diagnostics + 1)
    .map((issue) => diagnosticOf(issue, data));
  const unknown = diagnostics.filter(({ code }) => code === 'unknown-field');
  if (unknown.length === 0 || diagnostics.length > LIMITS.diagnostics) return { diagnostics };
  // A misspelt field is one diagnostic: it is neither missing too, nor left out of the sums.
  const rest = unknown.reduce((fields, { path, replacement }) => without(fields, path, replacement), data);
  const second = schema.safeParse(rest);
  const others = second.error?.issues.map((issue) => diagnosticOf(issue, rest)) ?? [];
  return { value: second.data, diagnostics: [...unknown, ...others.map((other) => asTyped(other, unknown))] };
}
