/** Telling a stat block's title from the prose around it, where nothing but its wording may mark it. */
import type { PastedLine } from '../../model/importer.ts';

/** How many lines of introduction may stand between a title and its block. */
const REACH = 10;
const SMALL_WORDS = /^(with|from|that|into|over|upon|against)$/;

function couldBeTitle({ text }: PastedLine): boolean {
  return (
    text.length <= 80 && text.split(' ').length <= 10 && !/^\[|[.,;]$|\w{4}\. |^(posted )?by /i.test(text)
  );
}

function readsAsTitle({ text, followsBlank }: PastedLine): boolean {
  const words = text.match(/\p{L}[\p{L}'’]*/gu) ?? [];
  const isLow = (word: string): boolean => /^\p{Ll}/u.test(word);
  if (words.length === 0 || (isLow(words[0] ?? '') && !followsBlank)) return false;
  if (words.length <= 4 && !/[!?]$/.test(text)) return true;
  return !words.some((word) => word.length > 3 && isLow(word) && !SMALL_WORDS.test(word));
}

export function isTitle(line: PastedLine): boolean {
  if (line.isHeading) return line.text.length <= 120;
  return line.label === undefined && !line.isBullet && couldBeTitle(line) && readsAsTitle(line);
}

/** Where the title stands among the lines before a block's first known label, or -1. */
export function titleIn(lines: readonly PastedLine[]): number {
  const from = Math.max(0, lines.length - REACH - 1);
  const near = lines.slice(from);
  const candidates = [
    near.findLastIndex(isTitle),
    near.findIndex((line) => line.label === undefined && line.followsBlank && couldBeTitle(line)),
    near.findLastIndex((line) => line.label === undefined && couldBeTitle(line)),
    near.findIndex((line) => line.followsBlank && couldBeTitle(line)),
  ];
  const found = candidates.find((index) => index >= 0);
  return found === undefined ? -1 : from + found;
}
