/** The sorts of field that several kinds share. */
import type { z } from 'zod';
import { entryFields } from '../../../model/fields/entry-fields.ts';
import { choice, group, list, parsed, type Field } from '../../../model/fields/fields.ts';
import { withControl } from '../../../model/fields/notation.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { optionReader, readInteger, saysNone, type Separator } from '../../../model/fields/readers.ts';
import { slugify } from '../../../model/text/fold.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { formatComponent, readComponent, type Component, type ComponentId } from '../notation/component.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';
import { SKILLS, skillLabel, type SkillId } from '../notation/dice-and-skills.ts';
import { splitDoubt, withDoubt, type Doubtable } from '../notation/doubt.ts';
import { formatDuration, readDuration, type Duration } from '../notation/duration.ts';
import { BETWEEN_ELEMENTS, formatElement, readElement, type ElementUse } from '../notation/element.ts';
import { formatModifier, readModifier } from '../notation/modifier.ts';
import { formatRange, readRange } from '../notation/range.ts';
import {
  betweenRows,
  formatTerm,
  priceTag,
  readTerm,
  rowName,
  rowNames,
  rowReader,
  shapeRows,
  usualTerm,
  type Term,
} from '../notation/term.ts';

type Optional<Value> = z.ZodOptional<z.ZodType<Value | undefined>>;

/** What an entry is for: a field and a facet of every kind. */
export const PURPOSES = [
  { id: 'attack', aliases: ['offence', 'offense'] },
  { id: 'defence', aliases: ['defense', 'protection'] },
  { id: 'control' },
  { id: 'movement', aliases: ['travel'] },
  { id: 'information', aliases: ['investigation'] },
  { id: 'healing' },
  { id: 'concealment', aliases: ['stealth'] },
  { id: 'deception' },
  { id: 'communication' },
  { id: 'enhancement' },
  { id: 'summoning' },
  { id: 'utility' },
];

const PURPOSES_HELP = 'What a player would use it for, such as attack, defence or information.';
const purposes = list(PURPOSES_HELP, choice(PURPOSES_HELP, PURPOSES), /[,;&]|\band\b/i).optional();

/** An entry's file begins with its name and what it is for, and ends with the other fields that all entries have. */
export function entryGroup<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodObject<Shape & typeof entryFields & { purposes: typeof purposes }, z.core.$strict> {
  const { name, summary } = entryFields;
  return group(description, Object.assign({ name, summary, purposes }, shape, entryFields));
}

/** A field in which "none" is the same as leaving it out. */
export function unlessNone<Value>(
  description: string,
  read: (typed: string) => Value | undefined,
  examples: string[] = [],
  write: (value: Value) => string = String,
): Optional<Value> {
  return parsed(
    description,
    (typed) => (saysNone(typed) ? undefined : read(typed)),
    examples,
    write,
  ).optional();
}

/** A list in which "none" is the same as leaving it out. */
export function several<Value>(item: Field<Value>, separator: Separator): Optional<Value[]> {
  return list(item.description ?? '', item, separator)
    .optional()
    .overwrite((values) => (values?.length ? values : undefined));
}

export function proseField(description: string): Optional<string> {
  return withControl(unlessNone(description, String), { type: 'prose' });
}

export function diceField(
  description: string,
  read: (typed: string) => Dice = readDice,
  examples: string[] = ['2D', '4D', '6D'],
): Optional<Dice> {
  return unlessNone(description, read, examples, formatDice);
}

export function durationField(description: string, ruleset: Ruleset): Field<Duration> {
  const examples = ['instant', '2 rounds', '1 minute', '1 hour', '1 day', 'permanent', 'until sunrise'];
  return parsed(description, (typed) => readDuration(typed, ruleset), examples, formatDuration);
}

export type Skill = { id: SkillId } & Doubtable;

const readSkillId = optionReader<SkillId>(SKILLS);

export function readSkill(typed: string): Skill {
  const [name, doubt] = splitDoubt(typed);
  return { id: readSkillId(name), ...doubt };
}

export function skillField(description: string): Field<Skill> {
  const labels = SKILLS.map(({ label }) => label);
  const field = parsed(description, readSkill, labels, (skill) => withDoubt(skillLabel(skill.id), skill));
  return withControl(field, { type: 'choice', options: SKILLS });
}

export function componentField(id: ComponentId, description: string): Optional<Component> {
  return parsed(
    description,
    (typed) => readComponent(typed, id),
    [],
    (component) => formatComponent(component, id),
  ).optional();
}

export function rowField(description: string, rows: PricedRow[]): Optional<string> {
  const options = rows.map((row) => ({ id: row.id, label: row.label, tag: priceTag(row) }));
  return withControl(unlessNone(description, rowReader(rows), rowNames(rows), rowName), {
    type: 'choice',
    options,
  });
}

export function termsField(description: string, rows: PricedRow[]): Optional<Term[]> {
  const examples = rows.map((row) => formatTerm(usualTerm(row)));
  return several(
    parsed(description, (typed) => readTerm(typed, rows), examples, formatTerm),
    betweenRows(rows),
  );
}

export function elementsField(description: string, ruleset: Ruleset): Optional<ElementUse[]> {
  const element = parsed(
    `${description} "Spirit or Air" offers a choice, and "Air?" shows doubt.`,
    (typed) => readElement(typed, ruleset),
    Object.values(ruleset.charts.elements).map(({ label }) => label),
    (use) => formatElement(use, ruleset),
  );
  return several(element, BETWEEN_ELEMENTS);
}

export const STORED_SPELL_HINT = 'Give its id, such as spells/fuego, or just its difficulty.';

export const gmModifierField = unlessNone(
  'What the GM adds or takes off for something that no chart prices, and why: "+5 for healing".',
  readModifier,
  [],
  formatModifier,
);

export const effectFields = oncePerRuleset((ruleset: Ruleset) => ({
  dice: diceField(
    "The dice of effect that it buys: damage, protection or a bonus. Leave out a beam's own dice.",
  ),
  shape: termsField(
    'Beams and shapes: cone, explosive, fine beam, area 4, dome 3, wall 6x2, split 2.',
    shapeRows(ruleset),
  ),
  shield: termsField(
    'For a defence: simple shield, ablative, personal armour, protected targets 3.',
    Object.values(ruleset.charts.shields),
  ),
  range: unlessNone(
    'Self, touch, inches (9"), extra inches (+4"), line of sight or a distance (50 m out of sight, 5 km). Left out, the normal range of its dice.',
    (typed) => readRange(typed, ruleset),
    ['self', 'touch', '8"', '+4"', '50 m out of sight', '5 km'],
    (range) => formatRange(range, ruleset),
  ),
  duration: durationField(
    'How long it lasts: 2 rounds, 1 minute, permanent. Left out, an instant; for a ward, until sunrise.',
    ruleset,
  ).optional(),
}));

export const componentFields = {
  vocal: componentField('vocal', 'The words to speak, or "yes". Left out or "none", it needs no voice.'),
  gestures: componentField(
    'gestures',
    'The movement to make, or "yes". Left out or "none", it needs no gesture.',
  ),
  material: componentField('material', 'What is used up, or "yes". Left out or "none", nothing is.'),
};

export const wordingFields = {
  description: proseField('A sentence or two that introduce it.'),
  effect: proseField('What it does, with any rules of its own.'),
  note: proseField('Variations, limits and trivia.'),
};

/** A spell inside a ward, an item or a potion: a link to its entry, or just its difficulty. */
export type StoredSpell = string | number;

export function readStoredSpell(typed: string): StoredSpell {
  if (/^[-+]?[\d.]+$/.test(typed)) return readInteger(typed, { min: 1 });
  const slug = slugify(typed.replace(/^(dresden-d6\/)?spells\//i, ''));
  if (slug) return `spells/${slug}`;
  throw new ReadError(`"${typed}" names no spell.`, 'Write its id, such as spells/fuego, or its difficulty.');
}

/** The labels of the book's stat blocks that differ from our fields' names, in the kebab-case that keys take. */
export const BOOK_LABELS = {
  'effect-s': 'effect',
  'element-s': 'elements',
  'element-s-used': 'elements',
  'elements-used': 'elements',
};
