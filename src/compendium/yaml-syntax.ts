import { Composer, Lexer, Parser, isScalar, type Document, type YAMLError } from 'yaml';
import { fault, type Finding } from './content-file.ts';
import { LIMITS } from './limits.ts';

/** A fault that stops a YAML file from being read, and where in the text it lies. */
export class YamlFault extends Error {
  readonly offset: number;
  readonly finding: Finding;

  constructor(offset: number, code: string, message: string, hint?: string) {
    super(message);
    this.offset = offset;
    this.finding = fault(code, message, hint);
  }
}

export function tooDeep(offset: number): YamlFault {
  return new YamlFault(offset, 'too-deep', `The file nests more than ${LIMITS.nesting} levels deep.`);
}

export const QUOTE_HINT =
  'If a text holds ": " or starts with a quotation mark, a bracket or another sign, write ">-" after ' +
  "the field's name and put the text, indented, on the next line.";

function hintFor({ code }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces, not tabs.';
  return `Write each field as "name: value" and line fields up at the left. ${QUOTE_HINT}`;
}

function isBlank({ contents }: Document.Parsed): boolean {
  return contents === null || (isScalar(contents) && !contents.source);
}

/** Parses token by token, so that a file nested past the limit is refused before it is read to the end. */
export function parseYaml(text: string, schema: 'failsafe' | 'core'): Document.Parsed {
  const parser = new Parser();
  const tokens = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(parser.offset);
  }
  tokens.push(...parser.end());

  const documents = [...new Composer({ schema, uniqueKeys: false }).compose(tokens, true, text.length)];
  const [error] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (error)
    throw new YamlFault(
      error.pos[0],
      'broken-yaml',
      `This is not valid YAML: ${error.message}.`,
      hintFor(error),
    );

  const [first, second] = documents.filter((document) => !isBlank(document));
  if (!first) throw new YamlFault(0, 'empty-file', 'The file holds no fields.', 'Fill it in, or delete it.');
  if (second) {
    const message = 'A second entry starts here, after "---".';
    throw new YamlFault(second.range[0], 'broken-yaml', message, 'Give each entry a file of its own.');
  }
  return first;
}
