import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { isBust, raisesOf } from './dice.ts';

type Row = keyof Ruleset['charts']['research'];

export interface Help {
  /** Assistants who made their roll, and who missed it. */
  helped: number;
  hindered: number;
  /** Successful versions of this spell that came before. */
  versions: number;
}

export interface Attempt extends Help {
  dice: number[];
  tn: number;
  assistantBust: boolean;
  bonusCards: number;
}

export type Research =
  | { outcome: 'dead-end' | 'bust' }
  | { outcome: 'failure'; roll: Derivation }
  | { outcome: 'success'; roll: Derivation; raises: number; reliability: Derivation; cards: Derivation };

/** A row of the research chart, so many times over. No step at all for none. */
function stepsOf(id: Row, times: number, label: string, { charts }: Ruleset): Step[] {
  const { value, link: rule, ruling } = charts.research[id];
  return times === 0 ? [] : [{ label, value: times * value, rule, ruling }];
}

export function researchRoll(die: number, help: Help, ruleset: Ruleset): Derivation {
  const { helped, hindered, versions } = help;
  return sumOf([
    { label: 'highest die', value: die, rule: 'rules/research#the-research-roll' },
    ...stepsOf('helped', helped, counted(helped, 'successful assistant'), ruleset),
    ...stepsOf('hindered', hindered, counted(hindered, 'failed assistant'), ruleset),
    ...stepsOf('version', versions, counted(versions, 'earlier version'), ruleset),
  ]);
}

export function reliabilityOf(raises: number, ruleset: Ruleset): Derivation {
  return sumOf([
    ...stepsOf('reliability', 1, 'base', ruleset),
    ...stepsOf('reliability-per-raise', raises, counted(raises, 'raise'), ruleset),
  ]);
}

export function cardsToDraw(raises: number, bonus: number, ruleset: Ruleset): Derivation {
  const bonusStep = { label: 'bonus', value: bonus, rule: 'rules/research#the-draw', ruling: 'S6' };
  return sumOf([
    ...stepsOf('cards', 1, 'base', ruleset),
    ...stepsOf('cards-per-raise', raises, counted(raises, 'raise'), ruleset),
    ...(bonus > 0 ? [bonusStep] : []),
  ]);
}

/** Null until there is something to judge: a roll, or an assistant's bust, which needs none. */
export function research(attempt: Attempt, ruleset: Ruleset): Research | null {
  if (attempt.assistantBust) return { outcome: 'dead-end' };
  if (attempt.dice.length === 0) return null;
  if (isBust(attempt.dice)) return { outcome: 'bust' };
  const roll = researchRoll(Math.max(...attempt.dice), attempt, ruleset);
  if (roll.total < attempt.tn) return { outcome: 'failure', roll };
  const raises = raisesOf(roll.total, attempt.tn, ruleset);
  const cards = cardsToDraw(raises, attempt.bonusCards, ruleset);
  return { outcome: 'success', roll, raises, reliability: reliabilityOf(raises, ruleset), cards };
}
