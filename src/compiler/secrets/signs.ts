/** What looks like an attempt to hide a text, in our own markup gone wrong or in that of other programs. */
import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { saysNone } from '../../model/fields/fields.ts';
import { errorIn, type TextDiagnostic } from '../content-file.ts';

export const MISPLACED = 'misplaced-secret';

interface Sign {
  offset: number;
  typed: string;
  /** A backslash before it says that it is meant to be printed. */
  isEscaped: boolean;
}

const SECRET_WORDS = ['secret', 'hidden', 'spoiler', 'redacted', 'confidential'];
/** Ordinary words too, which need brackets or another word to mean hiding: "[gm]", "GM only". */
const WEAK_WORD = /^(gm|dm|gamemaster)s?$|^(hide|private|draft|comment)$/;
const FILLER = /^(notes?|info|only|for|to|top|is|s|eyes|start|begin|end|section|text|alert|warning|ad)$/;
const NOT_FOR_PLAYERS =
  /^(not for|no|(hidden|hide|secret|keep) from|(do not|don t) (show|tell)( to)?) players\b|^players \w+ (not|t) (know|see|read)|^notes? to self$|^behind (the )?(gm (s )?)?screen$/;

function isSecretWord(word: string): boolean {
  const sorted = (letters: string): string => [...letters].sort().join('');
  const isSlipFor = (known: string): boolean => {
    const gap = word[0] === known[0] && Math.abs(word.length - known.length) < 2 ? distance(word, known) : 9;
    // Two letters that have changed places count as two.
    return gap < 2 || (gap === 2 && sorted(word) === sorted(known));
  };
  return word !== 'spoiled' && SECRET_WORDS.some(isSlipFor);
}

function plainWords(text: string): string {
  return text
    .replace(/(?<=[a-z]{2})(?=[A-Z][a-z]{3})/g, ' ')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .replace(/\b(game master|dungeon master|storyteller|[gd]m(?=only|note|secret))/g, 'gm ')
    .trim();
}

/** Whether a few words say "hide this", in any letter case and despite a slip of the keys. */
export function meansHiding(phrase: string, isMarkup: boolean = false): boolean {
  const plain = plainWords(phrase).replace(/(?<=\b(for|to|from|tell|show)) the\b/, '');
  if (NOT_FOR_PLAYERS.test(plain)) return true;
  const words = plain.split(/ +/);
  const rest = words.filter((word) => !FILLER.test(word));
  if (rest.length === 0 || !rest.every((word) => WEAK_WORD.test(word) || isSecretWord(word))) return false;
  return isMarkup || words.length > 1 || rest.some(isSecretWord);
}

/** Between them, these two find a word of every sign in `WORDED_FORMS`. */
const WEAK_SIGN =
  /(?<![a-z])[gd]m|master|storyteller|screen|players|party|pcs|to self|eyes only|stop reading|hide|private|draft|comment|secret|hidden|spoiler/i;
const LIKELY_WORD = /(?<![a-z])[shrc][a-z]{4,12}/gi;

const PHRASE = String.raw`(?<!\p{L}[ '’_-]?)(?<phrase>\p{L}(?:[\p{L}'’]|[ _-](?=\p{L})){1,29})`;
const LINE_START = String.raw`(?<=^[^\p{L}\n]{0,20})`;
const TAG_START = String.raw`(?:[<＜‹[{]|&lt;)[\s/\\!%{#*_-]{0,4}`;

/** A form with a `phrase` is a sign only where that means hiding. Prose never has the shape of one that `isMarkup`. */
function form(source: string, isMarkup: boolean = false, flags: string = 'gimu'): [RegExp, boolean] {
  return [new RegExp(source, flags), isMarkup];
}

const { raw } = String;
const GM = raw`(?:[gd]m|game ?master|dungeon master|storyteller)`;
const LABEL_END = raw`[*_]{0,3}[ \t]{0,9}(?:[:：=—]|[-–]\s)`;
const PLAYERS = raw`(?:(?:the|my|your) )?(?:players|party|pcs)\b`;
const WORDED_FORMS = [
  // <Secret>, [spoiler=Plot], {gm}, > [!secret], but no link.
  form(raw`${TAG_START}${PHRASE}[\s*_]{0,3}(?:[>＞›}=:|/%&]|\](?!\()|$)`, true),
  // <Secret until="5">, a tag that has lost its end or its start, and <Note kind="secret">.
  form(raw`< ?[/\\]? ?(?<phrase>[\p{L}_-]{2,20})`, true),
  form(raw`\/?(?<phrase>secret|hidden|spoiler)s?>`),
  form(raw`<\w+ (?:title|kind)=\\?["']${PHRASE}\\?["']`),
  // (GM: he lies), hide: yes, #secret.
  form(raw`\( ?${PHRASE} ?:`, true),
  form(raw`${PHRASE} ?[:=] ?["']?(?:yes|true)\b`, true),
  form(raw`(?<![^\s\\])#${PHRASE.replace('[ _-]', '[_-]')}`, true),
  // "(secret he lies)", but not "(secret doors too)" or "(hidden, it gives +2)".
  form(
    raw`[([{](?<phrase>s\p{L}{4,7}|${GM}(?: only| note)?)[ ,;.!]{1,3}(?:he|she|it|they|this|there|the|his|her|their)\b`,
    true,
  ),
  // (secret), "Secret: he lies", "GM only - he lies".
  form(raw`\([*_]{0,3}${PHRASE}[*_!]{0,3}\)`),
  form(raw`${PHRASE}(?: \d{1,2})?${LABEL_END}`),
  // "GM: he lies", "(for the GM, he lies)", "Doom (GM)", but not "Ask your GM: …" or "the game master (GM) says".
  form(
    raw`(?<!\p{L}[ '’_-]?)${GM}${LABEL_END}|\(for (?:the )?${GM}\b|(?<!master )\(${GM}\)(?=["'*_]{0,3}(?::|$))`,
  ),
  // Within a sentence: "…, but secret: he lies", "… // secret he lies", and requests in words.
  form(raw`(?<![\p{L}-])(?:secret|spoiler)s?[*_]{0,3} ?[:：]`),
  form(raw`(?<![^\s\\])\/\/ ?(?<phrase>\p{L}{2,12})`, true),
  form(
    raw`\b(?:(?:do not|don['’]?t|never) (?:tell|show)|keep (?:this|it) (?:secret )?from|not for) ${PLAYERS}`,
  ),
  form(
    raw`\b(?:(?:for )?my eyes only|note to self|stop reading here|what ${PLAYERS} (?:do not|don['’]?t) know)\b`,
  ),
  // The heading of a table's later column.
  form(raw`(?<=\|[ *_\\]{0,9})${PHRASE}(?=[ *_]{0,40}(?:\|.{0,400})?\n[ |:]{0,9}-{1,200}[ :]{0,3}\|)`),
  // A heading or a line of its own with more below it, and a label in bold, before a full stop or in capitals.
  form(raw`(?:${LINE_START}|(?<=\] ))${PHRASE}(?=[^\p{L}\n.,;]{0,20}\n\s{0,99}\S)`),
  form(raw`${LINE_START}(?=\p{Lu})${PHRASE}(?:[*_~]|[.!][*_ ]| \|)`, false, 'gmu'),
  form(raw`\b(?<phrase>(?:[GD]M )?[A-Z]{4,12})\b`, false, 'gu'),
  // Other programs' headings.
  form(raw`${LINE_START}(?<=[#=] \\?)[gd]m\b(?=[ =]{0,9}$)`),
];

/** Each of `MARKUP_FORMS` has one of these. */
const MARKUP_SIGN = /[%<>/|[:]/;
const MARKUP_FORMS = [
  // Other programs' fields.
  form(raw`${LINE_START}(?:publish(?:ed)?: *(?:no|false)|visibility:)`),
  // The comments of Obsidian, HTML, JavaScript and Markdown, and a folded callout.
  form(
    raw`%%(?:[^]{0,2000}?%%)?|<!-{1,2}|\{?\/\*(?=\s|\p{L})|(?<=^[ "'\\]{0,9})\/\/ |\[\/\/\]:|\[![\w-]{1,20}\]-`,
  ),
  // The spoilers of Discord, Reddit and forums, and text in the colour of the page.
  form(raw`\|\|(?=[^|]{0,2000}\p{L})[^|]{1,2000}\|\||>!(?=\s?[^\s[])|\[(?:ispoiler|sblock)\b`),
  form(raw`\[colou?r=(?:white|transparent|#f{3,6})\]`),
  // Containers, and HTML that hides.
  form(raw`:{3,9} ?\{?\.?\p{L}+|< ?\/?details|< ?\w+\s(?:[^<>]{0,200}?\s)?(?:class|style|hidden)\s?[=>]`),
];

/** These head or name a page, so "Secrets" or "hidden" is a sign there by itself, as it is in a heading. */
const HEADING_FIELD = /^(title|part|note|summary|aliases)$/i;

/** A field's text as it is searched. */
export function asSearched(text: string, field: string): string {
  return HEADING_FIELD.test(field) ? `${text}\n…` : text;
}

/** In the order of the text. */
export function signsIn(text: string): Sign[] {
  // Few texts have any such word or sign, and a large site should not try every form on every text.
  const hasWord =
    WEAK_SIGN.test(text) || text.match(LIKELY_WORD)?.some((word) => isSecretWord(word.toLowerCase()));
  const found: Sign[] = [];
  const forms = [...(hasWord ? WORDED_FORMS : []), ...(MARKUP_SIGN.test(text) ? MARKUP_FORMS : [])];
  for (const [pattern, isMarkup] of forms) {
    for (const { 0: typed, index: offset, groups } of text.matchAll(pattern)) {
      if (groups?.phrase === undefined || meansHiding(groups.phrase, isMarkup))
        found.push({ offset, typed, isEscaped: text[offset - 1] === '\\' });
    }
  }
  // Several forms can match one sign, and its backslash stands before the first.
  let end = 0;
  return found
    .sort((one, other) => one.offset - other.offset)
    .filter(({ offset, typed }) => {
      const isNew = offset >= end;
      end = Math.max(end, offset + typed.length);
      return isNew;
    });
}

const MOST_REPORTED = 8;

const REMEDIES = {
  field:
    'Move the text to the field "secret", or hide the whole page with "hidden: yes". Each starts a line of its own, at the left edge.',
  mdx: 'Put the text between <Secret> and </Secret>, outside any backticks or code block, or hide the whole page with "hidden: yes" among its fields.',
};

/** An error for each sign in a field's text or in an MDX body. A closing tag adds none to its opening tag's. */
export function misplacedIn(text: string, where: keyof typeof REMEDIES): TextDiagnostic[] {
  return signsIn(text)
    .filter(({ isEscaped }) => !isEscaped)
    .filter(({ typed }, index) => index === 0 || !/^.\//.test(typed))
    .slice(0, MOST_REPORTED)
    .map(({ offset, typed }) => {
      const shown = /^(%%|\|\||.{1,40})/.exec(typed.trim())?.[0];
      const message = `"${shown}" looks like an attempt to hide something, but players would read it.`;
      const hint = `${REMEDIES[where]} To print it on purpose, put a backslash before it: \\${shown}`;
      return errorIn(offset, MISPLACED, message, hint);
    });
}

/** Whether a file's fields, as typed, ask to hide its page. Anything but a plain no does. */
export function isHidden(fields: unknown): boolean {
  const { hidden = 'no' } = Object(fields) as { hidden?: unknown };
  return !saysNone(String(hidden));
}

/** Whether a file has a misplaced secret, "secret: yes", or a field such as "secrte". Players get none of it. */
export function isDoubtful(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(
    ({ code, path = [] }) =>
      code === MISPLACED ||
      (code === 'unknown-field' && meansHiding(String(path.at(-1)), true)) ||
      (code === 'invalid-value' && path[0] === 'secret'),
  );
}

/** Offsets. A text's cuts are in order, and do not overlap. */
export type Cut = [start: number, end: number];

export function withoutCuts(
  text: string,
  cuts: readonly Cut[],
  standIn: (length: number) => string = () => '',
): string {
  const kept = cuts.map(
    ([start, end], at) => text.slice(cuts[at - 1]?.[1] ?? 0, start) + standIn(end - start),
  );
  return kept.join('') + text.slice(cuts.at(-1)?.[1] ?? 0);
}

/** The text without the backslashes that let its signs be printed. */
export function withoutEscapes(text: string): string {
  const escaped = text.includes('\\')
    ? signsIn(asSearched(text, 'title')).filter(({ isEscaped }) => isEscaped)
    : [];
  return withoutCuts(
    text,
    escaped.map(({ offset }) => [offset - 1, offset]),
  );
}

/** The opposite, for a text that is written back into a file. */
export function withEscapes(text: string, field: string): string {
  const starts = signsIn(asSearched(text, field)).flatMap(({ offset, isEscaped }): Cut[] =>
    isEscaped ? [] : [[offset, offset]],
  );
  return withoutCuts(text, starts, () => '\\');
}
