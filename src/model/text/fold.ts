const PLAIN = /^[\w-]+( [\w-]+){0,20}$/;
const APOSTROPHES = /['‘’`´]/g;
/** On a Latin or Greek letter a mark is an accent. In other scripts it is a vowel, or makes another letter. */
const ACCENTS = /(^|[^\p{L}\p{M}]|[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu;
/** Marks that writers mostly leave out: Arabic and Hebrew vowels, Cyrillic stress and the dots of ё. */
const OPTIONAL_MARKS = /([\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+|(е)\u0308|\u0301/gu;

/** Lower case and decomposed, without accents or apostrophes. */
function decomposed(text: string): string {
  return text
    .normalize('NFKD')
    .replace(APOSTROPHES, '')
    .replace(/\p{Variation_Selector}/gu, '')
    .replace(ACCENTS, '$1')
    .toLowerCase();
}

/** As keyboards type it. Unicode itself does not put the Thai and Lao vowel "am" back together. */
function composed(text: string): string {
  return text.normalize().replaceAll('\u0e4d\u0e32', '\u0e33').replaceAll('\u0ecd\u0eb2', '\u0eb3');
}

function hyphenated(text: string, gaps: RegExp): string {
  return text.replace(gaps, '-').replace(/^-|-$/g, '');
}

/** Text as we compare it: lower case, without accents or apostrophes, single-spaced. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return composed(decomposed(text).replace(OPTIONAL_MARKS, '$1$2')).replace(/\s+/g, ' ').trim();
}

/** The form of a name used in ids, URLs and field names: "Harry’s Staff" is `harrys-staff`. */
export function slugify(text: string): string {
  // A browser takes milliseconds to compile each pattern of all letters, so plain text goes without them.
  if (/^[ -~]*$/.test(text)) return hyphenated(text.toLowerCase().replace(APOSTROPHES, ''), /[^a-z\d]+/g);
  return hyphenated(composed(decomposed(text)), /[^\p{L}\p{M}\p{N}]+/gu);
}

/** A slug with no marks in any script. Ids were once made so, and their addresses must keep working. */
export function unmarkedSlug(slug: string): string {
  return slug.normalize('NFKD').replace(/\p{M}/gu, '').normalize();
}

/** Short enough for a file's name in any script, with room for a number behind it. */
const LONGEST_NEW_SLUG = 60;

/** The slug of a new entry's file. */
export function slugFor(name: string): string {
  return slugify([...slugify(name)].slice(0, LONGEST_NEW_SLUG).join(''));
}

/** Gives out names that all differ by `keyOf`. A repeat gets the next free number, after `separator`. */
export function numberer(
  separator: string,
  keyOf: (name: string) => string = String,
): (stem: string) => string {
  const counts = new Map<string, number>();
  return (stem) => {
    let [name, count] = [stem, counts.get(keyOf(stem)) ?? 1];
    while (counts.has(keyOf(name))) name = `${stem}${separator}${++count}`;
    counts.set(keyOf(name), 1).set(keyOf(stem), count);
    return name;
  };
}

/** The name of the file that a design would have. */
export function fileNameFor(name: string): string {
  return `${slugFor(name) || 'unnamed'}.yaml`;
}

/** Made on first use: it is slow to make, and most pages sort nothing. */
let collator: Intl.Collator | undefined;

/** Alphabetical order, the same on every machine, with "S2" before "S10". */
export function compareNames(one: string, other: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other);
}
