/** The fields of a spell and of a construct. */
import type { z } from 'zod';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { choice, flag, group, integer, list, parsed, prose, text, thing } from '../../model/fields/fields.ts';
import { partlyRead, ReadError } from '../../model/fields/read-error.ts';
import { quotedName, readInteger, readThing, writeName } from '../../model/fields/readers.ts';
import { oncePerRuleset } from '../../rules/ruleset.ts';
import { type Ruleset, offersOf } from './charts.ts';
import { ENCHANTMENTS } from './engine/enchantment.ts';

export const MOST_LEVEL = 20;
const COUNT = { max: 99 };
const CHECKED = 'Computed when left out, checked when given.';

export function readDamage(typed: string): { low: number; high: number } {
  const [, low, high] = /^(\d{1,3}) *[|/] *(\d{1,3})$/.exec(typed) ?? [];
  if (low && high) return { low: Number(low), high: Number(high) };
  throw new ReadError(`"${typed}" is not a damage rating.`, 'Write low, a bar and high, such as 1|3.');
}

/** A construct has these fields too. */
export const spellSchema = oncePerRuleset((ruleset: Ruleset) => {
  const materials = Object.values(ruleset.charts.anchors);
  const purchase = group('One thing bought with Spell Potential.', {
    buy: choice('What is bought.', offersOf(ruleset)),
    times: integer('How many times it is bought. Left out, once.', { min: 1, max: 99 }).default(1),
    against: thing('For typed armour: the energy or type of damage.').optional(),
    why: text('What in the spell justifies it.').optional(),
  });
  return group('A Witchgates spell or enchantment.', {
    ...entryFields,
    effect: prose('What it does.').optional(),
    potential: integer('The Spell Potential that its components add up to.', COUNT).default(0),
    purchases: list('What the Spell Potential is spent on.', purchase).default([]),
    'damage-type': choice('For a spell that does damage: which sort.', ['bashing', 'severe']).optional(),
    harms: choice('For a spell that does damage: which health it harms.', ['physical', 'mental']).optional(),
    'caster-strength': integer('The caster’s Strength, which the spell starts from.', COUNT).optional(),
    'base-avoid-dc': integer('Its Avoid DC before any purchase, from the parent game.', COUNT).optional(),
    enchantment: choice('If it is an enchantment: which sort.', ENCHANTMENTS).optional(),
    anchor: thing('For an enchantment: the thing that holds its Mana.').optional(),
    'anchor-material': choice(
      'What the anchor is made of, or a blood rune is written in.',
      materials,
    ).optional(),
    influence: flag('For a permanent enchantment: it has the Influence component.').optional(),
    damage: parsed(
      `Low and high damage, such as 2|5. ${CHECKED}`,
      readDamage,
      ['1|3'],
      ({ low, high }) => `${low}|${high}`,
    ).optional(),
    strength: integer(`Its Strength. ${CHECKED}`).optional(),
    'avoid-dc': integer(`Its Avoid DC. ${CHECKED}`).optional(),
  });
});

export type Spell = z.output<ReturnType<typeof spellSchema>>;

/** A defining skill with no level has the one that its tier gives free. */
type Skill = { name: string; level?: number };

/** "Climb 3", "Climb (3)", "Climb: level 3", or a bare name. */
export function readSkill(typed: string): Skill {
  const line = typed.replace(/\s+/g, ' ');
  const [ending = '', level] = /[ :(]{1,3}(?:level )?([+-]?\d+)\)?$/i.exec(line) ?? [];
  const start = line.slice(0, line.length - ending.length).trim();
  const name = quotedName(start) ?? start;
  if (!/\p{L}/u.test(name))
    throw new ReadError(`"${typed}" does not name a skill.`, 'Write it like "Climb 3".');
  if (name === start && /(^|[\s(:+])\d+(?![\p{L}\d])|\p{Ll}{3}-?\d+$| x\d+$|(?!\d)\p{N}/u.test(name)) {
    throw partlyRead(
      `"${typed}" has a number that is not in plain digits at its end, after a space.`,
      'Write each skill like "Climb 3", with commas between them. Quote a name with a number in it: “Mk 2” 3.',
    );
  }
  return level === undefined ? { name } : { name, level: readInteger(level, { min: 1, max: MOST_LEVEL }) };
}

function readOtherSkill(typed: string): Required<Skill> {
  return { level: 1, ...readSkill(/^["“]/.test(typed) ? typed : readThing(typed)) };
}

function writeSkill({ name, level }: Skill): string {
  const written = writeName(name, (each) => readSkill(`${readThing(each)} 1`));
  return level === undefined ? written : `${written} ${level}`;
}

export const constructSchema = oncePerRuleset((ruleset: Ruleset) => {
  const skill = parsed('A skill and its level, such as "Climb 3".', readOtherSkill, [], writeSkill);
  return group('A Witchgates construct, with the spell that makes it.', {
    ...spellSchema(ruleset).shape,
    glances: integer('The Dice/Glances that its spell needs.', COUNT),
    'defining-skill': parsed(
      'The simplified skill that says what it is, with its level if raised: "Golem 5".',
      readSkill,
      [],
      writeSkill,
    ),
    skills: list('Its other skills.', skill, /[,;]/).default([]),
    'physical-health': integer('Its boxes of Physical Health.', COUNT).default(0),
    stress: integer('Its boxes of Stress, which is mental health.', COUNT).default(0),
    control: flag('The spell has a Control component.').default(false),
    mind: choice('Whether it has a drive or sentience of its own.', ['none', 'drive', 'sentience']).default(
      'none',
    ),
    'creation-points': integer(`The creation points that it has to spend. ${CHECKED}`).optional(),
  });
});

export type Construct = z.output<ReturnType<typeof constructSchema>>;
