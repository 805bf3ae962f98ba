import type { z } from 'zod';
import type { Diagnostic, Place, Problem } from '../model/diagnostic.ts';
import { FORMAT_VERSION, inFormat } from '../model/format.ts';
import { TOP, diagnosticAt, fault, type ContentFile, type Finding } from './content-file.ts';
import { LIMITS } from './limits.ts';
import { validate, type Validated } from './validate.ts';

/** Fields on their way through the compiler, with the findings on them so far. `ParsedFile` adds their lines. */
export class Input {
  readonly file: ContentFile;
  readonly format: number;
  /** The fields as typed; undefined where they cannot be read. */
  data: unknown;
  readonly diagnostics: Diagnostic[] = [];
  /** The full ids that it links to. */
  readonly links = new Set<string>();
  /** Whether a finding has said that its figures may differ from those under format 1. */
  movesFigure = false;

  constructor(file: ContentFile, data?: unknown) {
    this.file = file;
    this.format = file.format ?? FORMAT_VERSION;
    this.data = data;
  }

  /** Whether there are so many findings that looking for more is no use. */
  get isFull(): boolean {
    return this.diagnostics.length > LIMITS.findings;
  }

  reportAt(place: Place, found: Finding): void {
    if (found.movesFigure) this.movesFigure = true;
    const finding = inFormat(found, this.format);
    if (!finding || this.isFull) return;
    // Warnings that format 1 never gave must not add up to the error of too many findings.
    const isNew = finding.severity !== 'error' && (finding.wasAllowed ?? finding.movesFigure);
    if (isNew && this.diagnostics.length >= LIMITS.findings / 2) return;
    const message = `The file has more than ${LIMITS.findings} findings. The rest are left out.`;
    const isLast = this.diagnostics.length === LIMITS.findings;
    this.diagnostics.push(diagnosticAt(this.file, place, isLast ? fault('too-many', message) : finding));
  }

  report(problem: Problem): void {
    this.reportAt(TOP, problem);
  }

  /** A crash in one file's check is a finding on that file, and the others are still checked. */
  guard<T>(check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.reportAt(TOP, fault('not-checked', `The file could not be checked: ${reason}`));
      return undefined;
    }
  }

  validate<T>(schema: z.ZodType<T>): Validated<T> {
    return validate(schema, this.data);
  }

  /** The data in its clean form, with every fault reported. */
  readAs<T>(schema: z.ZodType<T>): T | undefined {
    if (this.data === undefined) return undefined;
    const { value, problems } = this.validate(schema);
    for (const problem of problems) this.report(problem);
    return value;
  }
}
