import { ReadError } from '../../../model/fields/read-error.ts';
import { readInteger } from '../../../model/fields/readers.ts';
import { slugify } from '../../../model/text/fold.ts';

/** A spell inside a ward, an item or a potion: a link to its entry, or just its difficulty. */
export type StoredSpell = string | number;

export function readStoredSpell(typed: string): StoredSpell {
  if (/^[-+]?[\d.]+$/.test(typed)) return readInteger(typed, { min: 1 });
  const slug = slugify(typed.replace(/^(dresden-d6\/)?spells\//i, ''));
  if (slug) return `spells/${slug}`;
  throw new ReadError(`"${typed}" names no spell.`, 'Write its id, such as spells/fuego, or its difficulty.');
}
