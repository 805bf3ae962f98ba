import type { z } from 'zod';
import { errorAt, type FieldPath, type Problem } from '../model/diagnostic.ts';
import { parseWithRemarks } from '../model/fields/fields.ts';
import type { Remark } from '../model/fields/remarks.ts';
import { didYouMean, onlyMatch } from '../model/text/near-miss.ts';
import { QUOTE_HINT } from './content-file.ts';
import { valueAt, without } from './field-path.ts';
import { LIMITS } from './limits.ts';

type Issue = z.core.$ZodIssue;

interface Params {
  code?: string;
  hint?: string;
  known?: string[];
}

function problemOf(issue: Issue, data: unknown): Problem {
  const path = issue.path as FieldPath;
  const field = path.findLast((step) => typeof step === 'string');
  const value = valueAt(data, path);
  const invalid = (message: string, hint?: string): Problem => errorAt(path, 'invalid-value', message, hint);

  if (issue.code === 'custom') {
    const { code = 'invalid-value', hint, known } = (issue.params ?? {}) as Params;
    if (known && field) {
      const hint = didYouMean(field, known) ?? 'Remove it, or make it a comment with "#".';
      const meant = onlyMatch(field, known);
      const isFree = meant !== undefined && valueAt(data, [...path.slice(0, -1), meant]) === undefined;
      const problem = errorAt(path, code, `There is no field "${field}".`, hint);
      return { ...problem, replacement: isFree ? meant : undefined };
    }
    const actual = typeof value === 'string' ? value : undefined;
    return { ...errorAt(path, code, field ? `${field}: ${issue.message}` : issue.message, hint), actual };
  }
  if (!field) {
    const hint = 'Write one on each line, as "name: value".';
    return errorAt(path, 'invalid-file', 'The file is not a set of fields.', hint);
  }
  if (value === undefined) {
    return errorAt(
      path,
      'missing-field',
      `The field "${field}" is missing or empty.`,
      `Add a line "${field}: …".`,
    );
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

/** A fault in the value of a misspelt field lies under the name that the file gives it. */
function asTyped(problem: Problem, unknown: Problem[]): Problem {
  const misspelt = unknown.find(({ path, replacement }) =>
    [...path.slice(0, -1), replacement].every((step, index) => step === problem.path[index]),
  );
  return misspelt ? { ...problem, path: misspelt.path } : problem;
}

export interface Validated<T> {
  /** Given too where the only faults are unknown fields, so that they hide no later finding. */
  value?: T;
  problems: Problem[];
}

/** The one gateway from zod's issues to sentences. Readers' remarks are among them, and withhold no value. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): Validated<T> {
  const result = parseWithRemarks(schema, data);
  if (result.success) return { value: result.data, problems: [] };
  const remarks = result.error.issues.flatMap((issue) => {
    const remark = issue.code === 'custom' && (issue.params?.remark as Remark | undefined);
    return remark ? { ...problemOf(issue, data), ...remark, message: problemOf(issue, data).message } : [];
  });
  const { value, problems } = faultsIn(schema, data);
  return { value, problems: [...problems, ...remarks] };
}

function faultsIn<T>(schema: z.ZodType<T>, data: unknown): Validated<T> {
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data, problems: [] };
  const problems = result.error.issues.slice(0, LIMITS.findings + 1).map((issue) => problemOf(issue, data));
  const unknown = problems.filter(({ code }) => code === 'unknown-field');
  if (unknown.length === 0 || problems.length > LIMITS.findings) return { problems };
  // A misspelt field is one finding: it is neither missing too, nor left out of the sums.
  const rest = unknown.reduce((fields, { path, replacement }) => without(fields, path, replacement), data);
  const second = schema.safeParse(rest);
  const others = second.error?.issues.map((issue) => problemOf(issue, rest)) ?? [];
  return { value: second.data, problems: [...unknown, ...others.map((other) => asTyped(other, unknown))] };
}
