/** Writing entries into a wizard's journal, making them ready and using them up. */
import { Refusal } from '../../../model/fields/read-error.ts';
import { counted } from '../../../model/text/wording.ts';
import type { WizardRuleset } from '../charts.ts';
import { formatDice, type WildRule } from '../notation/dice-and-skills.ts';
import { attemptOf, attemptText, type Attempt } from './attempt.ts';
import type { Holding, Pin, PlayStats, Remark, Wizard } from './journal.ts';
import { LIMITS } from './limits.ts';
import { slotsFor } from './slots.ts';
import type { ActionResult } from './wizard.ts';

export type PlayableEntry = Pin & { play: PlayStats };

export const CHARGES = { rule: 'rules/enchanted-items#charges', ruling: 'E78' };

function holdingOf(wizard: Wizard, id: string): Holding {
  const holding = wizard.holdings.find((each) => each.id === id);
  if (!holding) throw new Refusal('That is no longer in the journal.');
  return holding;
}

function withHolding(wizard: Wizard, id: string, change: Partial<Holding>): Wizard {
  return {
    ...wizard,
    holdings: wizard.holdings.map((each) => (each.id === id ? { ...each, ...change } : each)),
  };
}

/** Why the wizard's slots cannot take what is now ready, if they cannot. */
function overflow(wizard: Wizard, play: PlayStats, ruleset: WizardRuleset): Remark | undefined {
  const slots = slotsFor(wizard, play, ruleset);
  if (!slots || slots.used <= slots.most || wizard.overruled) return undefined;
  return {
    text: `${slots.label}: that would make ${slots.used}, and you have room for ${slots.most}.`,
    rule: slots.rule,
  };
}

/** The wizard with an entry made ready or, if they hold it already, with this copy in its place. */
function withEntry(wizard: Wizard, entry: PlayableEntry): Wizard {
  if (wizard.holdings.some(({ id }) => id === entry.id)) return withHolding(wizard, entry.id, entry);
  return { ...wizard, holdings: [...wizard.holdings, { ...entry, ready: 1, spent: 0 }] };
}

/** Why an entry could only be written down. A design's new skill or size, too, may need a slot that is not free. */
export function missingSlot(
  wizard: Wizard,
  entry: PlayableEntry,
  ruleset: WizardRuleset,
): Remark | undefined {
  return overflow(withEntry(wizard, entry), entry.play, ruleset);
}

/** Writes an entry down, and makes it ready where a slot is free. A later copy of a design takes its place. */
export function addHolding(wizard: Wizard, entry: PlayableEntry, ruleset: WizardRuleset): ActionResult {
  const { id, name, play } = entry;
  const held = wizard.holdings.find((each) => each.id === id);
  if (held && !entry.design) throw new Refusal(`${name} is already in the journal.`);
  if (!held && wizard.holdings.length >= LIMITS.entries)
    throw new Refusal(`A wizard holds at most ${LIMITS.entries} entries.`);
  const added = withEntry(wizard, entry);
  const full = held?.ready !== 0 && missingSlot(wizard, entry, ruleset);
  if (!full)
    return {
      wizard: added,
      text: `${name} is ${held ? 'updated' : 'in the journal, and ready'}.`,
      remarks: [],
    };
  const text = `${name} is written down, but not ${play.kind === 'spells' ? 'active' : 'carried'}.`;
  return { wizard: withHolding(added, id, { ready: 0 }), text, tone: 'warning', remarks: [full] };
}

export function setReady(wizard: Wizard, id: string, ready: number, ruleset: WizardRuleset): Wizard {
  const before = holdingOf(wizard, id);
  const changed = withHolding(wizard, id, { ready });
  const full = ready > before.ready && overflow(changed, before.play, ruleset);
  if (full) throw new Refusal(full.text, full.rule);
  return changed;
}

export function removeHolding(wizard: Wizard, id: string): Wizard {
  return { ...wizard, holdings: wizard.holdings.filter((each) => each.id !== id) };
}

export function drink(wizard: Wizard, id: string): ActionResult {
  const { name, ready } = holdingOf(wizard, id);
  const rule = 'rules/potions#using-a-potion';
  if (ready === 0) throw new Refusal(`You have no ${name} left.`, rule);
  return {
    wizard: withHolding(wizard, id, { ready: ready - 1 }),
    text: `Used ${name}: ${ready - 1} left.`,
    remarks: [{ text: 'A potion works once, and its slot is open again.', rule }],
  };
}

export function chargesLeft({ play, spent }: Holding): number | undefined {
  return play.kind === 'enchanted-items' && play.charges !== null
    ? Math.max(0, play.charges - spent)
    : undefined;
}

export function spendCharge(wizard: Wizard, id: string): ActionResult {
  const item = holdingOf(wizard, id);
  const left = chargesLeft(item);
  if (item.ready === 0) throw new Refusal(`You are not carrying ${item.name}.`);
  if (!left) throw new Refusal(`${item.name} has no charge left.`, CHARGES.rule);
  return {
    wizard: withHolding(wizard, id, { spent: item.spent + 1 }),
    text: `Used ${item.name}: ${counted(left - 1, 'charge')} left.`,
    remarks: [{ text: 'A charge costs no Mojo.', ...CHARGES }],
  };
}

export function recharge(wizard: Wizard, id: string): ActionResult {
  const remarks = [{ text: 'All its charges are back.', ...CHARGES }];
  const { name } = holdingOf(wizard, id);
  return { wizard: withHolding(wizard, id, { spent: 0 }), text: `Recharged ${name}.`, remarks };
}

/** A few words on what an entry is worth to this wizard, as their kit, their sheet and a caster's page all give it. */
export function holdingFacts(
  holding: Holding,
  wizard: Wizard,
  ruleset: WizardRuleset,
  wild?: WildRule,
): Pick<Attempt, 'house'> & { text: string } {
  const { play, ready, spent } = holding;
  switch (play.kind) {
    case 'spells': {
      const attempt = attemptOf(wizard, play, ruleset, { wild });
      return attempt
        ? { text: `${attemptText(attempt)}: ${attempt.shownChance}`, house: attempt.house }
        : { text: 'No difficulty' };
    }
    case 'focus-items':
      return { text: `+${formatDice(play.bonus)} to the ${play.toRoll ? 'roll' : 'effect'}` };
    case 'enchanted-items':
      if (play.charges === null) return { text: 'always on' };
      return { text: (spent > 0 ? `${chargesLeft(holding)} of ` : '') + counted(play.charges, 'charge') };
    case 'potions':
      return { text: counted(ready, 'dose') };
    default:
      return { text: '' };
  }
}
