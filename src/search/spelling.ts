import { distance } from 'fastest-levenshtein';
import { termOf } from './words.ts';

/** Edits from one word to the other, where two letters that changed places count as one. */
function slipsBetween(typed: string, word: string): number {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(distance(typed, word), distance(swapped, word) + 1);
}

const MOST_COMPLETIONS = 6;

/** The likeliest words that an unfinished one begins. It may yet be whole, so one that sounds the same is among them. */
export function completions(typed: string, known: readonly string[]): string[] {
  const begun = known.filter((word) => word.startsWith(typed)).slice(0, MOST_COMPLETIONS);
  const alike = begun.length > 0 && soundAlike(typed, known);
  return alike ? [...new Set([...begun, alike])] : begun;
}

const SOUNDS: [RegExp, string][] = [
  [/ough/g, 'uf'],
  [/ph/g, 'f'],
  [/^wr/gm, 'r'],
  [/^[kg]n/gm, 'n'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck?|q/g, 'k'],
  [/ous$/gm, 'us'],
  [/(?<=[aeiou])h$/gm, ''],
  [/(?<=[aeiou])y(?=[aeiou])/g, ''],
  [/e?y|ie|ee|ea(?!$)/gm, 'i'],
  [/(.)\1/g, '$1'],
];

/** Roughly how the word on each line sounds, for those who spell by ear. One pass over many words is far quicker. */
function soundOf(lines: string): string {
  return SOUNDS.reduce((sound, [from, to]) => sound.replace(from, to), lines);
}

const soundsOfLists = new WeakMap<readonly string[], string[]>();

function soundsOf(known: readonly string[]): string[] {
  const sounds = soundsOfLists.get(known) ?? soundOf(known.join('\n')).split('\n');
  soundsOfLists.set(known, sounds);
  return sounds;
}

function soundAlike(typed: string, known: readonly string[]): string | undefined {
  return typed.length < 3 ? undefined : known[soundsOf(known).indexOf(soundOf(typed))];
}

function split(typed: string, known: readonly string[]): string[] | undefined {
  for (let at = typed.length - 3; at >= 3; at--) {
    const parts = [typed.slice(0, at), typed.slice(at)];
    if (parts.every((part) => known.includes(part))) return parts;
  }
  return undefined;
}

/** A known word whose stem sounds the same: "halucinate" for "hallucination". */
function otherForm(typed: string, known: readonly string[]): string {
  const sound = soundOf(termOf(typed));
  return known.find((word) => word[0] === typed[0] && soundOf(termOf(word)) === sound) ?? typed;
}

/**
 * The known words with the fewest slips in spelling or, unless `warily`, in sound: one slip at most, or two in a
 * long word. Short words and numbers have none, since nearly anything is close to them. Equals keep their order.
 */
export function nearest(
  typed: string,
  known: readonly string[],
  warily: boolean = false,
): { words: string[]; slips: number } {
  let best = { words: [] as string[], slips: Infinity };
  if (typed.length < 4 || /\d/.test(typed)) return best;
  const [sound, sounds] = [soundOf(typed), soundsOf(known)];
  const most = typed.length < 8 ? 1 : 2;
  known.forEach((word, place) => {
    const isSameStart = word[0] === typed[0];
    if (Math.abs(word.length - typed.length) > most || (warily && !isSameStart)) return;
    const byEar = warily || !isSameStart ? Infinity : slipsBetween(sound, sounds[place] ?? '');
    const fewest = Math.min(slipsBetween(typed, word), byEar + 0.25);
    // A first letter is seldom the wrong one.
    const slips = fewest + (isSameStart ? 0 : 0.5);
    if (Math.floor(fewest) > most) return;
    if (slips < best.slips) best = { words: [], slips };
    if (slips === best.slips) best.words.push(word);
  });
  return best;
}

/**
 * What an unknown word may have been meant as, likeliest first: one that sounds the same, one a slip away, two run
 * together, or one two slips away. In a sentence it may well be a real word that the books lack: pass `warily`.
 */
export function corrections(typed: string, known: readonly string[], warily: boolean): string[] {
  if (/\d/.test(typed)) return [typed];
  const alike = soundAlike(typed, known);
  if (alike || typed.length < 4) return [alike ?? typed];
  const { words, slips } = nearest(typed, known, warily);
  const [word = typed] = words;
  // Among short words, one letter changed or dropped nearly always makes another word.
  const isChance = warily && typed.length < 5 && word.length <= typed.length && distance(typed, word) === 1;
  if (isChance) return [typed];
  if (slips === 1) return words;
  const parts = split(typed, known);
  if (parts) return [parts.join(' ')];
  return words.length > 0 ? words : [otherForm(typed, known)];
}
