/** An entry's working as plain text, for a terminal or a pull request. */
import type { Entry } from '../model/compendium.ts';
import { sumOf, type Derivation, type Step } from '../model/derivation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { auditedFigure, type Check } from '../model/figure.ts';
import { plainText } from '../model/text/prose.ts';
import { stepValue, stockValue } from '../model/text/wording.ts';
import { FITTED_WORDING, VERDICT_WORDING, comparisonOf } from '../model/verdict-wording.ts';

function basisOf({ rule, ruling, rebuilt, guessed, house, ...step }: Step, index: number): string {
  const stock = stockValue(step, index);
  const book = stock !== undefined && `the book has ${stock}`;
  const ours = [rebuilt && 'our estimate', guessed && 'our guess', house && 'house rule'];
  return [rule, ruling && `ruling ${ruling}`, ...ours, book].filter(Boolean).join(', ');
}

function stepLines({ steps, total }: Derivation, totalLabel: string): string[] {
  const rows = steps.map(
    (step, index) => [step.label, stepValue(step, index), basisOf(step, index)] as const,
  );
  rows.push([totalLabel, `= ${total}`, '']);
  const [labels = 0, values = 0] = [0, 1].map((column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  return rows.map(([label, value, basis]) =>
    `  ${label.padEnd(labels)}  ${value.padStart(values)}  ${basis}`.trimEnd(),
  );
}

function checkLines(check: Check, isPartial: boolean): string[] {
  const { label, printed, computed, stock, verdict, reason, ruling } = check;
  const verdictLabel = VERDICT_WORDING[verdict].label.toLowerCase();
  if (isPartial || verdict === 'unverifiable') {
    const heading = `${label} ${(isPartial ? printed : auditedFigure(check)) ?? 'unknown'} (${isPartial ? 'not checked' : verdictLabel})`;
    return [heading, ...stepLines(check.derivation, 'so far'), ...(reason ? [`  ${plainText(reason)}`] : [])];
  }
  const isRefused = verdict !== 'erratum' && printed !== null && printed !== computed;
  if (isRefused)
    return [`${label} ${computed} (the entry lists ${printed})`, ...stepLines(check.derivation, 'total')];
  const beside = stock === undefined || check.tableSteps ? '' : `; by the book, ${stock}`;
  const remarks = [
    comparisonOf(check),
    reason && plainText(reason),
    check.fitted && FITTED_WORDING,
    ruling && `See ruling ${ruling}.`,
  ].filter(Boolean);
  return [
    `${label} ${auditedFigure(check)} (${verdictLabel}${beside})`,
    ...stepLines(check.derivation, 'total'),
    ...(remarks.length > 0 ? [`  ${remarks.join(' ')}`] : []),
  ];
}

/** The table's working first, since that is the one to play. */
function playedLines(check: Check, isPartial: boolean): string[] {
  const { label, effective, tableSteps } = check;
  if (!tableSteps) return checkLines(check, isPartial);
  return [
    `${label} ${effective} (at our table; by the book, ${auditedFigure(check)})`,
    ...stepLines(sumOf(tableSteps), 'total'),
    ...checkLines({ ...check, label: 'By the book:' }, isPartial).map((line) => `  ${line}`),
  ];
}

/** `diagnostics` are those on the entry's file: while an input is missing, no sum is given as the answer. */
export function workingText(entry: Entry, diagnostics: readonly Diagnostic[]): string {
  const { name, id, checks, slips } = entry;
  const isPartial = diagnostics.some(({ code }) => code === 'missing-input');
  const parts = [
    [`${name} (${id})`],
    ...(entry.illegal ?? []).map((reason) => [`Not allowed at our table: ${reason}`]),
    ...checks.map((check) => playedLines(check, isPartial)),
    ...slips.map(({ message, reason }) => [`Book error: ${message} ${plainText(reason)}`]),
    ...(checks.length + slips.length === 0 ? [['It has no number to add up.']] : []),
  ];
  return `${parts.map((lines) => lines.map((line) => line.replaceAll('\n', ' ')).join('\n')).join('\n\n')}\n`;
}

/** A contributor wrote the text, so it stays inside a fence that it cannot close. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text.trim()}\n${fence}\n`;
}
