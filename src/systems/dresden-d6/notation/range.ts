import { ReadError } from '../../../model/fields/read-error.ts';
import { foldFigures, readInteger, remarkOnMarks } from '../../../model/fields/readers.ts';
import { remark, remarkPartlyRead } from '../../../model/fields/remarks.ts';
import { slugify } from '../../../model/text/fold.ts';
import { nearest } from '../../../model/text/near-miss.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { withInchMarks } from './measure.ts';

/** A reach in inches, inches beyond the normal reach, or a row of the range or proximity chart. */
export type Range = { inches: number } | { extra: number } | { band: string };

const INCHES = { min: 1, max: 9999 };

/** The rows that a range can name. */
export function rangeBands({ charts }: Ruleset): PricedRow[] {
  const ranges = Object.values(charts.range).filter(({ id }) => id !== 'extra');
  const onlyNear = Object.values(charts.proximity).filter(({ id }) => !ranges.some((row) => row.id === id));
  return [...ranges, ...onlyNear];
}

/** The normal range reads as nothing, since it is what a spell has when none is given. */
export function readRange(typed: string, ruleset: Ruleset): Range | undefined {
  const text = foldFigures(withInchMarks(typed.replace(/\s+/g, ' '))).replace(/^range ?- ?|\.$/g, '');
  const [, plus, inches] = /^(\+ ?)?(\d+)"?$/.exec(text) ?? [];
  if (inches && /\d ?['‘’`´]/.test(withInchMarks(typed))) {
    remarkPartlyRead(
      `"${typed}" is in feet, which the range chart does not use.`,
      `${inches} inches`,
      'Write inches on the grid (8"), or metres to a target that cannot be seen (50 m out of sight).',
    );
  }
  if (inches) return plus ? { extra: readInteger(inches, INCHES) } : { inches: readInteger(inches, INCHES) };

  const bands = rangeBands(ruleset);
  const names = (row: PricedRow): string[] => [row.id, row.label, ...(row.aliases ?? [])].map(slugify);
  const band = bands.find((row) => names(row).includes(slugify(text)))?.id ?? bandOfDistance(text, bands);
  if (band) {
    remarkOnMarks(typed, formatRange({ band }, ruleset));
    return band === 'normal' ? undefined : { band };
  }

  const guess = /\d/.test(text)
    ? undefined
    : nearest(
        text,
        bands.map((row) => row.label),
      );
  throw new ReadError(
    `"${typed}" is not a range.`,
    guess
      ? `Did you mean "${guess}"?`
      : 'Write self, touch, inches (8"), extra inches (+4"), or the distance to a target out of sight (50 m, 5 km).',
  );
}

const DISTANCE =
  /^(?:up to |\d[\d,]* ?(?:m|km)? ?(?:to|-) ?)?(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?) ?(k|kilo)?(?:m|met(?:er|re)s?)(?: away)?(?:,? out of sight)?$/;

function bandOfDistance(text: string, bands: PricedRow[]): string | undefined {
  const [, amount, kilo] = DISTANCE.exec(text.replace(/^not in line of sight,? (but )?/, '')) ?? [];
  if (!amount) return undefined;
  const metres = Number(amount.replaceAll(',', '')) * (kilo ? 1000 : 1);
  const band = bands.find((row) => typeof row.metres === 'number' && metres <= row.metres)?.id ?? 'planet';
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(amount)) {
    const unit = kilo ? 'km' : 'm';
    const [small, large] = [`${Number(amount)} ${unit}`, `${amount.replace('.', '')} ${unit}`];
    remarkPartlyRead(`"${text}" could be ${small} or ${large}.`, small, 'Write the one that you mean.');
  } else if (
    band === 'unseen' &&
    metres !== bands.find(({ id }) => id === band)?.metres &&
    !/sight|away|up to/.test(text)
  ) {
    remark({
      severity: 'notice',
      code: 'out-of-sight',
      message: `"${text}" is priced as the distance to a target out of sight.`,
      hint: 'Add "out of sight" if that is right. For a target in sight, write inches on the grid (8").',
    });
  }
  return band;
}

export function formatRange(range: Range, ruleset: Ruleset): string {
  if ('inches' in range) return `${range.inches}"`;
  if ('extra' in range) return `+${range.extra}"`;
  const row = rangeBands(ruleset).find(({ id }) => id === range.band);
  return row ? row.label : range.band;
}
