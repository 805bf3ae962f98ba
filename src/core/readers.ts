/** Parsers of single typed values. They are apart from the schemas so that browser code need not load zod. */
import { fold, slugify } from './fold.ts';
import { didYouMean } from './near-miss.ts';
import { ReadError } from './read-error.ts';

export interface Bounds {
  min?: number;
  max?: number;
}

export function readInteger(typed: string, { min = 0, max = 9999 }: Bounds = {}): number {
  const digits = typed.replace(/^[−–]/, '-').replace(/^([+-])\s+/, '$1');
  if (!/^[+-]?\d+(\.0+)?$/.test(digits)) {
    throw new ReadError(`"${typed}" is not a whole number.`, 'Write it in digits, such as 3.');
  }
  const value = Number(digits) || 0;
  if (value < min || value > max) {
    throw new ReadError(`${typed} is out of range.`, `Write a number from ${min} to ${max}.`, 'out-of-range');
  }
  return value;
}

/** Whether the text is one of the ways to say that there is nothing: `none`, `no`, `n/a`, a dash. */
export function saysNone(typed: string): boolean {
  return /^(none|no|false|off|n\/a|[-–—]|)\.?$/.test(fold(typed));
}

export function readFlag(typed: string): boolean {
  if (/^(yes|true|on)$/.test(fold(typed))) return true;
  if (saysNone(typed)) return false;
  throw new ReadError(`"${typed}" is neither yes nor no.`, 'Write "yes" or "no".');
}

export interface Option<Id extends string = string> {
  id: Id;
  label?: string;
  aliases?: readonly string[];
}

/** A parser that finds an option by its id, label or alias, in any letter case and spacing. */
export function optionReader<Id extends string>(
  options: readonly (Id | Option<Id>)[],
): (typed: string) => Id {
  const all = options.map((option): Option<Id> => (typeof option === 'string' ? { id: option } : option));
  const byName = new Map(
    all.flatMap(({ id, label = id, aliases = [] }) =>
      [id, label, ...aliases].map((name) => [slugify(name), id] as const),
    ),
  );
  const labels = all.map(({ id, label }) => label ?? id);
  return (typed) => {
    const id = byName.get(slugify(typed));
    if (id !== undefined) return id;
    throw new ReadError(`"${typed}" is not one of the choices.`, didYouMean(typed, labels), 'unknown-value');
  };
}
