import type { Ruleset } from '../../charts.ts';
import { chanceOfAtLeast, FATE_DICE, type Answer, type Reason } from '../../engine/answer.ts';
import { conjurable, craftable, drinkPotion, type Enchantment } from '../../engine/crafting.ts';
import { evothaumBonuses } from '../../engine/evothaum.ts';
import { forcedMovement } from '../../engine/forced-movement.ts';
import { freeSpell, spellAllowed } from '../../engine/spell-limits.ts';
import { controlNeeded, throughBlock, type BlockedSpell } from '../../engine/through-block.ts';

export type Values = Record<string, number | boolean | string>;

/** One thing that a question asks for. The type of its initial value decides the control. */
export interface Input<Value = Values[string], Given = Values> {
  label: string;
  initial: Value;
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
  inputs: { [Key in keyof Given]: Input<Given[Key], NoInfer<Given>> };
  answer(values: NoInfer<Given>, ruleset: Ruleset, lostLinks: Reason[]): Answer;
}

export const LARGEST = 30;

/** Checks a question against its own values, and then forgets their type so that questions can share a list. */
function defineQuestion<Given>(question: Omit<Question<Given>, 'initial'>): Question {
  const inputs = Object.entries<{ initial: unknown }>(question.inputs);
  const initial = Object.fromEntries(inputs.map(([key, input]) => [key, input.initial]));
  return { ...question, initial } as unknown as Question;
}

const isAttack = ({ type }: { type: string }): boolean => type === 'attack';

export const QUESTIONS = [
  defineQuestion({
    id: 'movement',
    label: 'How far does my maneuver push them?',
    inputs: {
      shifts: { label: 'Shifts over the defence', initial: 1, min: -LARGEST },
      border: { label: 'First border', initial: 0 },
      secondBorder: { label: 'Second border', initial: 0 },
      tagged: { label: 'I tag the maneuver for effect', initial: true },
    },
    answer: ({ shifts, border, secondBorder, tagged }, ruleset) =>
      forcedMovement({ shifts, borders: [border, secondBorder], tagged }, ruleset),
  }),
  defineQuestion({
    id: 'block',
    label: 'Does my spell get through a Block?',
    inputs: {
      type: {
        label: 'My spell',
        initial: 'maneuver' as BlockedSpell['type'],
        options: [
          { id: 'maneuver', label: 'Maneuver' },
          { id: 'block', label: 'Block' },
          { id: 'attack', label: 'Attack' },
        ],
      },
      power: { label: 'Power', initial: 4 },
      block: { label: 'Block strength', initial: 4 },
      discipline: { label: 'Discipline', initial: 3, hint: 'With control bonuses.', when: isAttack },
      dice: {
        label: 'Fate dice',
        initial: 0,
        hint: 'Type your own, or roll.',
        min: -FATE_DICE,
        max: FATE_DICE,
        rolled: true,
        when: isAttack,
      },
      againstCasting: { label: 'The Block is against spellcasting', initial: true, when: isAttack },
      literal: {
        label: 'Read it literally: a tied Attack fails',
        initial: false,
        when: (values, { charts }) => isAttack(values) && !charts.figures['tied-attack'].fails,
      },
    },
    answer(asked, { charts }) {
      const values = { ...asked, literal: charts.figures['tied-attack'].fails ?? asked.literal };
      const answer = throughBlock({ ...values, control: values.discipline + values.dice });
      if (!isAttack(values)) return answer;
      const chance = (chanceOfAtLeast(controlNeeded(values) - values.discipline) * 100).toFixed(1);
      const odds = {
        text: `Before the roll, the chance to pass is ${chance}%.`,
        rule: 'glossary/fate-dice',
        ruling: 'F3',
      };
      return { ...answer, reasons: [...answer.reasons, odds] };
    },
  }),
  defineQuestion({
    id: 'allowed',
    label: 'May I cast this? (foci, minds, sponsors)',
    inputs: {
      foci: { label: 'Focus items used', initial: 1 },
      mental: { label: 'It is a mental spell', initial: false },
      psychomancy: { label: 'I have Psychomancy evothaum', initial: false, when: ({ mental }) => mental },
      extendedAttack: { label: 'It extends an Attack', initial: false },
      sponsored: { label: 'It is Sponsored magic', initial: false },
      approved: { label: 'My sponsor approves', initial: true, when: ({ sponsored }) => sponsored },
    },
    answer: spellAllowed,
  }),
  defineQuestion({
    id: 'free',
    label: 'Can a Fate Point make it free?',
    inputs: {
      stress: { label: 'Stress it costs', initial: 1, min: 1 },
      rote: { label: 'It is a rote', initial: false },
      aspect: { label: 'I invoke a fitting aspect', initial: true },
      fatePoint: { label: 'I spend a Fate Point', initial: true },
      mortalDanger: { label: 'A life is at stake', initial: false },
    },
    answer: freeSpell,
  }),
  defineQuestion<Enchantment>({
    id: 'crafting',
    label: 'Can I craft this item or potion?',
    inputs: {
      power: {
        label: 'I craft with',
        initial: 'thaumaturgy',
        options: [
          { id: 'thaumaturgy', label: 'Thaumaturgy' },
          { id: 'ritual', label: 'Ritual' },
          { id: 'evocation', label: 'Evocation or Channeling' },
        ],
      },
      castable: { label: 'I could cast its effect with that power', initial: true },
      reactive: { label: 'It is a reactive Block or Armor', initial: false },
      triggerSet: { label: 'Its trigger is built in', initial: true, when: ({ reactive }) => reactive },
      personal: { label: 'It guards only one person', initial: true, when: ({ reactive }) => reactive },
      extended: { label: 'It lasts beyond one attack', initial: false, when: ({ reactive }) => reactive },
    },
    answer: craftable,
  }),
  defineQuestion({
    id: 'conjuring',
    label: 'How good can conjured gear be?',
    inputs: {
      rating: { label: 'Rating I want', initial: 2 },
      real: { label: 'The real thing’s', initial: 2 },
    },
    answer: conjurable,
  }),
  defineQuestion({
    id: 'potion',
    label: 'What happens if I drink this potion?',
    inputs: {
      active: { label: 'Potions still at work', initial: 0 },
      frequency: { label: 'Frequency bonus', initial: 0 },
      uses: { label: 'Uses wanted', initial: 1, min: 1 },
      pastStrengthLimit: { label: 'I want it stronger than the usual limit', initial: false },
    },
    answer: drinkPotion,
  }),
  defineQuestion({
    id: 'evothaum',
    label: 'Which bonuses does evothaum use?',
    inputs: {
      power: { label: 'Thaumaturgy power', initial: 1, hint: 'Specialization and focus.' },
      control: { label: 'Thaumaturgy control', initial: 1 },
      extendsElement: { label: 'It extends an element that I evoke', initial: false },
      elementPower: { label: 'Element power', initial: 0, when: ({ extendsElement }) => extendsElement },
      elementControl: { label: 'Element control', initial: 0, when: ({ extendsElement }) => extendsElement },
      maneuver: { label: 'The spell is a maneuver', initial: false },
    },
    answer: ({ power, control, extendsElement, elementPower, elementControl, maneuver }) =>
      evothaumBonuses({
        thaumaturgy: { power, control },
        element: extendsElement ? { power: elementPower, control: elementControl } : undefined,
        maneuver,
      }),
  }),
  defineQuestion({
    id: 'missing',
    label: 'Summoning, shapeshifting and the rest?',
    inputs: {},
    answer: (_values, _tables, lostLinks) => ({
      verdict: 'gm',
      headline: 'Not in the book. Ask your GM.',
      reasons: [
        {
          text: 'The house rules link to these pages, and we do not have them.',
          rule: 'rules/using-the-house-rules#what-is-missing',
          ruling: 'F1',
        },
        ...lostLinks,
      ],
    }),
  }),
] as const;
