import type { Hit } from './hit.ts';
import { termsOf } from './words.ts';

const LEAD_IN = 5;

const SHORTEST_SENTENCE = 4;

/** A label such as "Vocal." answers nothing by itself, so it stays with the sentence that follows. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let isLabel = false;
  for (const part of text.split(/\s(?<=[.!?…]["”)]?\s)\s*(?=[^\p{Ll}])/u).filter(Boolean)) {
    const sentence: string = isLabel ? `${sentences.pop()} ${part}` : part;
    sentences.push(sentence);
    isLabel = sentence.split(' ', SHORTEST_SENTENCE).length < SHORTEST_SENTENCE;
  }
  return sentences;
}

const LONGEST_SENTENCE = 40;

/**
 * The sentence that holds the most of what was asked, with those words marked.
 * Each of `wanted` is one word of the question: the worth of each term that may stand for it.
 */
export function answerIn(
  text: string,
  wanted: readonly Map<string, number>[],
): Pick<Hit, 'excerpt' | 'sentence'> {
  const sentences = sentencesOf(text);
  const worths = sentences.map((sentence) => {
    const terms = termsOf(sentence);
    return wanted.reduce((sum, worth) => sum + Math.max(0, ...terms.map((term) => worth.get(term) ?? 0)), 0);
  });
  const most = Math.max(0, ...worths);
  const sentence = sentences[worths.indexOf(most)];
  if (!sentence || most === 0) return {};

  const tokens = sentence.split(/\s+/);
  const marks = tokens.map((token) => termsOf(token).some((term) => wanted.some((worth) => worth.has(term))));
  const start = Math.max(0, Math.min(marks.indexOf(true) - LEAD_IN, tokens.length - LONGEST_SENTENCE));
  const end = start + LONGEST_SENTENCE;
  const shown = tokens.map((token, at) => (marks[at] ? `\n${token}\n` : token)).slice(start, end);
  const excerpt = `${start > 0 ? '… ' : ''}${shown.join(' ')}${end < tokens.length ? ' …' : ''}`.split('\n');
  // A word or two might be met earlier on the page, so the hit then opens at its anchor.
  return tokens.length >= SHORTEST_SENTENCE ? { excerpt, sentence } : { excerpt };
}
