/** How much a wizard can keep ready, by the whole dice of a skill. */
import { sum } from '../../../model/derivation.ts';
import type { WizardRuleset } from '../charts.ts';
import { skillLabel, SKILLS, type SkillId } from '../notation/dice-and-skills.ts';
import type { PlayStats, Wizard } from './journal.ts';
import { readyOf } from './wizard.ts';

export interface Slots {
  /** In the plural: "Evocation spells". */
  label: string;
  used: number;
  most: number;
  rule: string;
}

const wholeDice = (wizard: Wizard, skill: SkillId): number => wizard.skills[skill]?.dice ?? 0;

function spellSlots(wizard: Wizard, skill: SkillId, { charts }: WizardRuleset): Slots {
  return {
    label: `${skillLabel(skill)} spells`,
    used: readyOf(wizard, 'spells').filter(({ play }) => play.skill === skill && !play.cantrip).length,
    most: wholeDice(wizard, skill) * charts.slots.spells.each,
    rule: 'rules/learning-spells#active-spells',
  };
}

function itemSlots(wizard: Wizard, { charts }: WizardRuleset): Slots {
  const runes = sum(readyOf(wizard, 'items-of-power').map(({ play }) => play.enchantedSlots));
  const enchanted = Math.max(0, readyOf(wizard, 'enchanted-items').length - runes);
  const foci = sum(readyOf(wizard, 'focus-items').map(({ play }) => play.slots));
  return {
    label: 'Item slots',
    used: foci + Math.ceil(enchanted / charts.slots.enchanted.items),
    most:
      wholeDice(wizard, 'craft-item') * charts.slots.items.each +
      sum(readyOf(wizard, 'feats').map(({ play }) => play.focusItems)),
    rule: 'rules/crafting#item-slots',
  };
}

function potionSlots(wizard: Wizard, { charts }: WizardRuleset): Slots {
  return {
    label: 'Potions',
    used: sum(readyOf(wizard, 'potions').map(({ ready }) => ready)),
    most: wholeDice(wizard, 'potions') * charts.slots.potions.each,
    rule: 'rules/potions#potion-slots',
  };
}

/** The slots that such an entry takes up. Feats, Items of Power and cantrips (E102) take none. */
export function slotsFor(wizard: Wizard, play: PlayStats, ruleset: WizardRuleset): Slots | undefined {
  if (play.kind === 'spells') return play.cantrip ? undefined : spellSlots(wizard, play.skill, ruleset);
  if (play.kind === 'potions') return potionSlots(wizard, ruleset);
  return play.kind === 'focus-items' || play.kind === 'enchanted-items'
    ? itemSlots(wizard, ruleset)
    : undefined;
}

/** Every sort of slot that the wizard has or uses. */
export function allSlots(wizard: Wizard, ruleset: WizardRuleset): Slots[] {
  const spells = SKILLS.map(({ id }) => ({ id, slots: spellSlots(wizard, id, ruleset) }))
    .filter(({ id, slots }) => slots.used > 0 || (id !== 'craft-item' && id !== 'potions'))
    .map(({ slots }) => slots);
  return [...spells, itemSlots(wizard, ruleset), potionSlots(wizard, ruleset)].filter(
    ({ used, most }) => used + most > 0,
  );
}
