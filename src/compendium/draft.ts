import type { z } from 'zod';
import type { Diagnostic, Place, Problem } from '../core/diagnostic.ts';
import { TOP, diagnosticAt, fault, placeAt, type ContentFile, type Finding } from './content-file.ts';
import { scanMdx, type Scan } from './mdx-scan.ts';
import { validate } from './schema-problems.ts';
import { locatorFor, readYaml, type Locator, type Reading } from './yaml-data.ts';
import { YamlFault } from './yaml-syntax.ts';

// The opening line stays with the YAML, to which it is a document marker, so that positions hold.
const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^]*?\n)??)---[ \t]*(?:\n|$)/;

/** One file on its way through the checks. It gathers the findings on itself. */
export class Draft {
  readonly file: ContentFile;
  /** The YAML or the front matter; undefined where that cannot be read. */
  readonly data: unknown;
  readonly scan: Scan | undefined;
  readonly diagnostics: Diagnostic[] = [];
  readonly #locate: Locator;

  constructor(file: ContentFile, isMdx: boolean = false, reading: Reading = 'forgiving') {
    this.file = file;
    const text = (file.text ?? '').replace(/\r\n?/g, '\n');
    const frontMatter = isMdx ? FRONT_MATTER.exec(text) : null;
    const yaml = frontMatter?.[1] ?? text;
    this.#locate = locatorFor(yaml, reading);
    if (file.text === undefined) return;
    if (isMdx && !frontMatter && text.trim()) {
      const hint = 'Put the fields first, between two lines of "---".';
      this.reportAt(TOP, fault('no-front-matter', 'An MDX file starts with its fields.', hint));
      return;
    }
    try {
      this.data = readYaml(yaml, reading);
    } catch (error) {
      if (!(error instanceof YamlFault)) throw error;
      this.reportAt(placeAt(yaml, error.offset), error.finding);
    }
    if (!frontMatter) return;
    const bodyStart = frontMatter[0].length;
    const { line } = placeAt(text, bodyStart);
    this.scan = scanMdx(text.slice(bodyStart), line, (place, finding) => this.reportAt(place, finding));
  }

  reportAt(place: Place, finding: Finding): void {
    this.diagnostics.push(diagnosticAt(this.file, place, finding));
  }

  report(problem: Problem): void {
    this.reportAt(this.#locate(problem.path, problem.code === 'unknown-field' ? 'key' : 'value'), problem);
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

  /** The data in its clean form, with every fault reported. */
  readAs<T>(schema: z.ZodType<T>): T | undefined {
    if (this.data === undefined) return undefined;
    const { value, problems } = validate(schema, this.data);
    for (const problem of problems) this.report(problem);
    return value;
  }
}
