/** Reading a journal. An entry's page loads this, and none of what changes one. */
import type { Dice } from '../notation/dice-code.ts';
import type { Holding, Journal, PlayStats, PlayStatsOf, Wizard } from './journal.ts';

export function emptyJournal(): Journal {
  return { wild: 'complication', wizards: [], pins: [] };
}

export function currentWizard({ wizards, current }: Journal): Wizard | undefined {
  return wizards.find(({ id }) => id === current) ?? wizards[0];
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
