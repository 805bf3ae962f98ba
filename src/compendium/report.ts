import type { Diagnostic, Severity } from '../core/diagnostic.ts';
import { counted } from '../core/wording.ts';

export const REPORT_FORMATS = ['text', 'json', 'github'] as const;

export type Paint = (style: Severity | 'place', text: string) => string;

/** Content is quoted in findings: it must not move the cursor or start a line of its own. */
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

export function asText(diagnostics: readonly Diagnostic[], paint: Paint = (_style, text) => text): string {
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, code } = diagnostic;
      const place = `${printable(file).replaceAll('\n', ' ')}:${line}:${column}`;
      const head = `${paint('place', place)}  ${paint(severity, severity)}  ${code}`;
      return [head, ...linesOf(diagnostic).map((text) => `  ${text}`), ''].join('\n');
    })
    .join('\n');
}

export function asJson(diagnostics: readonly Diagnostic[]): string {
  return `${JSON.stringify({ diagnostics: diagnostics.map((each) => ({ ...each, mend: undefined })) }, null, 2)}\n`;
}

/** GitHub's workflow commands, which annotate the lines of a pull request. */
export function asAnnotations(diagnostics: readonly Diagnostic[]): string {
  const escaped = (text: string, signs: RegExp): string =>
    text.replace(signs, (sign) => encodeURIComponent(sign));
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, code } = diagnostic;
      const properties = `file=${escaped(file, /[%\r\n:,]/g)},line=${line},col=${column},title=${code}`;
      return `::${severity} ${properties}::${escaped(linesOf(diagnostic).join('\n'), /[%\r\n]/g)}\n`;
    })
    .join('');
}

export function tally(diagnostics: readonly Diagnostic[]): string {
  const count = (severity: Severity): number =>
    diagnostics.filter((each) => each.severity === severity).length;
  return `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}`;
}
