const PLAIN = /^[\w-]+( [\w-]+){0,20}$/;

/** Text as we compare it: lower case, without accents or apostrophes, single-spaced. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'‘’`´]/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

/** The form of a name used in ids, URLs and field names: "Harry’s Staff" is `harrys-staff`. */
export function slugify(text: string): string {
  return fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** Made on first use: it is slow to make, and most pages sort nothing. */
let collator: Intl.Collator | undefined;

/** Alphabetical order, the same on every machine, with "S2" before "S10". */
export function compareNames(one: string, other: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other);
}
