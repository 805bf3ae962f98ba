/** A modifier with its sign, using a true minus: +5, −15, 0. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : value < 0 ? `−${-value}` : '0';
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A chance as play shows it. What is only very likely or very unlikely is never shown as sure. */
export function wholePercent(chance: number): string {
  const percent = Math.round(chance * 100);
  return percent === 0 && chance > 0 ? '<1%' : percent === 100 && chance < 1 ? '>99%' : `${percent}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name in files as a name on pages: `casting-time` is "Casting time". */
export function titleOf(id: string): string {
  return capitalised(id.replaceAll('-', ' '));
}

/** By the `kind` of a `<Note>`. */
export const NOTE_TITLES: Record<string, string> = {
  ours: 'Unofficial',
  'base-game': 'From the base game',
  'not-in-source': 'Not in the book',
  tip: 'Tip',
};

/** A step's figure in a working. The first needs no plus sign. */
export function stepValue({ value, shown }: { value: number; shown?: string }, index: number): string {
  return shown ?? (index === 0 && value > 0 ? String(value) : signed(value));
}

/** What the book has for a step. One that shows the new total, as a division does, adds nothing worth comparing. */
export function stockValue(
  { stock, shown }: { stock?: number; shown?: string },
  index: number,
): string | undefined {
  return stock === undefined || shown?.startsWith('→') ? undefined : stepValue({ value: stock }, index);
}

/** "a, b and 3 more". */
export function someOf(names: readonly string[], most: number): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** A diagnostic on one line: what is wrong, then how to fix it. */
export function withHint({ message, hint = '' }: { message: string; hint?: string }): string {
  return `${message} ${hint}`.trim();
}
