const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** "three chanters" becomes "3 chanters". The text is already in lower case. */
export function withDigits(text: string): string {
  return text.replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word));
}

/** Every way of typing an inch after a number becomes a straight double quote. */
export function withInchMarks(text: string): string {
  return text.replace(/(?<=\d) ?(?:["“”″]|['’′]{2}|(?:inch(?:es)?|in|squares?)\b)/gi, '"');
}
