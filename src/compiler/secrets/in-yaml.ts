/** Finds what was meant to be secret among a file's fields, and is written so that it would not be. */
import { isPair, isScalar, visit, type Document, type Node, type Scalar } from 'yaml';
import { slugify } from '../../model/text/fold.ts';
import { bareError } from '../content-file.ts';
import type { Typo } from '../yaml/typos.ts';
import { MISPLACED, asHeading, meansHiding, misplacedIn } from './signs.ts';

/** The reader drops an empty field, so no schema would see `hidden:` with nothing after it. */
function emptyField(key: Scalar, value: unknown): Typo[] {
  const name = String(key.value);
  const isEmpty = value === null || (isScalar(value) && /^(~|null|)$/i.test(String(value.value).trim()));
  // In "secret: #1 suspect is…" the text is a comment, which players never get.
  const isComment = slugify(name) === 'secret' && Boolean((value as Node | null)?.comment);
  if (!isEmpty || isComment || !meansHiding(name, true)) return [];
  const hint =
    'Write "hidden: yes" to hide the page, or "secret:" and then its text. Otherwise remove the line.';
  return [
    {
      offset: key.range?.[0] ?? 0,
      diagnostic: bareError(MISPLACED, `"${name}" is empty, so it hides nothing.`, hint),
    },
  ];
}

/** As in "doom.secret.yaml" or "Doom (GM).yaml". */
export function misplacedInName(path: string): Typo[] {
  const [, mark] = /[.(] ?([^./()]{2,20})\)?\.\w+$/.exec(path) ?? [];
  if (!mark || !meansHiding(mark, true)) return [];
  const message = `"${mark}" in the file's name hides nothing, so players would read the file.`;
  return [
    { offset: 0, diagnostic: bareError(MISPLACED, message, 'Write "hidden: yes" in it, or rename it.') },
  ];
}

/** Each value is searched as it was typed, since YAML joins the lines of a text. */
export function misplacedInYaml(yaml: string, document: Document): Typo[] {
  // Within quotation marks "\n" ends a line. The stand-in is as long, so that offsets hold.
  const text = yaml.replace(/\\n/g, ' \n');
  const found: Typo[] = [];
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
      const [typed, field] = [text.slice(start, end), parents.at(-1)];
      const isTitle = isPair(field) && /^(title|part|note)$/i.test(String(field.key));
      for (const { offset, diagnostic } of misplacedIn(isTitle ? asHeading(typed) : typed, 'field'))
        found.push({ offset: start + offset, diagnostic });
    },
  });
  return found;
}
