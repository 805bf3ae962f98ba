import type { Origin } from '../core/compendium.ts';
import type { Diagnostic, Place, Problem } from '../core/diagnostic.ts';

/** A file of a content folder, as text. */
export interface ContentFile extends Origin {
  /** Left out where the file could not be read, which its reader has reported. */
  text?: string;
}

export type Finding = Omit<Problem, 'path'>;

export const TOP: Place = { line: 1, column: 1 };

export function diagnosticAt({ file }: Pick<Origin, 'file'>, place: Place, finding: Finding): Diagnostic {
  const { severity, code, message, expected, actual, hint } = finding;
  return { severity, code, file, line: place.line, column: place.column, message, expected, actual, hint };
}

export function fault(code: string, message: string, hint?: string): Finding {
  return { severity: 'error', code, message, hint };
}

export function placeAt(text: string, offset: number): Place {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') };
}
