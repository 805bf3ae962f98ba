/** The book marks what it is unsure of with a question mark, and so may any author. */
export interface Doubtable {
  doubted?: true;
}

export function splitDoubt(typed: string): [string, Doubtable] {
  let end = typed.length;
  while (end > 0 && /[?\s]/.test(typed.charAt(end - 1))) end -= 1;
  return [typed.slice(0, end).trim(), typed.includes('?', end) ? { doubted: true } : {}];
}

export function withDoubt(text: string, { doubted }: Doubtable): string {
  return doubted ? `${text}?` : text;
}

export function saysUnknown(typed: string): boolean {
  return /^(unknown)?[!?.]*$/i.test(typed.trim());
}
