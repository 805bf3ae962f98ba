import { meansNone } from '../../../model/fields/denial.ts';
import type { StatLine } from '../../../model/importer.ts';
import type { Notation } from '../../../model/fields/notation.ts';
import { withRemarks } from '../../../model/fields/remarks.ts';
import { readComponent } from '../notation/component.ts';
import { COMMA } from '../notation/term.ts';
import { LONGEST_LIST, respell, wholeOf, type TranscriptBuilder } from './transcript.ts';

/** The book lists all three under "Ritual". */
const FIELDS = ['ritual', 'symbolic-links', 'shape'] as const;

const HEAD_COUNT = /\((\d{1,3})\b/;

type Found = [field: string, value: string];

function rowIn(phrase: string, form: Map<string, Notation>): Found | undefined {
  const name = phrase.replace(/^symbolic links?(:| of)\s*/i, '').replace(/\.$/, '');
  const bare = name.replace(/\([^()]*\)/g, '');
  const [, heads] = HEAD_COUNT.exec(name) ?? [];
  const spellings = [...(heads ? [`${bare} ${heads}`] : []), name, bare].flatMap((each) => [
    each,
    each.replace('/', ' or '),
  ]);
  for (const spelling of spellings) {
    for (const field of FIELDS) {
      const notation = form.get(field);
      const values = notation && respell(spelling, { ...notation, separator: undefined });
      if (Array.isArray(values) && values[0]) return [field, values[0]];
    }
  }
  return undefined;
}

function rowsIn(phrase: string, form: Map<string, Notation>): Found[] | undefined {
  const whole = rowIn(phrase, form);
  if (whole) return [whole];
  const halves = phrase.split(' and ', 5).map((half) => rowIn(half, form));
  return halves.every((half) => half !== undefined) ? halves : undefined;
}

/** Sorts a "Ritual" line into rites, symbolic links and shapes. Its other words become the preparation. */
export function readRitual(stat: StatLine, form: Map<string, Notation>, transcript: TranscriptBuilder): void {
  const whole = wholeOf(stat);
  if (meansNone(whole)) return;
  const text = whole.replace(/^yes\b[\s,;:.–—-]*/i, '');
  const phrases = (text.length > LONGEST_LIST ? [text] : text.split(COMMA))
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  const unread: string[] = [];
  for (const phrase of phrases) {
    const rows = phrase.length < 200 ? rowsIn(phrase, form) : undefined;
    if (!rows) unread.push(phrase);
    for (const [field, value] of rows ?? []) {
      transcript.fields[field] = [...new Set([transcript.fields[field] ?? [], value].flat())];
      if (phrase.includes('(')) {
        transcript.keep(stat, `Ritual: "${phrase}" is read as "${value}".`);
      }
    }
  }
  const isAllUnread = phrases.length > 0 && unread.length === phrases.length;
  if (isAllUnread && !withRemarks(() => readComponent(whole, 'gestures')).value?.used) {
    return transcript.keep(stat, `Ritual: "${whole}" is read as none.`);
  }
  transcript.fields.ritual ??= ['plain ritual'];
  if (unread.length === 0) return;
  transcript.addProse('preparation', text);
  const named = unread.map((phrase) => `"${phrase}"`).join(', ');
  const message = `Ritual: the charts have no row for ${named}, so that is not priced. The whole line is under "preparation".`;
  transcript.notes.push({ line: stat.line, field: 'ritual', message });
}
