import type { z } from 'zod';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { choice, group, integer, list, parsed, prose, text } from '../../model/fields/fields.ts';
import { ambiguous, partlyRead, ReadError } from '../../model/fields/read-error.ts';
import { optionReader, quotedName, readInteger, readThing, writeName } from '../../model/fields/readers.ts';
import { KINDS_OF, type Bonus, type Side } from './engine/bonus.ts';

/** The most of anything that a build may hold: far past any game, and small enough to draw. */
export const MOST = 50;

export const POWERS = [
  { id: 'evocation', label: 'Evocation' },
  { id: 'channeling', label: 'Channeling', aliases: ['Channelling'] },
  { id: 'thaumaturgy', label: 'Thaumaturgy' },
  { id: 'ritual', label: 'Ritual' },
  { id: 'sponsored-magic', label: 'Sponsored magic', aliases: ['Sponsored'] },
] as const;

const EXAMPLES: Record<Side, string> = { evocation: 'fire power +1', thaumaturgy: 'wards complexity +1' };

/** Reads "fire power +1", "+1 Fire Power" or "Power (fire) +1". A subject may be quoted: “mind control” power +1. */
export function readBonus(typed: string, side: Side): Bonus {
  const words: string[] = typed.match(/["“][^"“”]+["”]|[^\s+:()]+/g) ?? [];
  const isNumber = (word: string = ''): boolean => /^[-−]?\d+$/.test(word);
  const digits = isNumber(words.at(-1)) ? words.pop() : isNumber(words[0]) ? words.shift() : undefined;
  if (digits === undefined || words.length < 2) {
    const hint = `Give its subject, what it raises and by how much, such as "${EXAMPLES[side]}".`;
    throw new ReadError(`"${typed}" is not a specialization.`, hint);
  }
  const isKind = (word: string = ''): boolean => KINDS_OF[side].some((kind) => kind === word.toLowerCase());
  const kind = isKind(words[0]) && !isKind(words.at(-1)) ? words.shift() : words.pop();
  const subject = words.join(' ');
  const bonus = {
    subject: quotedName(subject) ?? subject,
    kind: optionReader(KINDS_OF[side])(kind ?? ''),
    value: readInteger(digits, { min: 1, max: MOST }),
  };
  const hint = `Write several with commas between them, or one subject in curly quotation marks: “${subject}”.`;
  if (words.some((word) => isNumber(word) || isKind(word)))
    throw partlyRead(`"${typed}" holds more than one specialization.`, hint);
  if (side === 'evocation' && !quotedName(subject) && /\b(and|or)\b|[&/]/i.test(subject))
    throw ambiguous(`"${typed}" could be one specialization or several.`, hint);
  return bonus;
}

const SEPARATOR = /[,;]/;
const COUNT = { max: MOST };

function bonuses(side: Side): z.ZodType<Bonus[]> {
  const bonus = parsed(
    'A subject, what it raises, and by how much.',
    (typed) => readBonus(typed, side),
    [EXAMPLES[side]],
    ({ subject, kind, value }) =>
      `${writeName(subject, (name) => readBonus(`${name} ${kind} 1`, side))} ${kind} +${value}`,
  );
  return list(`Specializations in the ${side} pyramid, such as "${EXAMPLES[side]}".`, bonus, SEPARATOR);
}

function readElement(typed: string): string {
  if (quotedName(typed) || !/\band\b|[&+]/i.test(typed)) return readThing(typed);
  const hint = `Write several with commas between them, or one in curly quotation marks: “${typed}”.`;
  throw ambiguous(`"${typed}" could be one element or several.`, hint);
}

const element = parsed('An element, such as Fire.', readElement, [], (name) => writeName(name, readElement));

const holdings = {
  evocation: bonuses('evocation').default([]),
  thaumaturgy: bonuses('thaumaturgy').default([]),
  elements: list('Elements of evocation.', element, SEPARATOR).default([]),
  rotes: integer('Rotes. Left out of the start, they equal Lore.', COUNT).optional(),
  'focus-slots': integer('Focus item slots.', COUNT).default(0),
};

const itemOfPower = group('An Item of Power and what its Refinement buys, which may only be focus slots.', {
  name: text('The name of the item.'),
  refinements: integer('Refinements attached to it.', COUNT),
  ...holdings,
});

export const casterSchema = group('A caster, and how their Refinement is spent.', {
  ...entryFields,
  powers: list('Spellcasting powers.', choice('A spellcasting power.', POWERS), /[,;&]|\band\b/),
  'other-powers': list(
    'Other powers and stunts. A banned one is refused.',
    text('Its name.'),
    SEPARATOR,
  ).default([]),
  lore: integer('The Lore skill, as a number.', COUNT),
  refinements: integer('Refinements taken, apart from any on an Item of Power.', COUNT).default(0),
  start: group('What the caster has before any Refinement.', holdings).prefault({}),
  bought: group('What Refinement adds to the start.', holdings).prefault({}),
  'items-of-power': list('Items of Power that carry Refinement.', itemOfPower).default([]),
  'sponsor-discount': integer('Refresh that the GM takes off the cost of Sponsored magic.', COUNT).default(0),
  'points-spent': integer('Refinement points spent. Computed when left out, checked when given.').optional(),
  rotes: integer('Rotes in all. Computed when left out, checked when given.').optional(),
  'focus-slots': integer('Focus slots in all. Computed when left out, checked when given.').optional(),
  'sponsored-cost': integer('The refresh cost of Sponsored magic, such as -5. Checked when given.', {
    min: -MOST,
    max: MOST,
  }).optional(),
  description: prose('Who the caster is.').optional(),
});

export type Caster = z.output<typeof casterSchema>;
