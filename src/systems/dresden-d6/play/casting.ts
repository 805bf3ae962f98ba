/** Spending Mojo: casting, countering and hexing. */
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { mojoCost } from '../engine/mojo.ts';
import type { WildRule } from '../engine/odds.ts';
import type { Roll } from '../engine/roll.ts';
import type { Attempt } from './attempt.ts';
import type { Remark, Wizard } from './journal.ts';
import { borrowedMojo, mojoToHand, Refusal, type ActionResult } from './wizard.ts';

const BACKLASH = 'rules/backlash#backlash-and-fallout';
const COUNTERSPELL = { rule: 'rules/casting#counterspell', ruling: 'E14' };
const WILD_DIE = 'rules/casting#the-wild-die';

export function shortOfMojo(wizard: Wizard, cost: number): Refusal | undefined {
  const has = mojoToHand(wizard);
  return has < cost
    ? new Refusal(`Not enough Mojo: it costs ${cost}, and you have ${has}.`, 'rulings/e06')
    : undefined;
}

/** Borrowed Mojo goes first, since whatever is left of it is lost. */
function pay(wizard: Wizard, cost: number): { paid: Wizard; receipt: string } {
  const short = shortOfMojo(wizard, cost);
  if (short) throw short;
  if (cost === 0) return { paid: wizard, receipt: 'It costs no Mojo.' };
  const borrowed = Math.min(cost, borrowedMojo(wizard));
  const mojo = wizard.mojo - (cost - borrowed);
  return {
    paid: { ...wizard, mojo, surplus: 0, ley: undefined },
    receipt: `Paid ${cost} Mojo${borrowed > 0 ? `, ${borrowed} of it borrowed` : ''}: ${mojo} left.`,
  };
}

/** Why the spell cannot be cast at all. Asked before any die is rolled. */
export function obstacle(wizard: Wizard, attempt: Attempt): Refusal | undefined {
  if (attempt.pool.dice < 1)
    return new Refusal('You have no dice to roll for this spell.', 'rules/casting#how-to-cast');
  if (attempt.sponsorDice > wizard.sponsor.dice) {
    return new Refusal(`You have only ${wizard.sponsor.dice}D from your sponsor.`, 'rules/sponsored-magic');
  }
  return shortOfMojo(wizard, attempt.mojo);
}

function accidentalHex(cost: number, { charts }: Ruleset): Remark[] {
  const row = Object.values(charts.hexing).findLast((each) => each.mojo <= cost);
  if (!row) return [];
  const text = `May hex technology up to “${row.label}”. ${row.examples}`;
  return [{ text, rule: `tables/hexing#${row.id}`, ruling: 'E66' }];
}

export interface Casting {
  name: string;
  attempt: Attempt;
  roll: Roll;
  wild: WildRule;
}

export function cast(wizard: Wizard, { name, attempt, roll, wild }: Casting, ruleset: Ruleset): ActionResult {
  const barred = obstacle(wizard, attempt);
  if (barred) throw barred;
  const cost = attempt.mojo;
  const { paid, receipt } = pay(wizard, cost);
  const missedBy = Math.max(0, attempt.difficulty - roll.total);
  const complication = roll.wildOne && wild === 'complication';

  const remarks: Remark[] = [];
  if (missedBy)
    remarks.push({
      text: `${counted(missedBy, 'point')} of backlash or fallout.`,
      rule: BACKLASH,
      ruling: 'E05',
    });
  if (complication) remarks.push({ text: 'The GM adds a complication.', rule: BACKLASH, ruling: 'E07' });
  if (wizard.ley?.risky && (missedBy || roll.wildOne)) {
    remarks.push({
      text: 'The surge may open a portal.',
      rule: 'rules/recovering-mojo#equinoxes-solstices-and-eclipses',
      ruling: 'E65',
    });
  }
  remarks.push(
    { text: roll.working, rule: WILD_DIE },
    { text: receipt, rule: 'rules/casting#mojo', ruling: 'E06' },
    ...accidentalHex(cost, ruleset),
  );

  const result = missedBy
    ? `missed by ${missedBy}`
    : complication
      ? 'success with a complication'
      : 'success';
  return {
    wizard: { ...paid, sponsor: { ...paid.sponsor, dice: paid.sponsor.dice - attempt.sponsorDice } },
    text: `${name}: ${roll.total} against ${attempt.difficulty}, ${result}.`,
    tone: missedBy || complication ? 'warning' : 'success',
    remarks,
  };
}

export function counterspell(wizard: Wizard, difficulty: number, roll: Roll, ruleset: Ruleset): ActionResult {
  const { paid, receipt } = pay(wizard, mojoCost(difficulty, ruleset).total);
  const lore = `Lore ${roll.total} against ${difficulty}`;
  const dice = { text: roll.working, rule: WILD_DIE };
  return roll.total >= difficulty
    ? {
        wizard: paid,
        text: `${lore}: countered.`,
        tone: 'success',
        remarks: [dice, { text: receipt, ...COUNTERSPELL }],
      }
    : {
        wizard,
        text: `${lore}: not countered.`,
        tone: 'warning',
        remarks: [dice, { text: 'Nothing is paid.', ...COUNTERSPELL }],
      };
}

export function hex(wizard: Wizard, technology: string, { charts }: Ruleset): ActionResult {
  const row = rowIn(charts.hexing, technology);
  const { paid, receipt } = pay(wizard, row.mojo);
  return {
    wizard: paid,
    text: `Hexed technology up to “${row.label}”.`,
    tone: 'success',
    remarks: [{ text: receipt, rule: 'rules/backlash#hexing' }],
  };
}
