import { z } from 'zod';
import { choice, integer, list, parsed, prose, text } from '../../../model/fields/fields.ts';
import { lists } from '../../../model/fields/notation.ts';
import { ReadError } from '../../../model/fields/read-error.ts';
import { slugify } from '../../../model/text/fold.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';
import { skillLabel, type SkillId } from '../notation/dice-and-skills.ts';
import { elementLabel, readElement } from '../notation/element.ts';
import { LIMITS } from '../play/limits.ts';
import { OTHER_SKILLS } from '../play/wizard.ts';
import { diceField, entryGroup, proseField, readSkill } from '../schemas/fields.ts';
import { feats } from './feats.ts';
import { itemsOfPower } from './items-of-power.ts';
import { enchantedItems, focusItems, potions } from './items.ts';
import { spells } from './spells.ts';

/** The fields that name other entries, and the kind of each. */
export const HELD = {
  feats,
  spells,
  'spare-spells': spells,
  'focus-items': focusItems,
  'enchanted-items': enchantedItems,
  potions,
  'items-of-power': itemsOfPower,
};

export type HeldField = keyof typeof HELD;

export const OTHER_SKILL_IDS = Object.keys(OTHER_SKILLS) as (keyof typeof OTHER_SKILLS)[];

function readRatedSkill(typed: string): Dice & { id: SkillId } {
  const [, name, dice] = /^([^\d:]+):? *(\d.*)$/.exec(typed) ?? [];
  const other = OTHER_SKILL_IDS.find((id) => id === slugify(name ?? ''));
  if (other) {
    const hint = `Give it a line of its own, outside "skills": "${other}: ${dice}".`;
    throw new ReadError(`${OTHER_SKILLS[other].label} is not a magic skill.`, hint);
  }
  if (name && dice) return { id: readSkill(name.trim()).id, ...readDice(dice) };
  throw new ReadError(`"${typed}" is not a skill and its dice.`, 'Write it as in "Evocation 4D+2".');
}

const skill = parsed(
  'A magic skill and its dice.',
  readRatedSkill,
  ['Evocation 4D+2', 'Wards 5D'],
  (rated) => `${skillLabel(rated.id)} ${formatDice(rated)}`,
);

/** With a colon, "Evocation: 4D" is to YAML a field of its own. */
function withoutColons(typed: unknown): unknown {
  if (Array.isArray(typed)) return typed.flatMap(withoutColons);
  if (typeof typed !== 'object' || typed === null) return typed;
  return Object.entries(typed).map(([name, dice]) => `${name} ${String(dice)}`);
}

const SKILLS_HELP = 'Their magic skills, each with its dice: Evocation 4D+2.';
const skills = z.preprocess(withoutColons, list(SKILLS_HELP, skill, /[,;]/)).describe(SKILLS_HELP);
lists.add(skills, { item: skill, separator: /[,;]/ });

function readKnownElement(typed: string, ruleset: Ruleset): string {
  const { anyOf, doubted } = readElement(typed, ruleset);
  if (anyOf[0] && anyOf.length === 1 && !doubted) return anyOf[0];
  throw new ReadError(`"${typed}" is not one element.`, 'List each element that they know: [Fire, Air].');
}

function links(field: HeldField, description: string): z.ZodType<string[]> {
  const folder = new RegExp(`^(dresden-d6/)?${HELD[field].id}/`, 'i');
  const link = parsed(
    'The name of its file, such as salt-line. Spaces and capitals do no harm.',
    (typed) => `${HELD[field].id}/${slugify(typed.replace(folder, ''))}`,
  );
  return list(description, link, /,/).default([]);
}

export const characterSchema = oncePerRuleset((ruleset: Ruleset) => {
  const { elements, 'character-dice': budgets } = ruleset.charts;
  const element = parsed(
    'An element.',
    (typed) => readKnownElement(typed, ruleset),
    Object.values(elements).map(({ label }) => label),
    (id) => elementLabel(id, ruleset),
  );
  return entryGroup('A caster who is ready to play.', {
    description: prose('Who they are.').optional(),
    budget: choice(
      'The row of our chart that their dice must keep to. Left out, any dice will do.',
      Object.values(budgets),
    ).optional(),
    feats: links('feats', 'Their feats, with those that each requires.'),
    elements: list('The elements that they know.', element, /[,;&]|\band\b/i).default([]),
    'magic-manipulation': diceField('Their attribute. A minor talent has none.'),
    skills: skills.default([]),
    mojo: integer('Their full Mojo pool.', { min: 0, max: LIMITS.count }),
    lore: diceField('For counterspells.'),
    marksmanship: diceField('For aiming a spell.'),
    willpower: diceField('For resisting and cancelling.'),
    concentration: diceField('For maintaining a spell.'),
    strength: diceField('For resisting damage.'),
    reflexes: diceField('For catching and climbing.'),
    perception: diceField('For noticing things, and for turn order.'),
    dodge: diceField('For avoiding an attack.'),
    'action-dice': integer('The Action Dice that they start with.', { min: 0, max: LIMITS.count }).default(0),
    powers: list('Powers of the base game, beyond those of their feats.', text('A power.'), /,/).default([]),
    spells: links('spells', 'Their active spells.'),
    'spare-spells': links('spare-spells', 'Spells that are written down but not active.'),
    'focus-items': links('focus-items', 'The focus items that they carry.'),
    'enchanted-items': links('enchanted-items', 'The enchanted items that they carry.'),
    potions: links('potions', 'The potions that they carry. List one twice for two doses.'),
    'items-of-power': links('items-of-power', 'The Items of Power that they bear.'),
    note: proseField('How to play them.'),
  });
});

export type Character = z.output<ReturnType<typeof characterSchema>>;
