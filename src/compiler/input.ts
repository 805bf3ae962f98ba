import type { z } from 'zod';
import type { Diagnostic, Place, FieldDiagnostic } from '../model/diagnostic.ts';
import type { Reference } from '../model/system.ts';
import {
  bareError,
  diagnosticAt,
  LIMITS,
  TOP,
  type BareDiagnostic,
  type ContentFile,
} from './content-file.ts';
import { textsIn, withTexts } from './field-path.ts';
import { withoutEscapes } from './secrets/signs.ts';
import { validate, type Validated } from './validate.ts';

/** Fields on their way through the compiler, with the diagnostics on them so far. `ParsedFile` adds their lines. */
export class Input {
  readonly file: ContentFile;
  /** The fields as typed; undefined where they cannot be read. */
  data: unknown;
  readonly diagnostics: Diagnostic[] = [];
  /** The typed links of a file that is read before the pages that they may lead to. */
  readonly references: Reference[] = [];
  /** The full ids that it links to. */
  readonly links = new Set<string>();

  constructor(file: ContentFile, data?: unknown) {
    this.file = file;
    this.data = data;
  }

  /** Whether there are so many diagnostics that looking for more is no use. */
  get isFull(): boolean {
    return this.diagnostics.length > LIMITS.diagnostics;
  }

  reportAt(place: Place, diagnostic: BareDiagnostic): void {
    if (this.isFull) return;
    const message = `The file has more than ${LIMITS.diagnostics} errors and warnings. The rest are left out.`;
    const isLast = this.diagnostics.length === LIMITS.diagnostics;
    this.diagnostics.push(
      diagnosticAt(this.file, place, isLast ? bareError('too-many', message) : diagnostic),
    );
  }

  report(diagnostic: FieldDiagnostic): void {
    this.reportAt(TOP, diagnostic);
  }

  /** A crash in one file's check is a diagnostic on that file, and the others are still checked. */
  guard<T>(check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.reportAt(TOP, bareError('not-checked', `The file could not be checked: ${reason}`));
      return undefined;
    }
  }

  validate<T>(schema: z.ZodType<T>): Validated<T> {
    const hasEscapes = textsIn(this.data, '\\').length > 0;
    return validate(schema, hasEscapes ? withTexts(this.data, [], withoutEscapes) : this.data);
  }

  /** The data in its clean form, with every error reported. */
  readAs<T>(schema: z.ZodType<T>): T | undefined {
    if (this.data === undefined) return undefined;
    const { value, diagnostics } = this.validate(schema);
    for (const diagnostic of diagnostics) this.report(diagnostic);
    return value;
  }
}
