/** Where a wizard breaks the rules for characters. These only warn: the GM may allow anything. */
import { capitalised, counted } from '../../../model/text/wording.ts';
import type { WizardRuleset } from '../charts.ts';
import { SKILLS } from '../notation/skill.ts';
import type { Remark, Wizard } from './journal.ts';
import { allSlots } from './slots.ts';
import { readyOf } from './wizard.ts';

const FEATS = 'rules/characters#feats';

const titleOf = (slug: string): string =>
  SKILLS.find(({ id }) => id === slug)?.label ?? slug.split('-').map(capitalised).join(' ');

export function missingFeats(wizard: Wizard): Remark[] {
  const feats = readyOf(wizard, 'feats');
  return [...feats, ...readyOf(wizard, 'items-of-power')].flatMap(({ name, play }) =>
    play.requires
      .filter((link) => !feats.some(({ id }) => id === link))
      .map((link) => ({
        text: `${name} requires the ${titleOf(link.replace('feats/', ''))} feat.`,
        rule: FEATS,
      })),
  );
}

/** A feat's numbers are totals, so the best of them counts (E60). */
export function allowance(wizard: Wizard, of: 'elements' | 'skills'): number {
  return Math.max(0, ...readyOf(wizard, 'feats').map(({ play }) => play[of]));
}

export function excess(wizard: Wizard, of: 'elements' | 'skills', has: number): Remark[] {
  const most = allowance(wizard, of);
  const text = `Your feats give ${counted(most, of.slice(0, -1))}, and you have ${has}.`;
  return has > most ? [{ text, rule: FEATS, ruling: 'E60' }] : [];
}

export function skillChoices(wizard: Wizard): Remark[] {
  const known = Object.keys(wizard.skills);
  const feats = readyOf(wizard, 'feats');
  const missing = feats.flatMap(({ name, play }) =>
    play.fixedSkills
      .filter((skill) => !known.includes(skill))
      .map((skill) => `${name} includes ${titleOf(skill)}, which has no dice yet.`),
  );
  const giving = feats.map(({ play }) => play).filter(({ skills }) => skills > 0);
  const isOffered = (skill: string): boolean =>
    giving.some(
      ({ fixedSkills, skillChoices }) =>
        skillChoices.length === 0 || [...fixedSkills, ...skillChoices].includes(skill),
    );
  const barred = giving.length > 0 ? known.filter((skill) => !isOffered(skill)) : [];
  return [...missing, ...barred.map((skill) => `Your feats do not offer ${titleOf(skill)}.`)].map((text) => ({
    text,
    rule: FEATS,
  }));
}

export function breaches(wizard: Wizard, ruleset: WizardRuleset): Remark[] {
  return [
    ...missingFeats(wizard),
    ...excess(wizard, 'elements', wizard.elements.length),
    ...excess(wizard, 'skills', Object.keys(wizard.skills).length),
    ...skillChoices(wizard),
    ...allSlots(wizard, ruleset)
      .filter(({ used, most }) => used > most)
      .map(({ label, used, most, rule }) => ({
        text: `${label}: ${used} in use, with room for ${most}.`,
        rule,
      })),
  ];
}
