import type { Origin } from '../model/compendium.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';

/** The version of the content format that is read and written. Older ones go through `migrations/`. */
export const FORMAT_VERSION = 3;

/** That of a folder which does not say. */
export const FIRST_FORMAT = 1;

/** What one content file may hold. Anything past these is refused before it is read further. */
export const LIMITS = {
  fileBytes: 1_000_000,
  pictureBytes: 10_000_000,
  picturePixels: 100_000_000,
  nesting: 20,
  /** Values in a YAML file once its aliases are expanded. */
  values: 10_000,
  /** A YAML file's keys, values, punctuation, comments and line ends, each counted once. */
  tokens: 100_000,
  aliases: 100,
  /** Opening and closing tags in an MDX body. */
  tags: 1_000,
  /** The size of a declared system. `steps` is for each figure, and `rows` for each chart. */
  kinds: 20,
  fields: 50,
  figures: 20,
  steps: 50,
  rows: 500,
  slugLength: 100,
  /** A slug is a folder's name in the built site, and disks take no longer one. */
  slugBytes: 255,
  /** Diagnostics on one file. One more says that the rest are left out. */
  diagnostics: 50,
} as const;

/** A file of a content folder, as text. */
export interface ContentFile extends Origin {
  /** Left out where the file could not be read, which its reader has reported. */
  text?: string;
  /** In a table's folder, it states a declared system's own rules, and is no change to a book's. */
  declares?: boolean;
  /** The fields that are dropped as it is parsed, since players may not have them. */
  omitted?: string[];
}

/** A diagnostic that has no file or line yet. */
export type BareDiagnostic = Omit<Diagnostic, 'file' | keyof Place>;

/** One that lies at an offset in a text. */
export type TextDiagnostic = BareDiagnostic & { offset: number };

export const TOP: Place = { line: 1, column: 1 };

export const QUOTE_HINT =
  'Write ">-" after the colon, and put the text, indented, on the next line. There it may hold any sign.';

export const TOO_LARGE = bareError('too-large', 'The file is larger than the limit of 1 MB.');

export function diagnosticAt(
  { file }: Pick<Origin, 'file'>,
  place: Place,
  diagnostic: BareDiagnostic,
): Diagnostic {
  const { severity, code, message, expected, actual, hint, fix, path } = diagnostic;
  const { line, column } = place;
  return { severity, code, file, line, column, message, expected, actual, hint, fix, ...(path && { path }) };
}

export function bareError(code: string, message: string, hint?: string): BareDiagnostic {
  return { severity: 'error', code, message, hint };
}

export function errorIn(offset: number, code: string, message: string, hint?: string): TextDiagnostic {
  return { ...bareError(code, message, hint), offset };
}

export function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Text keeps its byte-order mark until it is parsed, so that a command which rewrites a file can put it back. */
export function splitByteOrderMark(text: string): [mark: string, rest: string] {
  return text.startsWith('\ufeff') ? ['\ufeff', text.slice(1)] : ['', text];
}

export function placeAt(text: string, offset: number): Place {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') };
}
