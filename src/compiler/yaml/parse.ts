import { Composer, Lexer, Parser, isScalar, stringify, type CST, type Document, type YAMLError } from 'yaml';
import { ReadError } from '../../model/fields/read-error.ts';
import { LIMITS, QUOTE_HINT, errorIn, type TextDiagnostic } from '../content-file.ts';

/** An error that stops a YAML file from being read, and where in the text it lies. */
export class YamlError extends ReadError {
  readonly diagnostic: TextDiagnostic;

  constructor(diagnostic: TextDiagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

export function yamlErrorAt(offset: number, code: string, message: string, hint?: string): YamlError {
  return new YamlError(errorIn(offset, code, message, hint));
}

export function tooDeep(offset: number): YamlError {
  return yamlErrorAt(offset, 'too-deep', `The file nests more than ${LIMITS.nesting} levels deep.`);
}

const FIELD_LINE = /^( *(?:- +)?)([\p{L}\p{N}][\p{L}\p{N} ()_-]{0,60}):([ \t]*)(.*)$/u;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

function causeIn(value: string): string | undefined {
  const sign = value.charAt(0);
  if (/^\[[^\]]*\]\(/.test(value)) return 'starts with a link, which YAML takes for a list';
  if (/["']/.test(sign)) return 'starts with a quotation mark, so YAML expects it to end at the next one';
  if (/^([[\]{},&*!%@`]|[-?:] |[|>].*\p{L})/u.test(value)) {
    return `starts with "${sign}", which has a meaning of its own in YAML`;
  }
  return /:(\s|$)/.test(value) ? 'holds a colon, which YAML takes for the start of another field' : undefined;
}

/** Why the line that holds `offset` is not YAML, in a player's words, where the cause is a common one. */
function typoAt(text: string, offset: number): TextDiagnostic | undefined {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  const [line = '', next = ''] = text.slice(start).split('\n', 2);
  const [, indent = '', name, gap = '', rest = ''] = FIELD_LINE.exec(line) ?? [];
  const typo = (column: number, reason: string, hint: string): TextDiagnostic =>
    errorIn(start + column, 'broken-yaml', `This line is not valid YAML: ${reason}.`, hint);

  if (line.startsWith('```'))
    return typo(0, 'it is the fence of a Markdown code block', 'Remove both fences.');
  if (name === undefined) {
    if (!/^\p{L}/u.test(line)) return undefined;
    const hint = 'If it goes on from the line above, indent it by two spaces. Otherwise write "name: value".';
    return typo(0, 'it does not start with the name of a field', hint);
  }
  const column = line.length - rest.length;
  const value = rest.trimEnd();
  if (value && !gap) {
    const unspaced = typo(column, `the colon after "${name}" needs a space behind it`, `Write "${name}: …".`);
    return { ...unspaced, fix: { length: 0, text: ' ' } };
  }
  const opener = value.charAt(0);
  const closer = CLOSERS[opener];
  if (closer && !value.includes(closer, 1))
    return typo(
      column,
      `the ${opener} after "${name}" is never closed`,
      `Add the ${closer} that closes it, or remove it.`,
    );
  const cause = causeIn(value);
  if (!cause) return undefined;
  // With a comment or a second line it is unclear where the text ends, and with a list, that it is text.
  const isUnclear = / #|^[[{].*[\]}]$/.test(value) || next.search(/\S/) > indent.length;
  const quoted = stringify(value, { defaultStringType: 'QUOTE_SINGLE', lineWidth: 0 }).trimEnd();
  const fix = isUnclear ? undefined : { length: value.length, text: quoted };
  return { ...typo(column, `the text of "${name}" ${cause}`, QUOTE_HINT), fix };
}

export function brokenAt(text: string, offset: number, reason: string): YamlError {
  const hint = 'Write each field as "name: value", and line the fields up at the left.';
  const message = `This is not valid YAML: ${reason}.`;
  return new YamlError(typoAt(text, offset) ?? errorIn(offset, 'broken-yaml', message, hint));
}

function yamlErrorOf({ code, message, pos: [offset] }: YAMLError, text: string): YamlError {
  // In a text of several lines, the parser sees a tab only as too little indentation.
  const isTabbed = /^ *\t/.test(text.slice(text.lastIndexOf('\n', offset - 1) + 1));
  if (code === 'TAB_AS_INDENT' || (code === 'BAD_INDENT' && isTabbed)) {
    return yamlErrorAt(offset, 'broken-yaml', 'YAML does not allow a tab here.', 'Indent with spaces.');
  }
  // The parser notices an open quote or bracket only where the text or list ought to have ended.
  const opener = /^Missing closing (.)|must .*end with a (.)/.exec(message);
  const opened = opener
    ? text.lastIndexOf(`: ${opener[1] ?? (opener[2] === ']' ? '[' : '{')}`, offset - 1)
    : -1;
  return brokenAt(text, opened < 0 ? offset : opened, message);
}

function isBlank({ contents }: Document.Parsed): boolean {
  return contents === null || (isScalar(contents) && !contents.source);
}

const TOO_MANY_TOKENS = 'The file holds too many fields, items and lines to read.';

/** Goes token by token, so that a file past a limit is refused before it is read to the end. */
function tokensOf(text: string): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(parser.offset);
    if (++count > LIMITS.tokens) throw yamlErrorAt(parser.offset, 'too-large', TOO_MANY_TOKENS);
    if (tokens.at(-1)?.type === 'error') break;
  }
  return [...tokens, ...parser.end()];
}

export function parseYaml(text: string): Document.Parsed {
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose(tokensOf(text), true, text.length)];
  const [error] = documents
    .flatMap(({ errors, warnings }) => [...errors, ...warnings])
    .sort((one, other) => one.pos[0] - other.pos[0]);
  if (error) throw yamlErrorOf(error, text);

  const [first, second] = documents.filter((document) => !isBlank(document));
  if (!first) throw yamlErrorAt(0, 'empty-file', 'The file holds no fields.', 'Fill it in, or delete it.');
  if (second) {
    const message = 'A second entry starts here, after "---".';
    throw yamlErrorAt(second.range[0], 'broken-yaml', message, 'Give each entry a file of its own.');
  }
  return first;
}
