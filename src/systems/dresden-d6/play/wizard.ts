/** A wizard’s basics. An entry’s page loads this file, so it imports no schema and no engine. */
import type { Dice } from '../notation/dice-and-skills.ts';
import type { Holding, LogLine, PlayStats, PlayStatsOf, Wizard } from './journal.ts';
import { LIMITS } from './limits.ts';

/** What an entry's page, row or record gives the journal, if it can be played. */
export function playIn({ play }: { play?: string } = {}): PlayStats | undefined {
  return play ? (JSON.parse(play) as PlayStats) : undefined;
}

/** Drawn Mojo beyond the pool, and a ley line's. */
export function borrowedMojo({ surplus, ley }: Wizard): number {
  return surplus + (ley?.mojo ?? 0);
}

export function mojoToHand(wizard: Wizard): number {
  return wizard.mojo + borrowedMojo(wizard);
}

export function nameOf({ name }: Wizard): string {
  return name.trim() || 'Unnamed wizard';
}

export function holdingsOf<Kind extends PlayStats['kind']>(
  wizard: Wizard,
  kind: Kind,
): Holding<PlayStatsOf<Kind>>[] {
  return wizard.holdings.filter((each): each is Holding<PlayStatsOf<Kind>> => each.play.kind === kind);
}

export function readyOf<Kind extends PlayStats['kind']>(
  wizard: Wizard,
  kind: Kind,
): Holding<PlayStatsOf<Kind>>[] {
  return holdingsOf(wizard, kind).filter(({ ready }) => ready > 0);
}

/** What is left to roll of a skill after wounds (E101). A spell's effect is no skill. */
export function lessWounds<Skill extends Dice | undefined>({ wounds = 0 }: Wizard, skill: Skill): Skill {
  return skill && { ...skill, dice: Math.max(0, skill.dice - wounds) };
}

/** Something that a wizard did: how it leaves them, and what the log says of it. */
export interface ActionResult extends Omit<LogLine, 'topic'> {
  wizard: Wizard;
}

export const ITEM_KINDS = ['focus-items', 'enchanted-items', 'potions', 'items-of-power'] as const;

/** The skills of the base game that magic calls on. */
export const OTHER_SKILLS = {
  marksmanship: { label: 'Marksmanship', use: 'For aiming' },
  lore: { label: 'Lore', use: 'For counterspells' },
  willpower: { label: 'Willpower', use: 'For cancelling' },
  concentration: { label: 'Concentration', use: 'For keeping up a veil' },
  strength: { label: 'Strength', use: 'For resisting damage' },
  reflexes: { label: 'Reflexes', use: 'For catching and climbing' },
  perception: { label: 'Perception', use: 'For noticing, and turn order' },
  dodge: { label: 'Dodge', use: 'For avoiding an attack' },
};

type OtherSkill = keyof typeof OTHER_SKILLS;

export function otherSkillsOf(wizard: Wizard): { id: OtherSkill; label: string; use: string; dice?: Dice }[] {
  return (Object.keys(OTHER_SKILLS) as OtherSkill[]).map((id) => ({
    id,
    ...OTHER_SKILLS[id],
    dice: wizard[id],
  }));
}

export function newWizard(name: string, pool: number): Wizard {
  return {
    name,
    elements: [],
    attribute: { dice: 0, pips: 0 },
    skills: {},
    pool,
    mojo: pool,
    surplus: 0,
    actionDice: 0,
    sponsor: { name: '', dice: 0, debt: 0 },
    holdings: [],
    log: [],
  };
}

/** Another of the same make, with full Mojo and none of what has happened to this one. */
export function freshCopy(wizard: Wizard): Wizard {
  const holdings = wizard.holdings.map((each) => ({ ...each, spent: 0 }));
  const untouched = { surplus: 0, wounds: 0, ley: undefined, running: [], inHand: undefined, log: [] };
  return { ...wizard, ...untouched, holdings, mojo: wizard.pool };
}

export function withLogLine({ wizard, ...line }: ActionResult, topic: string = ''): Wizard {
  return { ...wizard, log: [...wizard.log, { ...line, topic }].slice(-LIMITS.logLines) };
}
