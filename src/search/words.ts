import { fold } from '../model/text/fold.ts';

const DICE = /^\d+d\d*(\+\d+)?$/;
const WORD = /\d+d\d*(?: ?\+ ?\d+(?![\dd]))?(?![\p{L}\p{N}])|[\p{L}\p{M}\p{N}]+/gu;
const ENDING = /(?<=\p{L}{3})(?:ies|ied|ing|ions?|ed|es|ly|e|s|y)$/u;
const FILLERS = new Set(
  'a an and are can do does for how i if in is it many much my of on or the to what when with'.split(' '),
);

/** The words of a text, folded. A dice code is one word, however it is spaced. */
export function wordsOf(text: string): string[] {
  return (fold(text).match(WORD) ?? []).map((word) => word.replaceAll(' ', ''));
}

export function isDice(word: string): boolean {
  return DICE.test(word);
}

/** What is left of a question without its small words, unless it has no others. */
export function withoutFillers(words: string[]): string[] {
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : words;
}

/** Rough, but the same for "ward", "wards" and "warding". */
export function stemOf(word: string): string {
  return word.replace(ENDING, '').replace(/(?<=\p{L}{2})(\p{L})\1$/u, '$1');
}

/** Tells the words that a typed one stands for: its other forms, and those that it begins. Figures are exact. */
export function matcherOf(typed: string): (word: string) => boolean {
  if (/^\d/.test(typed)) return (word) => word === typed;
  const stem = stemOf(typed);
  return (word) => word.startsWith(typed) || (word.startsWith(stem) && stemOf(word) === stem);
}

export function hasAll(words: readonly string[], typed: readonly string[]): boolean {
  return typed.every((each) => words.some(matcherOf(each)));
}
