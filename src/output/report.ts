import { bytesIn } from '../compiler/content-file.ts';
import type { Diagnostic, Severity } from '../model/diagnostic.ts';
import { counted } from '../model/text/wording.ts';
import { fenced } from './working-text.ts';

export type Paint = (style: Severity | 'place', text: string) => string;

/** Content is quoted in diagnostics: it must not move the cursor or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

const LONGEST_LINE = 600;

/** A message may quote a whole megabyte. Its end, which says what is wrong, is kept. */
export function shortened(line: string): string {
  return line.length > LONGEST_LINE
    ? `${line.slice(0, LONGEST_LINE / 2)}…${line.slice(-LONGEST_LINE / 2)}`
    : line;
}

function linesOf({ message, hint }: Diagnostic): string[] {
  return printable(hint ? `${message}\n${hint}` : message)
    .split('\n')
    .map(shortened);
}

function placeOf({ file, line, column }: Diagnostic): string {
  return `${printable(file).replaceAll('\n', ' ')}:${line}:${column}`;
}

export function asText(diagnostics: readonly Diagnostic[], paint: Paint = (_style, text) => text): string {
  return diagnostics
    .map((diagnostic) => {
      const { severity, code } = diagnostic;
      const head = `${paint('place', placeOf(diagnostic))}  ${paint(severity, severity)}  ${code}`;
      return [head, ...linesOf(diagnostic).map((text) => `  ${text}`), ''].join('\n');
    })
    .join('\n');
}

export function asJson(diagnostics: readonly Diagnostic[]): string {
  return `${JSON.stringify({ diagnostics: diagnostics.map((each) => ({ ...each, path: undefined, fix: undefined })) }, null, 2)}\n`;
}

/**
 * GitHub's workflow commands, which annotate the lines of a pull request. Only ten errors and ten warnings
 * become annotations, and the log shows the rest by their message alone, so that names its place too.
 */
export function asAnnotations(diagnostics: readonly Diagnostic[]): string {
  const escaped = (text: string, signs: RegExp): string =>
    text.replace(signs, (sign) => encodeURIComponent(sign));
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, code } = diagnostic;
      const properties = `file=${escaped(file, /[%\r\n:,]/g)},line=${line},col=${column},title=${code}`;
      const message = [placeOf(diagnostic), ...linesOf(diagnostic)].join('\n');
      return `::${severity} ${properties}::${escaped(message, /[%\r\n]/g)}\n`;
    })
    .join('');
}

/** GitHub drops a step's whole summary if it is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const WORST_FIRST: Severity[] = ['error', 'warning', 'notice'];

/** Markdown for a job's summary. The diagnostics quote content, so they stand in a fence. */
export function asSummary(diagnostics: readonly Diagnostic[]): string {
  const heading = `## Findings: ${tally(diagnostics)}\n\n`;
  if (diagnostics.length === 0) return heading;
  let shown = WORST_FIRST.flatMap((worst) => diagnostics.filter(({ severity }) => severity === worst));
  while (bytesIn(fenced(asText(shown))) > SUMMARY_BYTES)
    shown = shown.slice(0, Math.floor(shown.length * 0.8));
  const rest = `\nThese are the first ${shown.length} of ${diagnostics.length}. The step's log has them all.\n`;
  return heading + fenced(asText(shown)) + (shown.length < diagnostics.length ? rest : '');
}

export function tally(diagnostics: readonly Diagnostic[]): string {
  const count = (severity: Severity): number =>
    diagnostics.filter((each) => each.severity === severity).length;
  return `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}`;
}
