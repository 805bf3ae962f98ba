import { ReadError } from '../../../model/fields/read-error.ts';
import { foldFigures, readInteger } from '../../../model/fields/readers.ts';
import { nearest } from '../../../model/text/near-miss.ts';
import { counted } from '../../../model/text/wording.ts';
import { withDigits } from './measure.ts';

export const TIME_UNITS = ['rounds', 'minutes', 'hours', 'days'] as const;

export type TimeUnit = (typeof TIME_UNITS)[number];

/** `unit` is a row of the duration chart. */
export type Duration = { unit: TimeUnit; count: number } | { unit: 'instant' | 'permanent' | 'sunrise' };

export const LONGEST_COUNT = 999;

const UNIT_WORDS: Record<TimeUnit, RegExp> = {
  rounds: /^(rounds?|rnds?|rds?)$/,
  minutes: /^(minutes?|mins?)$/,
  hours: /^(hours?|hrs?|h)$/,
  days: /^days?$/,
};

export function readDuration(typed: string): Duration {
  const text = withDigits(foldFigures(typed))
    .replace(/^duration ?- ?|\.$/g, '')
    .replace(/^an? /, '1 ');
  if (/^(instant(ly|aneous)?|none)$/.test(text)) return { unit: 'instant' };
  if (/^permanent(ly)?$/.test(text)) return { unit: 'permanent' };
  if (/^((until|till) )?(the )?(next )?(sunrise|dawn)$/.test(text)) return { unit: 'sunrise' };

  const [, count, word = text] = /^(\d+) ?([a-z]+)$/.exec(text) ?? [];
  const unit = TIME_UNITS.find((each) => UNIT_WORDS[each].test(word));
  if (count && unit) return { unit, count: readInteger(count, { min: 1, max: LONGEST_COUNT }) };

  const guess = nearest(word, count ? TIME_UNITS : ['instant', 'permanent']);
  throw new ReadError(
    `"${typed}" is not a duration.`,
    guess
      ? `Did you mean "${count ? `${count} ` : ''}${guess}"?`
      : 'Write instant, permanent, until sunrise, or a whole number of rounds, minutes, hours or days.',
  );
}

export function formatDuration(duration: Duration): string {
  if ('count' in duration) return counted(duration.count, duration.unit.slice(0, -1));
  return duration.unit === 'sunrise' ? 'until sunrise' : duration.unit;
}
