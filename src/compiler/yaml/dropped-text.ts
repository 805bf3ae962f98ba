/** Valid YAML that drops or splits what its author typed. */
import { isNode, isScalar, type Pair, type YAMLSeq } from 'yaml';
import { QUOTE_HINT, errorIn, type TextDiagnostic } from '../content-file.ts';

const LONGEST_QUOTED = 60;
/** No field has a name of so many words. */
const SENTENCE = /^(\S+\s+){4}\S/;

function shortened(text: string): string {
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
}

/** A field within braces that lacks the space after its colon. To YAML, `cost:3` is a name with no value. */
export function unspacedField({
  key,
  value,
}: Pair): { name: string; value: string; typo: TextDiagnostic } | undefined {
  if (value !== null || !isScalar(key) || key.type !== 'PLAIN') return undefined;
  const [, name, rest] = /^([a-z][a-z_-]*):(?!\/\/)(.+)$/i.exec(key.source ?? '') ?? [];
  if (name === undefined || rest === undefined) return undefined;
  const message = `The colon in "${shortened(`${name}:${rest}`)}" needs a space behind it, or YAML drops the field.`;
  const offset = (key.range?.[0] ?? 0) + name.length + 1;
  const typo = errorIn(offset, 'text-dropped', message, `Write "${name}: ${shortened(rest)}".`);
  return { name, value: rest, typo: { ...typo, fix: { length: 0, text: ' ' } } };
}

/** Words that YAML takes for the name of an empty field, as it does all that follows a comma within braces. */
export function strayWords(
  text: string,
  { key, value }: Pair,
  isInBraces: boolean,
): TextDiagnostic | undefined {
  if (!isNode(key)) return undefined;
  const [start = 0, end = 0] = key.range ?? [];
  const typed = text.slice(start, end).replace(/\s+/g, ' ');
  const isEmpty = isScalar(value) && value.type === 'PLAIN' && !value.source;
  if (value !== null && !(isEmpty && SENTENCE.test(typed))) return undefined;
  const before = text.slice(0, start).trimEnd();
  const words = shortened(typed);
  if (isInBraces && before.endsWith(',')) {
    const message = `Within braces a comma ends the value, so "${words}" is left out.`;
    const hint =
      'If it is part of the text, put the whole text in quotation marks. If it is a field, write "name: value".';
    return errorIn(before.length - 1, 'text-dropped', message, hint);
  }
  const message = `YAML takes "${words}" for the name of an empty field, so it is left out.`;
  return errorIn(start, 'text-dropped', message, QUOTE_HINT);
}

/** Within brackets, the comma of "1,000" ends an item. */
export function splitNumbers(text: string, { flow, items }: YAMLSeq): TextDiagnostic[] {
  return (flow ? items : []).flatMap((item) => {
    const end = (isScalar(item) && item.type === 'PLAIN' && item.range?.[1]) || 0;
    if (!end || !/^\d,\d{3}(\D|$)/.test(text.slice(end - 1, end + 5))) return [];
    const message = 'Within brackets a comma ends the item, so this number is split in two.';
    const hint = 'Put the item in quotation marks. If they are two items, put a space after the comma.';
    return errorIn(end, 'text-cut-short', message, hint);
  });
}

/** Where a "#" starts a line that stands indented, like more of the text that ends at `end`. */
function hashBelow(text: string, end: number): number | undefined {
  const [found, indent = ''] = /^ *\n( +)#(?=[^\s#])/.exec(text.slice(end, end + 200)) ?? [];
  if (found === undefined) return undefined;
  const line = text.slice(text.lastIndexOf('\n', end - 1) + 1, end);
  const fieldIndent = /^[ -]*(?=[^:]*: )/.exec(line)?.[0].length;
  const goesOn = fieldIndent === undefined ? !/^ *- /.test(line) : indent.length > fieldIndent;
  return goesOn ? end + found.length - 1 : undefined;
}

function hashBeside(text: string, end: number, kept: string): number | undefined {
  const [, space = '', comment] = /^([ \t]*)#(.*)/.exec(text.slice(end, end + 200)) ?? [];
  if (comment === undefined) return undefined;
  const isMidSentence = kept.split(' ').length > 2 && !/[.!?]$/.test(kept);
  const isNumberSign = /\p{L}{2}$/u.test(kept) && /^ (\d+\s*$|of )/.test(comment);
  const isGlued = (/^\S+$/.test(kept) ? /^\d/ : /^\S/).test(comment);
  const isText = space.length > 1 ? /^\d/.test(comment) : isGlued || isMidSentence || isNumberSign;
  return isText ? end + space.length : undefined;
}

/** An error where a "#" seems to be part of a sentence. `end` is where YAML ends the text. */
export function cutShort(text: string, end: number, kept: string): TextDiagnostic | undefined {
  const offset = hashBeside(text, end, kept) ?? (kept ? hashBelow(text, end) : undefined);
  if (offset === undefined) return undefined;
  const message = 'YAML takes this "#" for the start of a comment, so the rest of the line is left out.';
  const hint = `${QUOTE_HINT} If it is a comment, put two spaces before it and one after.`;
  // Where a whole secret has become a comment, the players' copy is right as it is.
  const isSecret = /(^|\n)secret *: *$/i.test(text.slice(Math.max(0, offset - 20), offset));
  return { ...errorIn(offset, 'text-cut-short', message, hint), severity: isSecret ? 'warning' : 'error' };
}
