/** What `check --fix` may change. It never moves a figure by a guess. */
import type { z } from 'zod';
import type { Diagnostic, FieldDiagnostic } from '../model/diagnostic.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import { attempt } from '../model/fields/read-error.ts';
import type { Context, Kind } from '../model/system.ts';
import { evaluate } from '../rules/evaluate.ts';
import { splitByteOrderMark } from './content-file.ts';
import { without } from './field-path.ts';
import { validate, type Validated } from './validate.ts';

/** Diagnostics that say nothing of how the file was read. */
const HARMLESS = ['replaces-built-in', 'same-name'];

/**
 * The diagnostics on one file that can be fixed now. A figure waits until the file has no other error or warning,
 * since the engine may have worked from a misread entry, and goes alone, since the next may follow from it.
 */
export function fixable(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const doubts = diagnostics.filter(({ code }) => !HARMLESS.includes(code));
  const others = doubts.filter(({ code }) => !code.endsWith('-mismatch'));
  const ready =
    others.length > 0 ? others.filter(({ fix }) => fix) : doubts.filter(({ fix }) => fix).slice(0, 1);
  return ready.filter(({ line }, index) => ready.findIndex((other) => other.line === line) === index);
}

/** A change to a file, for its author to read. */
export interface Change {
  line: number;
  reason: string;
  before: string;
  /** Empty where it is removed. */
  after: string;
}

/** One pass of `--fix`. It changes only the characters that the fixes name, so that comments, order and line ends stay. */
export function fixFile(
  typed: string,
  diagnostics: readonly Diagnostic[],
): { text: string; changes: Change[] } {
  const [mark, rest] = splitByteOrderMark(typed);
  const lines = rest.split(/(?<=\n|\r(?!\n))/);
  const changes = fixable(diagnostics).flatMap(({ line, column, fix }) => {
    const old = lines[line - 1];
    if (!fix || old === undefined) return [];
    const fixed = old.slice(0, column - 1) + fix.text + old.slice(column - 1 + fix.length);
    lines[line - 1] = fixed;
    return { line, reason: 'fixed', before: old.trim(), after: fixed.trim() };
  });
  return { text: mark + lines.join(''), changes };
}

/** Undefined where the figures cannot be had. */
function totalsOf(data: EntryFields | undefined, kind: Kind, context: Context): string | undefined {
  if (!kind.evaluate) return '';
  // The engine may need a required field that was taken out.
  const totals =
    data && attempt(() => evaluate(kind, data, context))?.figures.map(({ derivation }) => derivation.total);
  return totals?.every(Number.isFinite) ? totals.join() : undefined;
}

/** The diagnostics on an entry's fields, with a new name offered only where the figures are the same without that field. */
export function withSafeRenames(
  { value, diagnostics }: Validated<EntryFields>,
  typed: unknown,
  schema: z.ZodType<EntryFields>,
  kind: Kind,
  context: Context,
): FieldDiagnostic[] {
  return diagnostics.map((diagnostic) => {
    const { code, path, replacement } = diagnostic;
    if (code !== 'unknown-field' || replacement === undefined) return diagnostic;
    const rest =
      validate(schema, without(typed, path)).value ??
      (value && without(value, [...path.slice(0, -1), replacement]));
    const totals = totalsOf(value, kind, context);
    if (totals !== undefined && totals === totalsOf(rest, kind, context)) return diagnostic;
    return { ...diagnostic, replacement: undefined };
  });
}
