import type { Piece } from './hit.ts';
import { matcherOf, wordsOf } from './words.ts';

const LENGTH = 24;
const LEAD_IN = 5;

/** The stretch of a text that holds the most of the typed words, with those words marked. */
export function excerptOf(text: string, typed: readonly string[]): Piece[] | undefined {
  const matchers = typed.map(matcherOf);
  const tokens = text.split(/\s+/);
  const found = tokens.map((token) => matchers.findIndex((matches) => wordsOf(token).some(matches)));

  let first = -1;
  let most = 0;
  found.forEach((match, at) => {
    if (match < 0) return;
    const distinct = new Set(found.slice(at, at + LENGTH - LEAD_IN).filter((each) => each >= 0)).size;
    if (distinct > most) [first, most] = [at, distinct];
  });
  if (first < 0) return undefined;

  const start = Math.max(0, first - LEAD_IN);
  const pieces: Piece[] = [];
  function add(piece: string, marked: boolean): void {
    const last = pieces.at(-1);
    if (last && !last.marked && !marked) last.text += piece;
    else pieces.push({ text: piece, marked });
  }
  if (start > 0) add('…', false);
  tokens.slice(start, start + LENGTH).forEach((token, at) => {
    if (at > 0) add(' ', false);
    add(token, found[start + at] !== -1);
  });
  if (start + LENGTH < tokens.length) add('…', false);
  return pieces;
}
