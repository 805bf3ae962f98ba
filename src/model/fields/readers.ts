/** Parsers of single typed values. They are apart from the schemas so that browser code need not load zod. */
import { fold, slugify } from '../text/fold.ts';
import { didYouMean } from '../text/near-miss.ts';
import { CROSSED_OUT, meansNone, meansUndecided } from './denial.ts';
import { partlyRead, ReadError, tryRead } from './read-error.ts';

export interface Bounds {
  min?: number;
  max?: number;
}

/** What stands between a list's values on one line: a pattern, or anything else that `split` takes. */
export interface Separator {
  [Symbol.split](line: string): string[];
}

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER_WORD = new RegExp(
  `\\b(?:(${TENS.join('|')})(?:[- ](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))\\b`,
  'g',
);

/** "twenty-four chanters" becomes "24 chanters". The text is already in lower case. */
export function withDigits(text: string): string {
  return text
    .replace(NUMBER_WORD, (_words, tens?: string, ones: string = 'zero', small: string = ones) =>
      String((tens ? 20 + 10 * TENS.indexOf(tens) : 0) + UNITS.indexOf(small)),
    )
    .replace(/\b(a|\d) (dozen|hundred)\b/g, (_words, count: string, size: string) =>
      String((Number(count) || 1) * (size === 'dozen' ? 12 : 100)),
    );
}

export const LARGEST_NUMBER = 1_000_000_000;

/** A number with at most so many decimal `places`. Two are the usual most, since "1.500" may mean 1500. */
export function readNumber(
  typed: string,
  { min = -LARGEST_NUMBER, max = LARGEST_NUMBER, places = 2 }: Bounds & { places?: number } = {},
): number {
  const digits = withDigits(typed.toLowerCase())
    .replace(/^[−–]/, '-')
    .replace(/^([+-])\s+/, '$1');
  const [isNumber, fraction = ''] = /^[+-]?(?:\d+|(?=\.))(?:\.(\d+))?$/.exec(digits) ?? [];
  if (!isNumber || (fraction.length > places && Number(fraction) > 0)) {
    throw places === 0
      ? new ReadError(`"${typed}" is not a whole number.`, 'Write it in digits, such as 3.')
      : new ReadError(
          `"${typed}" is not a number of at most ${places} decimal places.`,
          'Write it like 1500 or 1.5.',
        );
  }
  const value = Number(digits) || 0;
  if (value < min || value > max) {
    throw new ReadError(`${typed} is out of range.`, `Write a number from ${min} to ${max}.`, 'out-of-range');
  }
  if (/^[+-]?[1-9]\d{0,2}\.000$/.test(digits)) {
    throw partlyRead(`"${typed}" could be ${value} or ${value}000.`, 'Write it without the point.');
  }
  return value;
}

export function readInteger(typed: string, { min = 0, max = 9999 }: Bounds = {}): number {
  return readNumber(typed, { min, max, places: 0 });
}

/** Names are matched without their punctuation, and some marks mean something: "effigy?", "<rare". */
export function refuseMarks(typed: string, name: string): void {
  const [mark] = CROSSED_OUT.exec(typed) ?? /[?<>≤≥~≈±≠]|^[!−-](?=\p{L}|\d)/u.exec(typed) ?? [];
  if (mark && !name.includes(mark)) {
    throw partlyRead(`The "${mark}" in "${typed}" cannot be read here.`, `Write "${name}" if you mean it.`);
  }
}

/** `fold` for a value with a number in it. Folding makes 22 of "2²", which must not pass in silence. */
export function foldFigures(typed: string): string {
  const [mark] = /\p{No}/u.exec(typed) ?? [];
  if (!mark) return fold(typed);
  throw partlyRead(
    `The "${mark}" in "${typed}" is not a plain digit.`,
    'Write a whole number in plain digits.',
  );
}

/** Whether the text is one of the ways to say that there is nothing: `none`, `no`, `n/a`, a dash. */
export function saysNone(typed: string): boolean {
  return /^(none|no|false|off|n\/a|[-–—]|)\.?$/.test(fold(typed));
}

/** A name in double quotation marks is taken as it stands, whatever else it could be read as. */
export function quotedName(typed: string): string | undefined {
  return /^["“]([^"“”]+)["”]$/.exec(typed)?.[1];
}

/** A name as it must be typed: in quotation marks where `read` would refuse it without them. */
export function writeName(name: string, read: (name: string) => unknown): string {
  return name && tryRead(() => read(name)) instanceof ReadError ? `“${name}”` : name;
}

/** A name that the rules count or require, so that "none" must not pass for one. */
export function readThing(typed: string): string {
  const name = typed.replace(/\s+/g, ' ');
  const quoted = quotedName(name);
  if (quoted || !(meansNone(name) || meansUndecided(name))) return quoted ?? name;
  throw new ReadError(
    `"${name}" says that there is none, but here it would count as one.`,
    `Name it, or leave it out. If that is its name, write it in curly quotation marks: “${name}”.`,
    'names-nothing',
  );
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
  let byName: Map<string, Id> | undefined;
  const labels = all.map(({ id, label }) => label ?? id);
  return (typed) => {
    // Made on first use, since a designer starts with few of its fields filled in.
    byName ??= new Map(
      all.flatMap(({ id, label = id, aliases = [] }) =>
        [id, label, ...aliases].map((name) => [slugify(name), id] as const),
      ),
    );
    const id = byName.get(slugify(typed));
    if (id !== undefined) {
      refuseMarks(typed, labels[all.findIndex((option) => option.id === id)] ?? id);
      return id;
    }
    throw new ReadError(`"${typed}" is not one of the choices.`, didYouMean(typed, labels), 'unknown-value');
  };
}
