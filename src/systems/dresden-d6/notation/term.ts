/** A chart row with its measure: a shape ("area 4"), a shield, a rite ("3 chanters") or a divination. */
import { fold, slugify } from '../../../core/fold.ts';
import { didYouMean } from '../../../core/near-miss.ts';
import { ReadError } from '../../../core/read-error.ts';
import { readInteger } from '../../../core/readers.ts';
import { remarkReread } from '../../../core/remarks.ts';
import { rowsOf, textIn, type Row, type Tables } from '../../../core/table.ts';
import { splitDoubt, withDoubt, type Doubtable } from './doubt.ts';
import { withDigits, withInchMarks } from './measure.ts';
import { rowName } from './row.ts';

export interface Term extends Doubtable {
  id: string;
  /** In the row's unit: inches, people, targets. A wall's is its length. */
  size?: number;
  height?: number;
}

const LARGEST = 999;

/** Words that say nothing about which row is meant. */
const FILLER = new Set('a an the of x by and sq radius long high tall wide person persons people'.split(' '));

export function shapeRows(tables: Tables): Row[] {
  return rowsOf(tables, 'effects').filter(({ id }) => id !== 'dice' && id !== 'pips');
}

export function divinationRows(tables: Tables): Row[] {
  return [...rowsOf(tables, 'divination-knowledge'), ...rowsOf(tables, 'divination-sensing')];
}

/** The sizes that a row takes, or nothing for a flat row. */
export function sizesOf(row: Row): { min: number; max: number } | undefined {
  if (row.each === undefined) return undefined;
  return { min: Number(row.least ?? 1), max: Number(row.most ?? LARGEST) };
}

export function readTerm(typed: string, rows: Row[]): Term {
  const [text, doubt] = splitDoubt(typed);
  // A few rows have a number in their name, so the whole text gets the first try.
  const whole = findRow(text, rows);
  const measured = withDigits(fold(withInchMarks(text))).replace(/\([^()]*\)/g, '');
  const name = measured.replace(/\d+/g, ' ');
  const row = whole ?? findRow(name, rows);
  if (!row) {
    const hint = didYouMean(
      name,
      rows.map(({ id }) => rowName(id)),
    );
    throw new ReadError(`"${typed}" is not on the chart.`, hint, 'unknown-value');
  }
  const numbers = whole ? [] : (measured.match(/(?:(?<=^| )-)?\d+(?:[.,]\d+)?/g) ?? []);
  if (/(high|tall).*long/.test(measured)) numbers.reverse();
  return { id: row.id, ...measuresOf(row, numbers, typed), ...doubt };
}

function findRow(name: string, rows: Row[]): Row | undefined {
  const key = wordsOf(name);
  return rows.find((row) =>
    [row.id, textIn(row), ...(row.aliases ?? [])].some((each) => wordsOf(each) === key),
  );
}

/** Sorted, so that "Blood Letting -Lesser" finds "lesser blood letting". */
function wordsOf(name: string): string {
  const words = slugify(name).split('-');
  return words
    .filter((word) => !FILLER.has(word))
    .sort()
    .join(' ');
}

function measuresOf(row: Row, numbers: string[], typed: string): Pick<Term, 'size' | 'height'> {
  const name = rowName(row.id);
  const sizes = sizesOf(row);
  const [size, height, ...others] = numbers;
  if (!sizes) {
    // The book's chart prints some prices beside the name ("Explosive 5"), and people copy both.
    if (size === undefined || (height === undefined && Number(size) === row.value)) return {};
    if (row.unit && height === undefined) return { size: headCount(size, typed) };
    throw new ReadError(`"${typed}" has a number, but the chart gives it one price.`, `Write "${name}".`);
  }
  if (row['each-high'] !== undefined) {
    if (size && height && others.length === 0) {
      return { size: readInteger(size, sizes), height: readInteger(height, sizes) };
    }
    throw new ReadError(`"${typed}" needs a length and a height.`, `Write them in inches: "${name} 6x2".`);
  }
  if (size === undefined && row.least !== undefined) return { size: sizes.min };
  if (size !== undefined && height === undefined) return { size: readInteger(size, sizes) };
  const example = `${name} ${Math.max(sizes.min, 3)}`;
  throw new ReadError(
    `"${typed}" needs one number: it is priced by the ${textIn(row, 'unit')}.`,
    `Write it as "${example}".`,
  );
}

/** A flat rite may still say how many take part. */
function headCount(count: string, typed: string): number {
  const size = readInteger(count, { min: 1, max: LARGEST });
  if (size > 1) {
    const message = `"${typed}" earns its discount once, not for each person (ruling E45).`;
    remarkReread(message, 'Remove the number.');
  }
  return size;
}

export function formatTerm(term: Term): string {
  const measures = [term.size, term.height].filter((measure) => measure !== undefined).join('x');
  return withDoubt(`${rowName(term.id)} ${measures}`.trim(), term);
}

/** As a reader sees it: `area 4"`, `chanters ×3`. */
export function termLabel({ id, size, height }: Term, row: Row): string {
  const name = rowName(id);
  if (height !== undefined) return `${name} ${size}" × ${height}"`;
  if (!size || row.unit === 'point') return name;
  return row.unit === 'inch' ? `${name} ${size}"` : `${name} ×${size}`;
}
