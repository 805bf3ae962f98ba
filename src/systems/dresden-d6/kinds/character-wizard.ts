/** A character as the journal would hold them, so that one set of rules judges both. */
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import type { Context, Reference } from '../../../model/system.ts';
import type { Ruleset } from '../charts.ts';
import { skillLabel } from '../notation/dice-and-skills.ts';
import { attemptOf } from '../play/attempt.ts';
import { brokenRules, type BrokenRule } from '../play/character-rules.ts';
import { slotsFor } from '../play/slots.ts';
import type { Holding, Wizard } from '../play/journal.ts';
import { LIMITS } from '../play/limits.ts';
import { newWizard } from '../play/wizard.ts';
import { HELD, OTHER_SKILL_IDS, type Character, type HeldField } from './character-schema.ts';
import type { D6Kind } from './kind.ts';

export interface Held extends Reference {
  path: [HeldField, number];
}

export function heldBy(character: Character): Held[] {
  return (Object.keys(HELD) as HeldField[]).flatMap((field) =>
    character[field].map((link, index): Held => ({ link, path: [field, index] })),
  );
}

export function wizardOf(character: Character, { ruleset, find }: Context<Ruleset>): Wizard {
  const holdings = new Map<string, Holding>();
  for (const { link: id, path } of heldBy(character)) {
    const [field, found, held] = [path[0], find(id), holdings.get(id)];
    if (held && field === 'potions') held.ready += 1;
    if (held || !found) continue;
    const kind: D6Kind = HELD[field];
    const play = kind.play?.(found.data, { checks: found.checks, ruleset });
    const ready = field === 'spare-spells' ? 0 : 1;
    if (play) holdings.set(id, { id, name: found.name, play, ready, spent: 0 });
  }
  const blank = newWizard(character.name.slice(0, LIMITS.name), character.mojo);
  return {
    ...blank,
    ...Object.fromEntries(OTHER_SKILL_IDS.flatMap((id) => (character[id] ? [[id, character[id]]] : []))),
    budget: character.budget ?? '',
    elements: character.elements,
    attribute: character['magic-manipulation'] ?? blank.attribute,
    skills: Object.fromEntries(character.skills.map(({ id, ...dice }) => [id, dice])),
    actionDice: character['action-dice'],
    holdings: [...holdings.values()],
  };
}

function repeats(character: Character): FieldDiagnostic[] {
  const named = [
    ...heldBy(character).filter(({ path }) => path[0] !== 'potions'),
    ...character.elements.map((link, index) => ({ link, path: ['elements', index] })),
    ...character.skills.map(({ id }, index) => ({ link: skillLabel(id), path: ['skills', index] })),
  ];
  return named
    .filter(({ link }, index) => named.findIndex((other) => other.link === link) < index)
    .map(({ link, path }) => errorAt(path, 'listed-twice', `"${link}" is listed twice.`, 'Remove one.'));
}

const HINTS: Record<BrokenRule['code'], string> = {
  'missing-feat': 'Add it to "feats". Every caster starts with Magically Sensitive.',
  'too-many-elements': 'Remove one, or add a feat that gives more.',
  'too-many-skills': 'Remove one, or add a feat that gives more.',
  'wrong-skill': 'The feat’s page lists the skills that it gives.',
  'missing-attribute': 'Add a line such as "magic-manipulation: 3D".',
  'skill-below-attribute': 'Write the whole roll, with the dice of Magic Manipulation in it.',
  'over-budget': 'Change it, choose a larger budget, or remove the "budget" line.',
  'no-slot': 'Remove one, or give its skill more whole dice. A spell can also move to "spare-spells".',
};

/** Slots are reported at the last entry that uses one. */
function pathOf(
  { field, item }: BrokenRule,
  character: Character,
  wizard: Wizard,
  ruleset: Ruleset,
): FieldDiagnostic['path'] {
  if (field !== 'slots')
    return item ? [field, character.skills.findLastIndex(({ id }) => id === item)] : [field];
  const usesSlot = ({ link }: Held): boolean =>
    wizard.holdings.some(
      ({ id, ready, play }) => id === link && ready > 0 && slotsFor(wizard, play, ruleset)?.label === item,
    );
  return heldBy(character).findLast(usesSlot)?.path ?? [];
}

function dearSpells({ spells }: Character, wizard: Wizard, ruleset: Ruleset): FieldDiagnostic[] {
  return spells.flatMap((link, index) => {
    const held = wizard.holdings.find(({ id }) => id === link);
    const attempt = held?.play.kind === 'spells' ? attemptOf(wizard, held.play, ruleset) : undefined;
    if (!attempt || attempt.affordable) return [];
    const message = `${held?.name} costs ${attempt.mojo} Mojo, and ${wizard.name} has ${wizard.pool}: the rest must be drawn from elsewhere.`;
    return warningAt(['spells', index], 'too-little-mojo', message);
  });
}

export function characterDiagnostics(character: Character, context: Context<Ruleset>): FieldDiagnostic[] {
  const { ruleset } = context;
  const wizard = wizardOf(character, context);
  return [
    ...repeats(character),
    ...brokenRules(wizard, ruleset).map((broken) =>
      errorAt(pathOf(broken, character, wizard, ruleset), broken.code, broken.text, HINTS[broken.code]),
    ),
    ...dearSpells(character, wizard, ruleset),
  ];
}
