import type { Document } from 'yaml';
import type { z } from 'zod';
import type { FieldDiagnostic, Place } from '../model/diagnostic.ts';
import { attempt } from '../model/fields/read-error.ts';
import { TOP, bareError, placeAt, splitByteOrderMark, type ContentFile } from './content-file.ts';
import { without } from './field-path.ts';
import { Input } from './input.ts';
import { remembered } from './remembered.ts';
import { misplacedInComments, misplacedInName, misplacedInYaml } from './secrets/in-yaml.ts';
import { isHidden } from './secrets/signs.ts';
import type { Validated } from './validate.ts';
import { YamlError, parseYaml } from './yaml/parse.ts';
import { locate, readYaml, type Dialect } from './yaml/read.ts';

// The opening line stays with the YAML, to which it is a document marker, so that positions hold.
const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^]*?\n)??)---[ \t]*(?:\n|$)/;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
const MOST_TYPOS = 8;

/** A YAML file, or an MDX file's front matter, whose diagnostics are given their lines. */
export class ParsedFile extends Input {
  /** What follows the front matter, unchecked. */
  readonly body: string | undefined;
  #linesAboveBody = 0;
  readonly #dialect: Dialect;
  #yaml: string;
  /** Parsed again for the first diagnostic: few files have any, and documents are large to keep. */
  #document: Document | undefined;

  constructor(file: ContentFile, dialect: Dialect = {}, isMdx: boolean = false) {
    super(file);
    this.#dialect = dialect;
    const text = splitByteOrderMark(file.text ?? '')[1].replace(/\r\n?/g, '\n');
    const frontMatter = isMdx ? FRONT_MATTER.exec(text) : null;
    const yaml = frontMatter?.[1] ?? text;
    this.#yaml = yaml.replace(NO_BREAK_SPACE, ' ');
    if (file.text === undefined) return;
    if (isMdx && !frontMatter && text.trim()) {
      const hint = 'Put the fields first, between two lines of "---".';
      this.reportAt(TOP, bareError('no-front-matter', 'An MDX file starts with its fields.', hint));
      return;
    }
    this.data = this.guard(() => this.#readData());
    for (const field of file.omitted ?? []) this.data = without(this.data, [field]);
    if (!frontMatter) return;
    this.body = text.slice(frontMatter[0].length);
    this.#linesAboveBody = frontMatter[0].split('\n').length - 1;
  }

  /** A place in the body, as a place in the file. */
  fromBody({ line, column }: Place): Place {
    return { line: this.#linesAboveBody + line, column };
  }

  #read(): ReturnType<typeof readYaml> {
    const [{ layer, path }, yaml, dialect] = [this.file, this.#yaml, this.#dialect];
    return remembered(`yaml ${layer} ${path} ${JSON.stringify(dialect)}`, [yaml], () => {
      const document = parseYaml(yaml);
      const { data, typos } = readYaml(yaml, dialect, document);
      const misplaced = isHidden(data)
        ? []
        : [...misplacedInName(path), ...misplacedInComments(yaml, data), ...misplacedInYaml(yaml, document)];
      return { data: data ?? {}, typos: [...typos.slice(0, MOST_TYPOS), ...misplaced.slice(0, MOST_TYPOS)] };
    });
  }

  /** A typo with only one fix is reported and then read as fixed, so that it hides no other diagnostic. */
  #readData(): unknown {
    try {
      const { data, typos } = this.#read();
      for (const typo of typos) this.reportAt(placeAt(this.#yaml, typo.offset), typo);
      return data;
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const { diagnostic } = error;
      const { offset } = diagnostic;
      if (diagnostic.code === 'empty-file' && this.#dialect.mayBeEmpty) return undefined;
      const place = placeAt(this.#yaml, offset);
      // The fix did not help, so it was none.
      const tried = this.diagnostics.find((each) => each.line === place.line && each.fix?.length);
      if (tried) {
        tried.fix = undefined;
        return undefined;
      }
      this.reportAt(place, diagnostic);
      if (!diagnostic.fix || this.diagnostics.length >= MOST_TYPOS) return undefined;
      const { length, text } = diagnostic.fix;
      this.#yaml = this.#yaml.slice(0, offset) + text + this.#yaml.slice(offset + length);
      return this.#readData();
    }
  }

  override validate<T>(schema: z.ZodType<T>): Validated<T> {
    const { layer, path } = this.file;
    return remembered(`fields ${layer} ${path}`, [schema, this.data], () => super.validate(schema));
  }

  override report({ replacement, ...diagnostic }: FieldDiagnostic): void {
    const { path } = diagnostic;
    if (this.isFull) return;
    this.#document ??= attempt(() => parseYaml(this.#yaml));
    // A file that cannot be parsed may have a wrong name too.
    if (!this.#document) return this.reportAt(TOP, diagnostic);
    const isOnKey =
      diagnostic.code === 'unknown-field' || (this.#dialect.freeKeys && diagnostic.actual === path.at(-1));
    const part = isOnKey ? 'key' : 'value';
    const { offset, length } = locate(this.#document, path, part, this.#dialect);
    const fix = replacement !== undefined && length ? { length, text: replacement } : undefined;
    this.reportAt(placeAt(this.#yaml, offset), { ...diagnostic, fix });
  }
}
