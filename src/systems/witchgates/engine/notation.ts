import { ReadError } from '../../../model/fields/read-error.ts';
import { readInteger } from '../../../model/fields/readers.ts';
import { remarkPartlyRead } from '../../../model/fields/remarks.ts';

export const MOST_LEVEL = 20;

/** "Climb 3", "Climb (3)", "Climb: level 3", or a bare name. */
export function readSkill(typed: string): { name: string; level?: number } {
  const line = typed.replace(/\s+/g, ' ');
  const [ending = '', level] = /[ :(]{1,3}(?:level )?([+-]?\d+)\)?$/i.exec(line) ?? [];
  const name = line.slice(0, line.length - ending.length).trim();
  if (!/\p{L}/u.test(name))
    throw new ReadError(`"${typed}" does not name a skill.`, 'Write it like "Climb 3".');
  if (/(^|[\s(:+])\d+(?![\p{L}\d])|\p{Ll}{3}-?\d+$| x\d+$|(?!\d)\p{N}/u.test(name)) {
    remarkPartlyRead(
      `"${typed}" has a number that is not in plain digits at its end, after a space.`,
      `one skill, named "${name}"`,
      'Write each skill like "Climb 3", with commas between them.',
    );
  }
  return level === undefined ? { name } : { name, level: readInteger(level, { min: 1, max: MOST_LEVEL }) };
}

export function readDamage(typed: string): { low: number; high: number } {
  const [, low, high] = /^(\d{1,3}) *[|/] *(\d{1,3})$/.exec(typed) ?? [];
  if (low && high) return { low: Number(low), high: Number(high) };
  throw new ReadError(`"${typed}" is not a damage rating.`, 'Write low, a bar and high, such as 1|3.');
}
