/** Finds Markdown's bold and italics, but only around words: `5*3*2` and `snake_case` hold none. */

/** From `start` up to `end`, with `width` signs at each side: one for italics, two for bold. */
export interface Emphasis {
  start: number;
  end: number;
  width: 1 | 2;
}

const BEFORE_OPENER = /^$|[\s*_"'¿¡\p{Ps}\p{Pi}\p{Pd}]/u;
const AFTER_CLOSER = /^$|[\s*_"'.,;:!?…\p{Pe}\p{Pf}\p{Pi}\p{Pd}\p{Term}]/u;
/** Scripts that put no space between words, or between a word and its particle. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}，！？：；]/u;

function isEdge(signs: string, outside: string, edge: RegExp): boolean {
  if (edge.test(outside)) return true;
  return signs.startsWith('**') ? /[\p{L}\p{M}/]/u.test(outside) : signs === '*' && UNSPACED.test(outside);
}

export function emphasesIn(line: string): Emphasis[] {
  const found: Emphasis[] = [];
  const openers = { '*': [], _: [] } as Record<string, { start: number; left: number }[]>;
  for (const { 0: signs, index } of line.matchAll(/\*+|_+/g)) {
    if (signs.length > 3) continue;
    const open = openers[signs.charAt(0)] ?? [];
    const end = index + signs.length;
    const [before, after] = [line.charAt(index - 1), line.charAt(end)];
    let left = signs.length;
    if (/\S/.test(before) && isEdge(signs, after, AFTER_CLOSER)) {
      for (let opener = open.at(-1); opener && left > 0; opener = open.at(-1)) {
        const width = opener.left > 1 && left > 1 ? 2 : 1;
        opener.left -= width;
        left -= width;
        found.push({ start: opener.start + opener.left, end: end - left, width });
        if (opener.left === 0) open.pop();
      }
    }
    if (left === signs.length && /\S/.test(after) && isEdge(signs, before, BEFORE_OPENER))
      open.push({ start: index, left });
  }
  return found;
}
