import { ReadError } from '../../../model/fields/read-error.ts';
import type { Journal, LogLine, Wizard } from './journal.ts';
import { LIMITS } from './limits.ts';

export * from './queries.ts';

/** The rules do not allow it. Like a fault in typed dice, its message is for the player and nothing has changed. */
export class Refusal extends ReadError {
  readonly rule: string | undefined;

  constructor(message: string, rule?: string) {
    super(message);
    this.rule = rule;
  }
}

/** Something that a wizard did: how it leaves them, and what the log says of it. */
export interface ActionResult extends Omit<LogLine, 'topic'> {
  wizard: Wizard;
}

/** The skills of the base game that magic calls on. */
export const OTHER_SKILLS = {
  marksmanship: { label: 'Marksmanship', use: 'For aiming' },
  lore: { label: 'Lore', use: 'For counterspells' },
  willpower: { label: 'Willpower', use: 'For cancelling' },
  concentration: { label: 'Concentration', use: 'For keeping up a veil' },
};

export function newWizard(name: string, pool: number): Wizard {
  return {
    id: '',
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

/** Adds a wizard under a free id, and turns to them. */
export function addWizard(journal: Journal, wizard: Wizard): Journal {
  if (journal.wizards.length >= LIMITS.wizards)
    throw new Refusal(`A journal holds at most ${LIMITS.wizards} wizards.`);
  let number = 1;
  while (journal.wizards.some(({ id }) => id === `wizard-${number}`)) number += 1;
  const id = `wizard-${number}`;
  return { ...journal, current: id, wizards: [...journal.wizards, { ...wizard, id }] };
}

export function changeWizard(journal: Journal, id: string, change: (wizard: Wizard) => Wizard): Journal {
  if (!journal.wizards.some((each) => each.id === id)) throw new Refusal('That wizard has left the journal.');
  return { ...journal, wizards: journal.wizards.map((each) => (each.id === id ? change(each) : each)) };
}

export function withLogLine({ wizard, ...line }: ActionResult, topic: string): Wizard {
  return { ...wizard, log: [...wizard.log, { ...line, topic }].slice(-LIMITS.logLines) };
}
