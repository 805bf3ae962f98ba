/** Finds what was meant to be secret among a file's fields, and is written so that it would not be. */
import { isPair, isScalar, Lexer, visit, type Document, type Node, type Scalar } from 'yaml';
import { slugify } from '../../model/text/fold.ts';
import { errorIn, type TextDiagnostic } from '../content-file.ts';
import { MISPLACED, asSearched, meansHiding, misplacedIn } from './signs.ts';

/** The reader drops an empty field, so no schema would see `hidden:` with nothing after it. */
function emptyField(key: Scalar, value: unknown): TextDiagnostic[] {
  const name = String(key.value);
  const isEmpty = value === null || (isScalar(value) && /^(~|null|)$/i.test(String(value.value).trim()));
  // In "secret: #1 suspect is…" the text is a comment, which players never get.
  const isComment = slugify(name) === 'secret' && Boolean((value as Node | null)?.comment);
  if (!isEmpty || isComment || !meansHiding(name, true)) return [];
  const hint =
    'Write "hidden: yes" to hide the page, or "secret:" and then its text. Otherwise remove the line.';
  return [errorIn(key.range?.[0] ?? 0, MISPLACED, `"${name}" is empty, so it hides nothing.`, hint)];
}

/** As in "doom.secret.yaml", "Doom (GM).yaml", or "_doom.yaml", which other site generators pass over. */
export function misplacedInName(path: string): TextDiagnostic[] {
  const marks = path.match(/(?<=[.([])[^./()[\]]{2,20}(?=[.)\]])/g) ?? [];
  const mark = /(^|\/)_/.test(path) ? '_' : marks.find((each) => meansHiding(each, true));
  if (!mark) return [];
  const message = `"${mark}" in the name of the file or its folder hides nothing, so players would read the file.`;
  return [errorIn(0, MISPLACED, message, 'Write "hidden: yes" in it, or rename it.')];
}

/**
 * A comment such as "# GM only", in a file with no secret for it to be about.
 * "# hidden: yes" is none: that is how a page is shown once its time has come.
 */
export function misplacedInComments(yaml: string, data: unknown): TextDiagnostic[] {
  if (!yaml.includes('#') || 'secret' in Object(data) || 'hidden' in Object(data)) return [];
  const comment = [...new Lexer().lex(yaml)].find((token) => /^#[^:]*$/.test(token) && meansHiding(token));
  if (!comment) return [];
  const message = `The comment "${comment}" hides nothing, so players would read the file.`;
  const hint = 'Write "hidden: yes" to hide the page. Otherwise remove the comment.';
  return [errorIn(yaml.indexOf(comment), MISPLACED, message, hint)];
}

/** Each value is searched as it was typed, since YAML joins the lines of a text. */
export function misplacedInYaml(yaml: string, document: Document): TextDiagnostic[] {
  // Within quotation marks "\n" ends a line. The stand-in is as long, so that offsets hold.
  const text = yaml.replace(/\\n/g, ' \n');
  const found: TextDiagnostic[] = [];
  visit(document, {
    Pair: (_place, { key, value }, parents) => {
      if (!isScalar(key)) return undefined;
      found.push(...emptyField(key, value));
      const isSecretField = parents.at(-1) === document.contents && slugify(String(key.value)) === 'secret';
      return isSecretField ? visit.SKIP : undefined;
    },
    Scalar: (place, { range }, parents) => {
      if (place === 'key') return;
      const [start = 0, end = 0] = range ?? [];
      // A chart's row may well have the other name "hidden", so only the page's own list counts.
      const field = parents.filter(isPair).length === 1 ? parents.find(isPair) : parents.at(-1);
      const searched = asSearched(text.slice(start, end), isPair(field) ? String(field.key) : '');
      for (const each of misplacedIn(searched, 'field')) found.push({ ...each, offset: start + each.offset });
    },
  });
  return found;
}
