/** Spells, potions, focus items and enchanted items: the blocks with one line for each field. */
import type { z } from 'zod';
import { meansNone } from '../../../model/fields/denial.ts';
import { entryFields } from '../../../model/fields/entry-fields.ts';
import { fieldsOf, notationOf, type Notation } from '../../../model/fields/notation.ts';
import type { StatLine, StatBlock } from '../../../model/importer.ts';
import { fold } from '../../../model/text/fold.ts';
import { nearest } from '../../../model/text/near-miss.ts';
import { SKILLS } from '../notation/dice-and-skills.ts';
import { withInchMarks } from '../notation/range.ts';
import { COMMA } from '../notation/term.ts';
import { LONGEST_LIST, respell, wholeOf, TranscriptBuilder } from './transcript.ts';

type Notations = Map<string, Notation>;

/** The book lists all three under "Ritual". */
const RITUAL_FIELDS = ['ritual', 'symbolic-links', 'shape'] as const;

const HEAD_COUNT = /\((\d{1,3})(?: \p{L}+)?\)/u;

type Found = [field: string, value: string];

function rowIn(phrase: string, form: Notations): Found | undefined {
  const name = phrase.replace(/^symbolic links?(:| of)\s*/i, '').replace(/\.$/, '');
  const [, heads] = HEAD_COUNT.exec(name) ?? [];
  // Any other number in brackets might change the price, so those brackets stay and are refused.
  const bare = name.replace(HEAD_COUNT, '').replace(/\([^()\d]*\)/g, '');
  const spellings = [...(heads ? [`${bare} ${heads}`] : []), name, bare].flatMap((each) => [
    each,
    each.replace('/', ' or '),
  ]);
  for (const spelling of spellings) {
    for (const field of RITUAL_FIELDS) {
      const notation = form.get(field);
      const values = notation && respell(spelling, { ...notation, separator: undefined });
      if (Array.isArray(values) && values[0]) return [field, values[0]];
    }
  }
  return undefined;
}

function rowsIn(phrase: string, form: Notations): Found[] | undefined {
  const whole = rowIn(phrase, form);
  if (whole) return [whole];
  const halves = phrase.split(' and ', 5).map((half) => rowIn(half, form));
  return halves.every((half) => half !== undefined) ? halves : undefined;
}

/** Sorts a "Ritual" line into rites, symbolic links and shapes. A phrase that is none of these stays among the rites, and fails the check. */
function readRitual(stat: StatLine, form: Notations, transcript: TranscriptBuilder): void {
  const whole = wholeOf(stat);
  if (meansNone(whole)) return;
  const text = whole.replace(/^yes\b[\s,;:.–—-]*/i, '');
  const phrases = (text.length > LONGEST_LIST ? [text] : text.split(COMMA))
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  for (const phrase of phrases) {
    const rows = phrase.length < 200 ? rowsIn(phrase, form) : undefined;
    for (const [field, value] of rows ?? [['ritual', phrase]])
      transcript.fields[field] = [...new Set([transcript.fields[field] ?? [], value].flat())];
    if (rows) continue;
    const message = `Ritual: the charts have no row for "${phrase}". Correct it, or move it to "preparation".`;
    transcript.note('ritual', message, stat.line);
  }
  transcript.fields.ritual ??= ['plain ritual'];
  // No row holds the words in brackets.
  if (text.includes('(')) transcript.addProse('preparation', text);
}

// Neither a penalty (-2D) nor a weapon's damage (STR+3D) is bought as effect dice.
const DICE = /(?<![\w−–-]|\bstr ?\+ ?)(\d{1,3}) ?d6?(?: ?\+ ?([12])(?![\dd]))?\b/gi;
const MOST_NAMED = 5;

/** The book states a spell's dice and shape only in its prose, where they can be guessed but not read. */
function diceIn(prose: string): string[] {
  const codes = [...prose.matchAll(DICE)].map(([, dice, pips]) => `${dice}D${pips ? `+${pips}` : ''}`);
  return [...new Set(codes)].slice(0, MOST_NAMED);
}

function shapeIn(prose: string): string | undefined {
  const text = withInchMarks(fold(prose));
  const [, before, after] = /\b(\d{1,3})" (?:radius|area)|\barea (?:of )?(\d{1,3})"/.exec(text) ?? [];
  if (before ?? after) return `area ${before ?? after}`;
  return /\b(cone|explosive|(?:fine|medium|large) beam)\b/.exec(text)?.[1];
}

/** Proposes `field` from the first dice code in the effect, or says that there is none. */
function proposeDice(transcript: TranscriptBuilder, field: 'dice' | 'bonus'): void {
  if (field in transcript.fields) return;
  const [first, ...others] = diceIn(String(transcript.fields.effect ?? ''));
  if (first) transcript.proposals[field] = first;
  const also = others.length > 0 ? ` (and also ${others.join(', ')})` : '';
  const found = first ? `the effect mentions ${first}${also}` : 'the effect mentions no dice';
  transcript.note(field, `"${field}" is still to be filled in: ${found}.`);
}

function proposeSkills(transcript: TranscriptBuilder): void {
  const words = new Set(fold(String(transcript.fields.effect ?? '')).split(/\W/));
  const named = SKILLS.filter(({ id, aliases }) => [id, ...aliases].some((name) => words.has(name)));
  if (named.length > 0 && !('skills' in transcript.fields)) {
    transcript.proposals.skills = named.map(({ label }) => label).join(', ');
  }
}

const PROSE = ['description', 'effect', 'note', 'preparation', 'recharge'];

/** By field, how to read those that are the kind's own. */
export function notationsOf(schema: z.ZodType): Notations {
  const own = Object.entries(fieldsOf(schema)).filter(([key]) => !(key in entryFields));
  return new Map(own.map(([key, field]) => [key, notationOf(field) as Notation]));
}

/** "29, with Gauntlet 14" and "14 (29 without the rod)" each print two figures. */
function readTwoFigures(stat: StatLine, transcript: TranscriptBuilder): boolean {
  const { field, value, more } = stat;
  const [, first, before = '', second, after = ''] =
    /^(\d{1,4})\b(\D{1,60})(\d{1,4})(\D{0,60})$/.exec(value) ?? [];
  // In "29 without the rod, 14 with it", the last such word is the second figure's.
  const word = `${before} ${after}`.match(/\bwith(out)?\b/gi)?.at(-1);
  const isWhole = /\s/.test(before) && /^(\s+with(out)?\b.*|[\s).]*)$/i.test(after);
  if (!word || !isWhole || !field || more.length > 0 || field in transcript.fields) return false;
  Object.assign(transcript.fields, { [field]: first, [`${field}-${word.toLowerCase()}-focus`]: second });
  return true;
}

function readStat(stat: StatLine, kind: string, form: Notations, transcript: TranscriptBuilder): void {
  const { label, field = '' } = stat;
  const text = wholeOf(stat);
  const notation = form.get(field);
  if (field === 'name' || (!text && stat.field)) return;
  if (field === 'skill' && kind === 'potions' && /^potions?$/i.test(text)) return;
  if (field === 'variations') return transcript.addProse('note', `${label}: ${text}`);
  if (!notation) {
    const guess = nearest(label, form.keys());
    const hint = guess ? `Did you mean "${guess}"?` : 'Move its words to "note".';
    return transcript.keep(stat, `No field takes the label "${label}". ${hint}`);
  }
  if (PROSE.includes(field)) return transcript.addProse(field, text);
  if (field === 'ritual') return readRitual(stat, form, transcript);
  if (form.has(`${field}-with-focus`) && readTwoFigures(stat, transcript)) return;
  transcript.read(stat, field, notation);
}

export function transcribeForm(block: StatBlock, kind: string, form: Notations): TranscriptBuilder {
  const transcript = new TranscriptBuilder(block);
  for (const stat of block.stats) readStat(stat, kind, form, transcript);
  if (kind === 'focus-items') {
    proposeDice(transcript, 'bonus');
    proposeSkills(transcript);
  } else if (!('spell' in transcript.fields)) {
    proposeDice(transcript, 'dice');
    const range = block.stats.find(({ field }) => field === 'range')?.value ?? '';
    const shape = shapeIn(`${range} ${transcript.fields.effect ?? ''}`);
    if (shape && !('shape' in transcript.fields)) transcript.proposals.shape = shape;
  }
  if (kind === 'enchanted-items' && !('complexity' in transcript.fields)) {
    const message =
      '"complexity" is still to be filled in: it is the GM\'s number for how hard it is to build.';
    transcript.note('complexity', message);
  }
  return transcript;
}
