import { slugify } from '../../../core/fold.ts';
import { ReadError } from '../../../core/read-error.ts';
import { readInteger } from '../../../core/readers.ts';

/** A spell inside a ward, an item or a potion: a link to its entry, or just its difficulty. */
export type StoredSpell = string | number;

export function readStoredSpell(typed: string): StoredSpell {
  if (/^[-+]?[\d.]+$/.test(typed)) return readInteger(typed, { min: 1 });
  const slug = slugify(typed.replace(/^(dresden-d6\/)?spells\//i, ''));
  if (slug) return `spells/${slug}`;
  throw new ReadError(`"${typed}" names no spell.`, 'Write its id, such as spells/fuego, or its difficulty.');
}
