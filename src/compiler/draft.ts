import type { Document } from 'yaml';
import type { z } from 'zod';
import { hasErrors, type Diagnostic, type Place, type Problem } from '../model/diagnostic.ts';
import { FORMAT_VERSION, inFormat } from '../model/format.ts';
import { TOP, diagnosticAt, fault, placeAt, type ContentFile, type Finding } from './content-file.ts';
import { LIMITS } from './limits.ts';
import { scanMdx, type Scan } from './mdx/scan.ts';
import { validate, type Validated } from './schema-problems.ts';
import { YamlFault, parseYaml } from './yaml/parse.ts';
import { locate, readYaml, type Dialect } from './yaml/read.ts';

// The opening line stays with the YAML, to which it is a document marker, so that positions hold.
const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^]*?\n)??)---[ \t]*(?:\n|$)/;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
const MOST_SLIPS = 8;

/** One file on its way through the checks. It gathers the findings on itself. */
export class Draft {
  readonly file: ContentFile;
  /** The YAML or the front matter; undefined where that cannot be read. */
  readonly data: unknown;
  readonly scan: Scan | undefined;
  readonly diagnostics: Diagnostic[] = [];
  readonly format: number;
  /** Whether a finding has said that the file's figures may differ from those under format 1. */
  movesFigure = false;
  readonly #dialect: Dialect;
  #yaml: string;
  /** Parsed again for the first finding: few files have any, and documents are large to keep. */
  #document: Document | undefined;

  constructor(file: ContentFile, isMdx: boolean = false, dialect: Dialect = {}) {
    this.file = file;
    this.format = file.format ?? FORMAT_VERSION;
    this.#dialect = dialect;
    const text = (file.text ?? '').replace(/\r\n?/g, '\n');
    const frontMatter = isMdx ? FRONT_MATTER.exec(text) : null;
    const yaml = frontMatter?.[1] ?? text;
    this.#yaml = dialect.exact ? yaml : yaml.replace(NO_BREAK_SPACE, ' ');
    if (file.text === undefined) return;
    if (isMdx && !frontMatter && text.trim()) {
      const hint = 'Put the fields first, between two lines of "---".';
      this.reportAt(TOP, fault('no-front-matter', 'An MDX file starts with its fields.', hint));
      return;
    }
    this.data = this.guard(() => this.#readData());
    if (!frontMatter) return;
    const bodyStart = frontMatter[0].length;
    const { line } = placeAt(text, bodyStart);
    const report = (place: Place, finding: Finding): void => this.reportAt(place, finding);
    this.scan = this.guard(() => scanMdx(text.slice(bodyStart), line, report));
  }

  /** A slip with only one mend is reported and then read as mended, so that it hides no other finding. */
  #readData(): unknown {
    try {
      const { data, warnings } = readYaml(this.#yaml, this.#dialect);
      const gravestFirst = warnings.sort(
        (one, other) => Number(hasErrors([other.finding])) - Number(hasErrors([one.finding])),
      );
      for (const { offset, finding } of gravestFirst.slice(0, MOST_SLIPS)) {
        this.reportAt(placeAt(this.#yaml, offset), finding);
      }
      return data ?? {};
    } catch (error) {
      if (!(error instanceof YamlFault)) throw error;
      const { offset, finding } = error;
      const place = placeAt(this.#yaml, offset);
      // The mend did not help, so it was none.
      const tried = this.diagnostics.find((each) => each.line === place.line && each.mend?.length);
      if (tried) {
        tried.mend = undefined;
        return undefined;
      }
      this.reportAt(place, finding);
      if (!finding.mend || this.diagnostics.length >= MOST_SLIPS) return undefined;
      const { length, text } = finding.mend;
      this.#yaml = this.#yaml.slice(0, offset) + text + this.#yaml.slice(offset + length);
      return this.#readData();
    }
  }

  /** Whether the file has so many findings that looking for more is no use. */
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

  report({ path, replacement, ...finding }: Problem): void {
    if (this.isFull) return;
    this.#document ??= parseYaml(this.#yaml, 'failsafe');
    const isOnKey =
      finding.code === 'unknown-field' || (this.#dialect.freeKeys && finding.actual === path.at(-1));
    const part = isOnKey ? 'key' : 'value';
    const { offset, length } = locate(this.#document, path, part, this.#dialect);
    const mend = replacement !== undefined && length ? { length, text: replacement } : undefined;
    this.reportAt(placeAt(this.#yaml, offset), { ...finding, mend });
  }

  /** Runs a check. One that fails outright becomes a finding, and so hides none on other files. */
  guard<T>(check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.reportAt(TOP, fault('not-checked', `The file could not be checked: ${reason}`));
      return undefined;
    }
  }

  /** A field such as `cost:3` is read as meant, unless that makes an error of a file that passed without it. */
  validate<T>(schema: z.ZodType<T>): Validated<T> {
    const result = validate(schema, this.data);
    const isDoubtful = this.diagnostics.some(({ code }) => code === 'text-dropped');
    if (!isDoubtful || !hasErrors(result.problems)) return result;
    for (const each of this.diagnostics) if (each.code === 'text-dropped') each.mend = undefined;
    return validate(schema, readYaml(this.#yaml, { ...this.#dialect, dropsUnspaced: true }).data);
  }

  /** The data in its clean form, with every fault reported. */
  readAs<T>(schema: z.ZodType<T>): T | undefined {
    if (this.data === undefined) return undefined;
    const { value, problems } = this.validate(schema);
    for (const problem of problems) this.report(problem);
    return value;
  }
}
