import type { Ruleset } from '../../charts.ts';
import type { Answer, Reason } from '../../engine/answer.ts';

export type Values = Record<string, number | boolean | string>;

/** One thing that a question asks for. The type of its initial value decides the control. */
export interface Input<Given = Values> {
  label: string;
  hint?: string;
  min?: number;
  max?: number;
  options?: { id: string; label: string }[];
  /** The number is the total of the Fate dice, so the tool offers to roll it. */
  rolled?: boolean;
  when?(values: Given, ruleset: Ruleset): boolean;
}

export interface Question<Given = Values> {
  id: string;
  label: string;
  initial: Given;
  inputs: { [Key in keyof Given]: Input<Given> };
  answer(values: Given, ruleset: Ruleset, lostLinks: Reason[]): Answer;
}

export const LARGEST = 30;

/** Checks a question against its own values, and then forgets their type so that questions can share a list. */
export function defineQuestion<Given>(question: Question<Given>): Question {
  return question as unknown as Question;
}
