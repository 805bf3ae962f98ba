import { optionReader, readInteger } from '../../../model/fields/fields.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { remarkAmbiguous, remarkPartlyRead } from '../../../model/fields/remarks.ts';
import { KINDS_OF, type Bonus, type Side } from './bonus.ts';
import { MOST } from './build.ts';

const EXAMPLES: Record<Side, string> = { evocation: 'fire power +1', thaumaturgy: 'wards complexity +1' };

/** Reads "fire power +1", "+1 Fire Power" or "Power (fire) +1". */
export function readBonus(typed: string, side: Side): Bonus {
  const words = typed.split(/[\s+:()]+/).filter(Boolean);
  const isNumber = (word: string = ''): boolean => /^[-−]?\d+$/.test(word);
  const digits = isNumber(words.at(-1)) ? words.pop() : isNumber(words[0]) ? words.shift() : undefined;
  if (digits === undefined || words.length < 2) {
    throw new ReadError(
      `"${typed}" is not a specialization.`,
      `Give its subject, what it raises and by how much, such as "${EXAMPLES[side]}".`,
    );
  }
  const isKind = (word: string = ''): boolean => KINDS_OF[side].some((kind) => kind === word.toLowerCase());
  const kind = isKind(words[0]) && !isKind(words.at(-1)) ? words.shift() : words.pop();
  const bonus = {
    subject: words.join(' '),
    kind: optionReader(KINDS_OF[side])(kind ?? ''),
    value: readInteger(digits, { min: 1, max: MOST }),
  };
  const reading = `one specialization, in "${bonus.subject}"`;
  const hint = 'Write each by itself, with commas between them.';
  if (words.some((word) => isNumber(word) || isKind(word))) {
    remarkPartlyRead(`"${typed}" holds more than one specialization.`, reading, hint);
  } else if (side === 'evocation' && /\b(and|or)\b|[&/]/i.test(bonus.subject)) {
    remarkAmbiguous(`"${typed}" is read as ${reading}.`, hint);
  }
  return bonus;
}
