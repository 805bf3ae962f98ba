/** A sponsor's dice, and the debt that they bring. */
import { numberIn, rowOf, type Tables } from '../../../core/table.ts';
import type { Wizard } from './journal.ts';
import { gain } from './recovery.ts';
import { Refusal, type Deed } from './wizard.ts';

const DEBT = 'rules/sponsored-magic#debt';
const GRANT = 'rules/sponsored-magic#if-you-already-cast';

function owing(wizard: Wizard, change: number, text: string, rule: string, ruling?: string): Deed {
  const debt = wizard.sponsor.debt + change;
  if (debt < 0) throw new Refusal('You owe nothing, so there is no compel.', DEBT);
  return {
    wizard: { ...wizard, sponsor: { ...wizard.sponsor, debt } },
    text,
    remarks: [{ text: `Your debt is ${debt}.`, rule, ruling }],
  };
}

export const grantedDice = (tables: Tables): number =>
  numberIn(rowOf(tables, 'sponsorship', 'grant'), 'dice');
export const mojoPerDie = (tables: Tables): number => numberIn(rowOf(tables, 'sponsorship', 'mojo'), 'each');

export function askForDice(wizard: Wizard, tables: Tables): Deed {
  if (wizard.sponsor.dice > 0) throw new Refusal('You can ask again once these dice are used.', GRANT);
  const dice = grantedDice(tables);
  return owing(
    { ...wizard, sponsor: { ...wizard.sponsor, dice } },
    1,
    `Your sponsor grants ${dice}D.`,
    GRANT,
  );
}

export function dieToMojo(wizard: Wizard, tables: Tables): Deed {
  if (wizard.sponsor.dice < 1) throw new Refusal('You have no dice from your sponsor.', GRANT);
  const dice = wizard.sponsor.dice - 1;
  const { gained, remark } = gain({ ...wizard, sponsor: { ...wizard.sponsor, dice } }, mojoPerDie(tables));
  return {
    wizard: gained,
    text: `Turned a sponsor’s die into ${mojoPerDie(tables)} Mojo.`,
    remarks: [{ text: `${dice}D left.`, rule: 'tables/sponsorship#mojo' }, remark],
  };
}

export function takeDebt(wizard: Wizard): Deed {
  return owing(wizard, 1, 'Your sponsor covers you.', DEBT, 'E68');
}

export function acceptCompel(wizard: Wizard): Deed {
  return owing(wizard, -1, 'Accepted a compel.', DEBT, 'E68');
}

export function refuseCompel(wizard: Wizard): Deed {
  const deed = owing(
    { ...wizard, actionDice: wizard.actionDice - 1 },
    -1,
    'Refused a compel, for an Action Die.',
    DEBT,
    'E68',
  );
  if (wizard.actionDice < 1)
    throw new Refusal('With no Action Die to spend, you must accept the compel.', DEBT);
  return deed;
}
