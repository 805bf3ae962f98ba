/** Making a wizard: choices that are legal from the start, and a list of what is left to choose. */
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset, WizardRuleset } from '../charts.ts';
import { SKILLS, type Dice, type SkillId } from '../notation/dice-and-skills.ts';
import { fittingFoci } from './attempt.ts';
import {
  allowance,
  budgetOf,
  BY_FEAT,
  inDice,
  inPips,
  offersSkill,
  PIPS_IN_A_DIE,
  pipsSpent,
  pipsText,
} from './character-rules.ts';
import { addHolding } from './holdings.ts';
import type { Pin, Wizard } from './journal.ts';
import { usualPool } from './recovery.ts';
import { allSlots } from './slots.ts';
import { newWizard, otherSkillsOf, readyOf } from './wizard.ts';

/** In the order in which a new wizard is given them. Craft Item brings the slots for a focus. */
const USUAL_SKILLS: SkillId[] = ['evocation', 'wards', 'divination', 'craft-item'];
const USUAL_ELEMENTS = ['fire', 'spirit', 'air'];

/** The base game sets these, so this is only a suggestion (E100). */
const USUAL_ACTION_DICE = 2;

/** Takes a feat together with those that it requires. */
export function takeFeat(wizard: Wizard, id: string, feats: Pin[], ruleset: WizardRuleset): Wizard {
  const feat = feats.find((each) => each.id === id);
  const play = feat?.play;
  if (!feat || play?.kind !== 'feats' || wizard.holdings.some((each) => each.id === id)) return wizard;
  const taken = addHolding(wizard, { ...feat, play }, ruleset).wizard;
  return play.requires.reduce((soFar, required) => takeFeat(soFar, required, feats, ruleset), taken);
}

/** Gives a wizard this feat in place of any others, with the usual elements, and its dice shared evenly among the usual skills. */
export function startingAs(wizard: Wizard, feat: string, feats: Pin[], ruleset: Ruleset): Wizard {
  const holdings = wizard.holdings.filter(({ play }) => play.kind !== 'feats');
  const taken = takeFeat({ ...wizard, holdings, budget: BY_FEAT }, feat, feats, ruleset);
  const fixed = readyOf(taken, 'feats').flatMap(({ play }) => play.fixedSkills);
  const skills = [...new Set([...fixed, ...USUAL_SKILLS, ...SKILLS.map(({ id }) => id)])]
    .filter((skill) => offersSkill(taken, skill))
    .slice(0, allowance(taken, 'skills'));
  const elements = [...new Set([...USUAL_ELEMENTS, ...Object.keys(ruleset.charts.elements)])]
    .filter((id) => id in ruleset.charts.elements)
    .slice(0, allowance(taken, 'elements'));
  // A table's own feat has no budget, and starts from a wizard's.
  const budget = budgetOf(taken, ruleset) ?? budgetOf({ ...taken, budget: 'wizard' }, ruleset);
  const { attribute = 0, skills: shared = 0, most = 0 } = budget ?? {};
  const share = (at: number): number => Math.ceil((shared * PIPS_IN_A_DIE - at) / skills.length);
  const rating = (at: number): Dice =>
    inDice(Math.min(most * PIPS_IN_A_DIE, attribute * PIPS_IN_A_DIE + share(at)));
  return {
    ...taken,
    elements,
    attribute: { dice: attribute, pips: 0 },
    skills: Object.fromEntries(skills.map((skill, at) => [skill, rating(at)])),
  };
}

export function startingWizard(feats: Pin[], ruleset: Ruleset): Wizard {
  const blank = { ...newWizard('', usualPool(ruleset)), actionDice: USUAL_ACTION_DICE };
  return startingAs(blank, 'feats/wizard', feats, ruleset);
}

/** Negative once too many are spent. With no budget there is nothing to count. */
export function pipsLeft(wizard: Wizard, ruleset: Ruleset): number {
  const budget = budgetOf(wizard, ruleset);
  return budget ? budget.skills * PIPS_IN_A_DIE - pipsSpent(wizard) : 0;
}

export function withSkill(wizard: Wizard, skill: SkillId, dice: Dice | undefined): Wizard {
  const skills = Object.entries({ ...wizard.skills, [skill]: dice }).filter(([, each]) => each);
  return { ...wizard, skills: Object.fromEntries(skills) };
}

/** A new skill takes the dice that are left, so that it can stand in for one that was just dropped. */
export function withNewSkill(wizard: Wizard, skill: SkillId, ruleset: Ruleset): Wizard {
  const base = Math.max(inPips(wizard.attribute), PIPS_IN_A_DIE);
  const most = (budgetOf(wizard, ruleset)?.most ?? 0) * PIPS_IN_A_DIE;
  return withSkill(wizard, skill, inDice(Math.max(base, Math.min(most, base + pipsLeft(wizard, ruleset)))));
}

/** The pool keeps what has been spent from it. */
export function withPool(wizard: Wizard, pool: number): Wizard {
  return { ...wizard, pool, mojo: Math.min(pool, Math.max(0, wizard.mojo + pool - wizard.pool)) };
}

/** What the rules give a wizard and they have not yet taken, and what play will ask them for. */
export function stillToDo(wizard: Wizard, ruleset: Ruleset): string[] {
  const elements = allowance(wizard, 'elements') - wizard.elements.length;
  const skills = allowance(wizard, 'skills') - Object.keys(wizard.skills).length;
  const pips = pipsLeft(wizard, ruleset);
  const blank = otherSkillsOf(wizard).flatMap(({ label, dice }) => (dice ? [] : label));
  const unfocused = readyOf(wizard, 'spells').filter(
    ({ play }) => play.focused && fittingFoci(wizard, play).length === 0,
  );
  return [
    !wizard.name.trim() && 'Choose a name.',
    elements > 0 && `Choose ${counted(elements, 'more element')}.`,
    skills > 0 && `Choose ${counted(skills, 'more skill')}.`,
    pips > 0 && `Spend ${pipsText(pips)} more on skills.`,
    ...allSlots(wizard, ruleset).map(
      ({ label, used, most }) => used < most && `${label}: room for ${most - used} more.`,
    ),
    ...unfocused.map(({ name }) => `Find a focus for ${name}, which is harder without one.`),
    blank.length > 0 && `Copy from your base game sheet: ${blank.join(', ')}.`,
  ].filter((line) => line !== false);
}
