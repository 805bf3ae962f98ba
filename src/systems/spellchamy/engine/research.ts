import { sumOf, type Derivation, type Step } from '../../../core/derivation.ts';
import { numberIn, rowOf, type Tables } from '../../../core/table.ts';
import { counted } from '../../../core/wording.ts';
import { isBust, raisesOf } from './dice.ts';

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

export function researchNumber(id: string, tables: Tables): number {
  return numberIn(rowOf(tables, 'research', id));
}

/** A row of the research chart, so many times over. No step at all for none. */
function stepsOf(id: string, times: number, label: string, tables: Tables): Step[] {
  if (times === 0) return [];
  const row = rowOf(tables, 'research', id);
  return [{ label, value: times * numberIn(row), rule: `tables/research#${id}`, ruling: row.ruling }];
}

export function researchRoll(die: number, { helped, hindered, versions }: Help, tables: Tables): Derivation {
  return sumOf([
    { label: 'highest die', value: die, rule: 'rules/research#the-research-roll' },
    ...stepsOf('helped', helped, counted(helped, 'successful assistant'), tables),
    ...stepsOf('hindered', hindered, counted(hindered, 'failed assistant'), tables),
    ...stepsOf('version', versions, counted(versions, 'earlier version'), tables),
  ]);
}

export function reliabilityOf(raises: number, tables: Tables): Derivation {
  return sumOf([
    ...stepsOf('reliability', 1, 'base', tables),
    ...stepsOf('reliability-per-raise', raises, counted(raises, 'raise'), tables),
  ]);
}

export function cardsToDraw(raises: number, bonus: number, tables: Tables): Derivation {
  const bonusStep = { label: 'bonus', value: bonus, rule: 'rules/research#the-draw', ruling: 'S6' };
  return sumOf([
    ...stepsOf('cards', 1, 'base', tables),
    ...stepsOf('cards-per-raise', raises, counted(raises, 'raise'), tables),
    ...(bonus > 0 ? [bonusStep] : []),
  ]);
}

/** Null until there is something to judge: a roll, or an assistant's bust, which needs none. */
export function research(attempt: Attempt, tables: Tables): Research | null {
  if (attempt.assistantBust) return { outcome: 'dead-end' };
  if (attempt.dice.length === 0) return null;
  if (isBust(attempt.dice)) return { outcome: 'bust' };
  const roll = researchRoll(Math.max(...attempt.dice), attempt, tables);
  if (roll.total < attempt.tn) return { outcome: 'failure', roll };
  const raises = raisesOf(roll.total, attempt.tn, tables);
  return {
    outcome: 'success',
    roll,
    raises,
    reliability: reliabilityOf(raises, tables),
    cards: cardsToDraw(raises, attempt.bonusCards, tables),
  };
}
