import { distance } from 'fastest-levenshtein';
import { matcherOf } from './words.ts';

/** Edits from one word to the other, where two letters that changed places count as one. */
function slipsBetween(typed: string, word: string): number {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(distance(typed, word), distance(swapped, word) + 1);
}

/**
 * The known word that was most likely meant: one slip away, or two for a long word. The earlier of two
 * that are as near wins. Short words and figures are left alone, since nearly anything is close to them.
 */
export function respell(typed: string, known: readonly string[]): string {
  if (typed.length < 4 || /\d/.test(typed) || known.some(matcherOf(typed))) return typed;
  let best = typed;
  let least = typed.length < 8 ? 2 : 3;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) >= least) continue;
    const slips = slipsBetween(typed, word);
    if (slips < least) [best, least] = [word, slips];
  }
  return best;
}
