import type { PastedLine, StatBlock, Vocabulary } from '../../model/importer.ts';
import { slugify } from '../../model/text/fold.ts';
import { pastedLines } from './pasted-lines.ts';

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

/** Tells a stat block's title from the prose around it, where nothing but its wording may mark it. */
function isTitle(line: PastedLine): boolean {
  if (line.isHeading) return line.text.length <= 120;
  return line.label === undefined && !line.isBullet && couldBeTitle(line) && readsAsTitle(line);
}

/** Where the title stands among the lines before a block's first known label, or -1. */
function titleIn(lines: readonly PastedLine[]): number {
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

/** After a heading and this many lines of other text, a label no longer belongs to the block above. */
const LONGEST_ASIDE = 10;
const MOST_STATS = 100;

function append(block: StatBlock, lines: readonly PastedLine[]): void {
  for (const line of lines) {
    const { number, label, value, followsBlank } = line;
    const last = block.stats.at(-1);
    // A wrapped sentence may hold a colon too.
    const isLabel = label !== undefined && (followsBlank || !/^\p{Ll}\S* .* /u.test(label));
    if (isLabel) block.stats.push({ line: number, label, value, more: [] });
    else (last?.more ?? block.intro).push(line);
  }
}

function startsAnother(block: StatBlock, field: string, gap: PastedLine[], { openers }: Vocabulary): boolean {
  const isRepeat = block.stats.some((stat) => stat.field === field);
  if (isRepeat && (openers.includes(field) || titleIn(gap) >= 0 || block.stats.length > MOST_STATS))
    return true;
  if (field === 'name') return block.stats.length > 2 || gap.length > 0;
  const title = gap.findIndex(isTitle);
  if (title < 0) return false;
  return (openers.includes(field) && block.stats.length > 2) || gap.length - title > LONGEST_ASIDE;
}

/** `outside` holds the lines that belong to no block. */
export function statBlocks(
  text: string,
  vocabulary: Vocabulary,
): { blocks: StatBlock[]; outside: PastedLine[] } {
  const { labels } = vocabulary;
  const blocks: StatBlock[] = [];
  const outside: PastedLine[] = [];
  let gap: PastedLine[] = [];

  /** What follows a block's last label is part of it, up to the next heading. */
  function close(lines: PastedLine[]): void {
    const block = blocks.at(-1);
    const heading = lines.findIndex(isTitle);
    const end = block ? (heading < 0 ? lines.length : heading) : 0;
    if (block) append(block, lines.slice(0, end));
    for (const line of lines.slice(end)) outside.push(line);
  }

  /** Some paste each value on the line below its label. Such a value is no title. */
  function takeValueBelow(): void {
    const block = blocks.at(-1);
    const [first, last] = [block?.stats[0], block?.stats.at(-1)];
    const isAwaited = first?.value === '' && last?.value === '' && (first === last || first.more.length > 0);
    if (block && isAwaited) append(block, gap.splice(0, 1));
  }

  for (const line of pastedLines(text, (label) => labels.has(label))) {
    const { number, label = '', value } = line;
    const field = labels.get(slugify(label));
    if (field === undefined) {
      gap.push(line);
      continue;
    }
    takeValueBelow();
    let block = blocks.at(-1);
    if (block && !startsAnother(block, field, gap, vocabulary)) append(block, gap);
    else {
      const at = field === 'name' ? -1 : titleIn(gap);
      const title = gap[at];
      close(title ? gap.slice(0, at) : gap);
      block = { line: title?.number ?? number, title: title?.text.replace(/:$/, ''), intro: [], stats: [] };
      if (title) append(block, gap.slice(at + 1));
      blocks.push(block);
    }
    block.stats.push({ line: number, label, field, value, more: [] });
    gap = [];
  }
  takeValueBelow();
  close(gap);
  return { blocks, outside };
}
