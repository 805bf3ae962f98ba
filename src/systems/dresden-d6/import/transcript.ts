import { proseOf } from '../../../compiler/import/pasted-lines.ts';
import { ReadError, tryRead } from '../../../model/fields/read-error.ts';
import { saysNone } from '../../../model/fields/readers.ts';
import { remark, withRemarks } from '../../../model/fields/remarks.ts';
import type { Transcript } from '../../../model/importer.ts';
import type { StatBlock, StatLine } from '../../../model/importer.ts';
import type { Notation } from '../../../model/fields/notation.ts';
import { withHint } from '../../../model/text/wording.ts';

/** No value of a chart is longer, so a longer text is not searched for one. */
const MOST_WORDS = 12;
/** Nor is a line of values longer than this. */
export const LONGEST_LIST = 2000;

/** A stat's value, with the lines that it runs on to. */
export function wholeOf({ value, more }: StatLine): string {
  return proseOf([{ text: value, isBullet: false, followsBlank: false }, ...more]);
}

/** The value in its clean spelling, or why it cannot be read. An empty list stands for "none". */
export function respell(typed: string, notation: Notation): string[] | ReadError {
  const { separator } = notation;
  return tryRead(() => {
    const parts = separator ? (saysNone(typed) ? [] : typed.split(separator)) : [typed];
    const { value: values, remarks } = withRemarks(() =>
      parts.filter((part) => part.trim()).flatMap((part) => notation.read(part.trim()) ?? []),
    );
    // The clean spelling would hide from the check that a part was dropped.
    const refusal = remarks.find(({ severity }) => severity === 'error');
    if (refusal) return new ReadError(refusal.message, refusal.hint, refusal.code);
    remarks.forEach(remark);
    return values.map((value) => notation.write(value));
  });
}

/** The longest opening of a text that can be read: `12"` in `12", or a threshold`. */
function opening(typed: string, notation: Notation): string[] | undefined {
  const words = typed.split(/\s/, MOST_WORDS + 1);
  for (let count = words.length - 1; count > 0; count--) {
    const start = words
      .slice(0, count)
      .join(' ')
      .replace(/[,;.]$/, '');
    // "30 feet" is not 30 inches.
    if (/\d$/.test(words[count - 1] ?? '') && /^\p{L}/u.test(words[count] ?? '')) continue;
    const values = respell(start, notation);
    if (Array.isArray(values) && values.length > 0) return values;
  }
  return undefined;
}

/** Writes down one block. Whatever it cannot put into a field, it keeps in a note. */
export class TranscriptBuilder implements Transcript {
  readonly fields: Transcript['fields'] = {};
  readonly proposals: Transcript['proposals'] = {};
  readonly notes: Transcript['notes'] = [];
  readonly line: number;

  constructor({ line, title, intro, stats }: StatBlock) {
    this.line = line;
    const named = stats.find(({ field }) => field === 'name');
    const [name = '', ...rest] = named
      ? [named.value, ...named.more.map(({ text }) => text)].filter(Boolean)
      : [];
    this.fields.name = (name || title || '').replace(/["“”]/g, '').trim() || undefined;
    if (!this.fields.name) this.notes.push({ line, field: 'name', message: 'The block has no title.' });
    if (name && title && title !== name) this.addProse('description', title);
    this.addProse('description', proseOf(intro));
    this.addProse('description', rest.join(' '));
  }

  addProse(field: string, text: string): void {
    if (!saysNone(text)) this.fields[field] = [this.fields[field] ?? [], text].flat().join('\n');
  }

  keep(stat: StatLine, message: string, field: string | undefined = stat.field): void {
    this.notes.push({ line: stat.line, field, message, kept: `${stat.label}: ${wholeOf(stat)}` });
  }

  /** Reads a stat into a field: all of it, or its opening words, or else nothing. */
  read(stat: StatLine, field: string, notation: Notation): void {
    if (field in this.fields) return this.keep(stat, `"${stat.label}" is given twice, and the first stands.`);
    const typed = wholeOf(stat).replaceAll('\n', ' ');
    if (notation.separator && typed.length > LONGEST_LIST)
      return this.keep(stat, `"${stat.label}" is too long to read.`);
    const whole = withRemarks(() => respell(typed, notation));
    for (const { message, hint, movesFigure } of whole.remarks) {
      if (!movesFigure) this.keep(stat, `${stat.label}: ${withHint({ message, hint })}`);
    }
    let values = whole.value;
    if (values instanceof ReadError) {
      const alone = stat.value && stat.more.length > 0 ? respell(stat.value, notation) : undefined;
      const start = Array.isArray(alone) ? alone : opening(typed, notation);
      if (!start) return this.keep(stat, `${stat.label}: ${withHint(values)}`);
      this.keep(stat, `${stat.label}: only its start could be read, as ${start.join(', ') || 'none'}.`);
      values = start;
    }
    if (values.length > 0) this.fields[field] = notation.separator ? values : values[0];
  }
}
