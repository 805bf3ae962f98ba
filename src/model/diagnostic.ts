export type Severity = 'error' | 'warning' | 'notice';

/** The way to a value in a file's data: `['powers', 2, 'cost']`. */
export type FieldPath = (string | number)[];

/** Something wrong with one entry, before it is tied to a line of a file. */
export interface Problem {
  severity: Severity;
  /** Stable and kebab-case: `difficulty-mismatch`. */
  code: string;
  /** The field at fault. Where the file lacks it, the finding points at the nearest thing that is there. */
  path: FieldPath;
  /** Whole sentences for a player who has never programmed. */
  message: string;
  expected?: number | string;
  actual?: number | string;
  /** How to fix it. */
  hint?: string;
  /** What to write in its place, where there is only one right answer. */
  replacement?: string;
  /** On an error that format 1 let pass. There it is a warning. */
  wasAllowed?: boolean;
  /** With `wasAllowed`: what the value is taken for where it is let pass, as in "30 inches". */
  readAs?: string;
  /**
   * The entry's figures may differ from those that it had under format 1, where a typed figure that no longer
   * matches is then no error. A warning with this mark is for format 1 alone.
   */
  movesFigure?: boolean;
}

/** A problem that a tool can show with a link to the rule, and to any ruling, that it rests on. */
export interface CitedProblem extends Problem {
  rule: string;
  ruling?: string;
}

export interface Place {
  line: number;
  column: number;
}

/** A finding. `spellcraft check --format json` prints all of it but `path` and `mend`. */
export interface Diagnostic extends Omit<Problem, 'path' | 'replacement'>, Place {
  file: string;
  /** The field at fault, where the finding is about one. */
  path?: FieldPath;
  /** For `check --fix`: how many characters to replace at this place, and with what. */
  mend?: { length: number; text: string };
}

export function errorAt(path: FieldPath, code: string, message: string, hint?: string): Problem {
  return { severity: 'error', code, path, message, hint };
}

export function hasErrors(findings: readonly { severity: Severity }[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
