/** Text as pasted from a document, a forum or a chat, cut into lines and rid of its markup. */
import type { PastedLine } from '../../model/importer.ts';
import { slugify } from '../../model/text/fold.ts';

const BOLD_LINE = /^(?:\*\*[^*]+\*\*|__[^_]+__|\[b\][^[]+\[\/b\]|<(?:b|strong)>[^<]+<\/\w+>)$/i;
const TAGS =
  /\[\/?(?:b|i|u|h\d|size|color|font|center|list|quote|spoiler)(?:=[^\]]{0,40})?\]|<\/?(?:b|i|u|em|strong|p|br|li|ul|h\d) ?\/?>/gi;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
const BULLET = /^(?:[-+*–—] |[•●◦▪■‣·\uf0b7] ?|\[\*\] ?|\d{1,2}[.)] )/;
const LABELLED = /^(\p{L}[\p{L}\p{N} ()/'’-]{0,39}?) ?[:：](?!\/\/) ?(.*)$/u;
/** A table's row, or a dash in place of the colon. Ordinary sentences look so too, so it takes a known label. */
const LOOSELY_LABELLED = /^(\p{L}[\p{L} ()]{0,39}?):?(?:\t| \| | [-–—=] )(.*)$/u;

function withoutMarkup(line: string): string {
  return line
    .replace(TAGS, '')
    .replace(/\*{2,3}|__/g, '')
    .replace(/(?<![\w*])([*_])(?=\S)([^*_]{1,80})(?<=\S)\1(?![\w*])/g, '$2')
    .trim();
}

export function pastedLines(text: string, isKnown: (label: string) => boolean): PastedLine[] {
  const lines: PastedLine[] = [];
  text.split(/\r\n?|[\n\v\f\u0085\u2028\u2029]/).forEach((typed, index) => {
    const spaced = typed
      .normalize()
      .replace(TERMINAL_COLOUR, '')
      .replace(/[\u00ad\u200b\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, (gap) => (gap.includes('\t') ? '\t' : ' '))
      .trim()
      .replace(/^(?:>\s?)+|^\|\s?|\s?\|$/g, '');
    const unmarked = spaced.replace(/^#{1,6}\s|\s#{1,6}$/g, '');
    const unlisted = unmarked.replace(/^(\S{1,3})\t/, '$1 ').replace(BULLET, '');
    const plain = withoutMarkup(unlisted);
    if (!/[\p{L}\p{N}?]/u.test(plain) || /^```\w*$/.test(plain)) return;

    const loose = LOOSELY_LABELLED.exec(plain);
    const flat = plain.replace(/\s+/g, ' ');
    const [, label, value = flat] =
      (loose && isKnown(slugify(loose[1] ?? '')) ? loose : LABELLED.exec(flat)) ?? [];
    lines.push({
      number: index + 1,
      text: flat,
      label,
      value: value.replace(/\s+/g, ' ').trim(),
      isBullet: BULLET.test(unmarked.replace('\t', ' ')),
      isHeading: unmarked !== spaced || BOLD_LINE.test(unlisted),
      followsBlank: lines.at(-1)?.number !== index,
    });
  });
  return lines;
}

/** Lines as an entry's prose: wrapped lines are joined again, and paragraphs and bullets kept apart. */
export function proseOf(lines: readonly Pick<PastedLine, 'text' | 'isBullet' | 'followsBlank'>[]): string {
  const parts = lines.map(({ text, isBullet, followsBlank }, index) => {
    if (isBullet) return `\n- ${text}`;
    const goesOn = !followsBlank || (/^\p{Ll}/u.test(text) && !/[.!?]$/.test(lines[index - 1]?.text ?? ''));
    return `${goesOn ? ' ' : '\n'}${text}`;
  });
  return parts.join('').trim();
}
