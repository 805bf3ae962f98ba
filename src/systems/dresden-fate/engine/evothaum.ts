import { signed } from '../../../model/text/wording.ts';
import type { Answer, Reason } from './answer.ts';

const RULE = 'house-rules/evothaum-bonuses';

/** Specializations and a focus item, added up. */
export interface Bonuses {
  power: number;
  control: number;
}

export interface Evothaum {
  thaumaturgy: Bonuses;
  /** Given where the evothaum extends an element that the caster already evokes. */
  element?: Bonuses;
  maneuver: boolean;
}

function bonusesText({ power, control }: Bonuses): string {
  return `power ${signed(power)}, control ${signed(control)}`;
}

function covers(one: Bonuses, other: Bonuses): boolean {
  return one.power >= other.power && one.control >= other.control;
}

function bestSet({ thaumaturgy, element }: Evothaum): string {
  if (!element || covers(thaumaturgy, element)) return `Use thaumaturgy’s: ${bonusesText(thaumaturgy)}.`;
  if (covers(element, thaumaturgy)) return `Use the element’s: ${bonusesText(element)}.`;
  return `Choose one set: ${bonusesText(thaumaturgy)}; or ${bonusesText(element)}.`;
}

export function evothaumBonuses(spell: Evothaum): Answer {
  const reasons: Reason[] = [
    {
      text: spell.element
        ? 'You may take the element’s bonuses in place of thaumaturgy’s. The two never stack.'
        : 'An element’s bonuses apply only where the evothaum extends that element.',
      rule: RULE,
    },
    { text: 'A thaumaturgy focus used at this speed must be defined as offensive or defensive.', rule: RULE },
    {
      text: spell.maneuver ? 'A maneuver lasts as it would from thaumaturgy.' : 'The GM sets the duration.',
      rule: 'house-rules/evothaum-durations',
    },
  ];
  return { verdict: 'yes', headline: bestSet(spell), reasons };
}
