/** Compares what a source prints with what its own charts give, and gives the verdicts. */
import { spellOut } from '../model/derivation.ts';
import { errorAt, type FieldDiagnostic } from '../model/diagnostic.ts';
import type { AuditRecord, EntryFields } from '../model/fields/entry-fields.ts';
import { VERDICTS, figureKey, type Check, type Figure, type Slip, type Verdict } from '../model/figure.ts';
import { markSteps } from '../model/guess.ts';
import type { Evaluation } from '../model/system.ts';
import { didYouMean } from '../model/text/near-miss.ts';
import { effectiveValue } from '../rules/evaluate.ts';

export interface Audit {
  checks: Check[];
  slips: Slip[];
  diagnostics: FieldDiagnostic[];
}

function stale(key: string, reason: string, guess: string = ''): FieldDiagnostic {
  const message = `The record on "${key}" is no longer true: ${reason}`;
  return errorAt(['audit', key], 'stale-record', message, `Remove the record. ${guess}`.trim());
}

function malformed(key: string, record: AuditRecord, isPrinted: boolean): FieldDiagnostic | undefined {
  const path = ['audit', key];
  if ([record.erratum, record.inferred, record.unverifiable].filter(Boolean).length !== 1) {
    const message = 'A record needs exactly one of "erratum", "inferred" and "unverifiable".';
    return errorAt(path, 'invalid-record', message);
  }
  if (!isPrinted && !record.inferred) {
    const message =
      'Only an entry from a printed source can be an erratum or unverifiable: homebrew must add up.';
    return errorAt(path, 'record-not-allowed', message, 'Correct the entry and remove the record.');
  }
  if (record.use !== 'computed' || record.ruling) return undefined;
  const message = 'Only a ruling can replace a printed figure.';
  return errorAt(path, 'invalid-record', message, 'Name it under "ruling".');
}

/** Homebrew takes the engine's figure. What a source prints is never overwritten: a difference is an erratum. */
function mismatch(name: string, figure: Figure, actual: number, isPrinted: boolean): FieldDiagnostic {
  const { field, path, derivation } = figure;
  const [key, expected] = [figureKey(figure), derivation.total];
  const message = `${name} lists ${key.replaceAll('-', ' ')} ${actual}, but the rules give ${expected}:\n${spellOut(derivation)}`;
  const hint = `Write "${path.at(-1)}: ${expected}", or remove the line and it is computed for you.`;
  const diagnostic = { ...errorAt(path, `${field}-mismatch`, message, hint), expected, actual };
  if (!isPrinted) return { ...diagnostic, replacement: String(expected) };
  const record = `${key}: { erratum: <why it differs>, computed: ${expected} }`;
  return { ...diagnostic, hint: `${hint}\nIf the source does print ${actual}, add under "audit": ${record}` };
}

/** A guess or a rebuilt row can stand in an erratum's working only where the stated steps alone already pass the print. */
function guessedErratum(figure: Figure): FieldDiagnostic | undefined {
  const { steps, total } = figure.derivation;
  const ours = steps.filter(({ guessed, rebuilt }) => guessed ?? rebuilt);
  const stated = ours.reduce((rest, { value }) => rest - value, total);
  if (ours.length === 0 || (ours.every(({ value }) => value >= 0) && stated > (figure.printed ?? 0))) return;
  const message = `The erratum rests on what the source does not state: ${ours.map(({ label }) => label).join(', ')}.`;
  const hint = 'Record it as "unverifiable", and say what is missing.';
  return errorAt(['audit', figureKey(figure)], 'guessed-erratum', message, hint);
}

function strayGuesses(data: EntryFields): FieldDiagnostic[] {
  const given = Object.entries(data).flatMap(([field, value]) => (value === undefined ? [] : [field]));
  return (data.guessed ?? []).flatMap(({ field }, index): FieldDiagnostic[] => {
    if (given.includes(field)) return [];
    const message = `"guessed" names "${field}", which the entry does not give.`;
    return [errorAt(['guessed', index, 'field'], 'stray-guess', message, didYouMean(field, given))];
  });
}

function recordError(
  name: string,
  figure: Figure,
  isPrinted: boolean,
  record?: AuditRecord,
): FieldDiagnostic | undefined {
  const { printed, missing } = figure;
  const { total } = figure.derivation;
  const key = figureKey(figure);
  const differs = printed !== null && printed !== total;
  const agreement =
    printed === null ? 'the entry prints no such figure.' : `the rules give ${total}, as printed.`;

  if (record?.unverifiable) return missing || differs ? undefined : stale(key, agreement);
  if (missing) {
    const message = `The ${figure.field} of ${name} cannot be worked out without ${missing.what}.`;
    return errorAt(missing.path, 'missing-input', message, missing.hint);
  }
  if (!record?.erratum) {
    if (differs) return mismatch(name, figure, printed, isPrinted);
    return record && printed === null ? stale(key, agreement) : undefined;
  }
  if (!differs) return stale(key, agreement);
  if (record.computed === total) return guessedErratum(figure);
  const message = `The erratum records ${record.computed ?? 'no figure'}, but the rules give ${total}:\n${spellOut(figure.derivation)}`;
  const hint = `Write "computed: ${total}", and see that the reason still holds.`;
  const diagnostic = errorAt(['audit', key, 'computed'], 'stale-record', message, hint);
  return { ...diagnostic, expected: total, actual: record.computed };
}

/** A print that only follows from a figure that a ruling replaces falls with it, and earns no tick. */
function overruled(figure: Figure, record: AuditRecord | undefined): [Figure, AuditRecord | undefined] {
  const { printed, ruled } = figure;
  const follows = ruled?.derivation && printed !== null && printed !== ruled.value;
  if (!follows || record?.erratum || record?.unverifiable) return [figure, record];
  const erratum =
    'It depends on another of the book’s numbers, which the rules do not allow, and changes with it.';
  return [{ ...figure, derivation: ruled.derivation ?? figure.derivation }, { erratum }];
}

/** `isGuessed` where the figure rests on a guess, whether or not one of its steps shows it. */
function checkOf(figure: Figure, record: AuditRecord = {}, isGuessed: boolean = false): Check {
  const { field, variant, label, printed, derivation, ruled } = figure;
  const rebuilt = derivation.steps.find((step) => step.rebuilt);
  const computed = record.unverifiable ? null : derivation.total;
  let verdict: Verdict = 'verified';
  if (record.unverifiable) verdict = 'unverifiable';
  else if (record.erratum) verdict = 'erratum';
  else if (printed === null) verdict = 'computed';
  else if (record.inferred || rebuilt || isGuessed) verdict = 'inferred';

  const byRebuiltRow = verdict === 'inferred' ? rebuilt : undefined;
  return {
    key: figureKey(figure),
    field,
    variant,
    label,
    printed,
    computed,
    effective: effectiveValue(figure, record),
    verdict,
    derivation,
    reason:
      record.erratum ??
      record.unverifiable ??
      record.inferred ??
      (byRebuiltRow && `The book’s charts have no row for “${byRebuiltRow.label}”, so we estimated one.`),
    fitted: record.fitted,
    ruling: record.ruling ?? ruled?.ruling ?? byRebuiltRow?.ruling,
  };
}

/** Sets the engine's results against what the entry prints and records. */
export function audit(data: EntryFields, evaluation: Evaluation, isPrinted: boolean): Audit {
  const result: Audit = { checks: [], slips: [], diagnostics: strayGuesses(data) };
  const records = new Map<string, AuditRecord>();
  for (const [key, record] of Object.entries(data.audit ?? {})) {
    const diagnostic = malformed(key, record, isPrinted);
    if (diagnostic) result.diagnostics.push(diagnostic);
    else records.set(key, record);
  }
  const unused = new Set(records.keys());

  const figures = evaluation.figures.map((figure) => ({
    ...figure,
    derivation: markSteps(figure.derivation, data.guessed),
  }));
  const marked = figures.filter(({ derivation }) => derivation.steps.some((step) => step.guessed));
  // A guess that no step shows might bear on any figure.
  const guessed = marked.length > 0 || !data.guessed?.length ? marked : figures;

  for (const figure of figures) {
    const own = records.get(figureKey(figure));
    // A second figure that the source does not print lacks whatever the first one lacks.
    const first = figure.variant && figure.printed === null && !own ? records.get(figure.field) : undefined;
    const inherited = first?.unverifiable ? first : undefined;
    const diagnostic = inherited ? undefined : recordError(data.name, figure, isPrinted, own);
    const isRepeat = result.diagnostics.some(
      ({ code, path }) => code === diagnostic?.code && String(path) === String(diagnostic.path),
    );
    if (diagnostic && !isRepeat) result.diagnostics.push(diagnostic);
    result.checks.push(checkOf(...overruled(figure, own ?? inherited), guessed.includes(figure)));
    unused.delete(figureKey(figure));
  }

  for (const diagnostic of evaluation.diagnostics) {
    const { code, message } = diagnostic;
    const record = records.get(code);
    if (record?.erratum) {
      result.slips.push({ code, message, reason: record.erratum, ruling: record.ruling });
      unused.delete(code);
    } else result.diagnostics.push(diagnostic);
  }

  const keys = evaluation.figures.map(figureKey);
  const reason = 'the checks find no such figure or broken rule.';
  for (const key of unused) result.diagnostics.push(stale(key, reason, didYouMean(key, keys)));
  return result;
}

/** The gravest verdict of an entry's checks and slips. */
export function verdictOf({ checks, slips }: Audit): Verdict | null {
  if (slips.length > 0) return 'erratum';
  return VERDICTS.find((verdict) => checks.some((check) => check.verdict === verdict)) ?? null;
}
