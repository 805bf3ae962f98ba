import { distance } from 'fastest-levenshtein';
import { slugify } from './fold.ts';

/** The candidate that a misspelt word most likely meant, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = slugify(word);
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const known = slugify(candidate);
    const isPart = typed.length > 3 && known.length > 3 && (known.includes(typed) || typed.includes(known));
    const gap = Math.min(distance(typed, known), isPart ? 2 : Infinity);
    if (gap < least && gap < typed.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** The candidate that a word can only have meant: a typo of a letter or two away, with no other as near. */
export function onlyMatch(word: string, candidates: readonly string[]): string | undefined {
  const near = candidates.filter((candidate) => distance(word, candidate) <= (word.length > 5 ? 2 : 1));
  return near.length === 1 && word.length > 2 ? near[0] : undefined;
}

const MOST_LISTED = 30;

/** A hint for a word that is not among the candidates. */
export function didYouMean(word: string, candidates: readonly string[]): string | undefined {
  const guess = nearest(word, candidates);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  if (candidates.length === 0 || candidates.length > MOST_LISTED) return undefined;
  return `Choose from: ${candidates.join(', ')}.`;
}
