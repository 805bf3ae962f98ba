import { proseOf } from '../../../compiler/import/pasted-lines.ts';
import { notationOf, type Notation } from '../../../model/fields/notation.ts';
import type { PastedLine, StatBlock, StatLine } from '../../../model/importer.ts';
import type { Ruleset } from '../charts.ts';
import { itemOfPowerSchema } from '../schemas/item-of-power.ts';
import { TranscriptBuilder, wholeOf } from './transcript.ts';

/** "[2] Inhuman Speed. You move..." */
export const POWER_LINE = /^\[ ?([-+−–]?) ?(\d{1,2}) ?\] ?(.+)$/;

const LISTS: Record<string, string> = { effect: 'powers', upgrades: 'upgrades', aspects: 'aspects' };
const PROSE = ['description', 'prerequisite', 'note'];

/** A power's name ends at a full stop or, where the book forgets that, with its capitals. */
function nameAndEffect(text: string): [name: string, effect: string] {
  const [stop, beforeStop = text] = /^(.{1,60}?)(?:[.:!]+-?|-)(?:\s|$)/.exec(text) ?? [];
  const words = beforeStop.split(' ', 12);
  const firstLow = words.findIndex((word) => /^\p{Ll}{4}/u.test(word));
  if (stop && (firstLow < 0 || words.length <= 6)) return [beforeStop, text.slice(stop.length)];
  const capitals = words.slice(0, firstLow < 0 ? 4 : firstLow);
  const article = capitals.findLastIndex((word) => /^(The|An?|This)$/.test(word));
  const end = article > 1 ? article : capitals.findLastIndex((word) => /^\p{Lu}/u.test(word));
  const name = words.slice(0, Math.max(1, end)).join(' ');
  return [name, text.slice(name.length).trim()];
}

function add(transcript: TranscriptBuilder, list: string, item: Record<string, string | undefined>): void {
  ((transcript.fields[list] ??= []) as unknown[]).push(item);
}

function readPower(lines: PastedLine[], list: string, transcript: TranscriptBuilder): void {
  const [first, ...rest] = lines;
  const [, sign = '', points = '0', text = ''] = POWER_LINE.exec(first?.text ?? '') ?? [];
  const [name, opening] = nameAndEffect(text);
  const effect = proseOf([{ text: opening, isBullet: false, followsBlank: false }, ...rest]) || undefined;
  if (/^one.time discount/i.test(name)) add(transcript, 'rebates', { type: 'discount', points, effect });
  else if (/^(the )?catch\b/i.test(name)) add(transcript, 'rebates', { type: 'catch', name, points, effect });
  else if (sign && Number(points) > 0) {
    add(transcript, 'rebates', { type: 'drawback', name, points, effect });
    const message = `"${name}" has a sign, so it is read as a drawback. If it is a power, move it.`;
    transcript.note('rebates', message, first?.number);
  } else add(transcript, list, { name, cost: Number(points) > 0 ? points : undefined, effect });
}

function linesOf({ line, label, field, value, more }: StatLine): PastedLine[] {
  const text = field ? value : `${label}: ${value}`.trim();
  const first = { number: line, text, value, isBullet: false, isHeading: false, followsBlank: true };
  return text ? [first, ...more] : more;
}

/** `stats` are a list's heading and the unknown labels under it, which are its own lines. */
function readList(stats: StatLine[], list: string, transcript: TranscriptBuilder): void {
  const items: PastedLine[][] = [];
  for (const line of stats.flatMap(linesOf)) {
    const starts =
      POWER_LINE.test(line.text) || (list === 'aspects' && /^\p{Lu}[^:]{0,40}:/u.test(line.text));
    const last = items.at(-1);
    if (starts || !last) items.push([line]);
    else last.push(line);
  }
  for (const lines of items) {
    const text = proseOf(lines).replace(/^- /, '');
    if (POWER_LINE.test(lines[0]?.text ?? ''))
      readPower(lines, list === 'aspects' ? 'powers' : list, transcript);
    else if (list === 'aspects') {
      const [name, effect] = nameAndEffect(text);
      add(transcript, list, { name, effect: effect || undefined });
    } else {
      const message = 'This is no power: it does not start with a cost in brackets, such as [1].';
      transcript.keepUnread(lines[0]?.number ?? transcript.line, 'unread', text, message);
    }
  }
}

function readStats(stat: StatLine, transcript: TranscriptBuilder): void {
  const text = wholeOf(stat);
  const [type = '', ...parts] = text.split(',').map((part) => part.trim());
  const [, dice] = /\bSTR ?\+ ?(\d{1,2}D(?:\+[12])?)/i.exec(text) ?? [];
  if (!dice || !type || parts.length === 0)
    return transcript.keep(stat, 'Stats: no type and damage could be read.');
  const isArmour = /armou?r/i.test(type);
  const [, skill] = /\buses? ([^,.]{1,40}?)(?: skill)?[,.]/i.exec(text) ?? [];
  if (isArmour) transcript.fields.armour = { type, protection: dice };
  else add(transcript, 'weapons', { type, skill, damage: `STR+${dice}` });
  const rest = parts[1]?.replace(dice, '') ?? '';
  const isAllRead = !isArmour && parts.length === 2 && /^STR ?\+ ?6? ?(for )?(damage)?\.?$/i.test(rest);
  if (isAllRead && skill) return;
  transcript.keep(stat, 'Stats: only the type, skill and dice could be read. Move the rest to "note".');
}

/** The book writes most drawbacks without a sign, just like powers. */
function noteTotal(transcript: TranscriptBuilder): void {
  const { powers = [], rebates = [], cost } = transcript.fields as Record<string, Record<string, string>[]>;
  const sum = (items: Record<string, string>[], key: string): number =>
    items.reduce((total, item) => total + Number(item[key] ?? 0), 0);
  const total = sum(powers, 'cost') - sum(rebates, 'points');
  if (cost === undefined || total <= Number(cost)) return;
  const message = `The lines add up to ${total}, not ${Number(cost)}. If a power is really a drawback, move it to "rebates".`;
  transcript.note('cost', message);
}

export function transcribeItemOfPower(block: StatBlock, ruleset: Ruleset): TranscriptBuilder {
  const costField = notationOf(itemOfPowerSchema(ruleset).shape.cost) as Notation;
  const transcript = new TranscriptBuilder(block);
  const groups: StatLine[][] = [];
  for (const stat of block.stats) {
    const last = groups.at(-1);
    if (!stat.field && last && Object.hasOwn(LISTS, last[0]?.field ?? '')) last.push(stat);
    else groups.push([stat]);
  }
  for (const [stat, ...under] of groups) {
    if (!stat || stat.field === 'name' || (stat.field && !wholeOf(stat) && under.length === 0)) continue;
    const { label, field = '' } = stat;
    const list = LISTS[field];
    if (list) readList([stat, ...under], list, transcript);
    else if (PROSE.includes(field)) transcript.addProse(field, wholeOf(stat));
    else if (field === 'stats') readStats(stat, transcript);
    else if (field === 'cost') transcript.read(stat, field, costField);
    else transcript.keep(stat, `No field takes the label "${label}".`);
  }
  noteTotal(transcript);
  return transcript;
}
