import { sumOf } from '../../model/derivation.ts';
import { choice, group, integer, parsed } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { defineCalculator } from './charts.ts';
import { SUITS, readSuit } from './engine/cards.ts';
import { demandOf, unitsOf } from './engine/components.ts';
import { raisesOf } from './engine/dice.ts';
import { cardsToDraw, reliabilityOf, researchRoll } from './engine/research.ts';

const count = (description: string): ReturnType<typeof integer> => integer(description, { max: 99 });
const roll = count('The research roll, with its modifiers.');

export const calculators: Record<string, Calculator> = {
  research: defineCalculator({
    label: 'Research roll',
    inputs: () =>
      group('A research roll.', {
        die: count('The highest die.'),
        helped: count('Assistants who succeeded.').default(0),
        hindered: count('Assistants who failed.').default(0),
        versions: count('Earlier successful versions.').default(0),
      }),
    run: ({ die, ...help }, ruleset) => researchRoll(die, help, ruleset),
  }),
  reliability: defineCalculator({
    label: 'Reliability',
    inputs: () => group('A successful research roll.', { roll }),
    run: (input, ruleset) =>
      reliabilityOf(raisesOf(input.roll, ruleset.charts.research.tn.value, ruleset), ruleset),
  }),
  cards: defineCalculator({
    label: 'Cards to draw',
    inputs: () => group('A successful research roll.', { roll, bonus: count('Bonus cards.').default(0) }),
    run: (input, ruleset) =>
      cardsToDraw(raisesOf(input.roll, ruleset.charts.research.tn.value, ruleset), input.bonus, ruleset),
  }),
  minutes: defineCalculator({
    label: 'Minutes',
    inputs: ({ charts }) =>
      group('A Time component.', {
        rarity: choice('Its rarity.', Object.values(charts.time)),
        suit: parsed("Its card's suit.", readSuit, SUITS),
      }),
    run({ rarity, suit }, ruleset) {
      const { minutes, rule } = demandOf('time', rarity, unitsOf(suit, ruleset), ruleset);
      return sumOf([{ label: `Time, ${suit}`, value: minutes, rule }]);
    },
  }),
  'exotic-tn': defineCalculator({
    label: 'TN',
    inputs: () =>
      group('An Exotic Preparation.', { suit: parsed('The suit cut for the Joker.', readSuit, SUITS) }),
    run({ suit }, ruleset) {
      const { tn, rule, ruling } = demandOf('preparation', 'exotic', unitsOf(suit, ruleset), ruleset);
      return sumOf([{ label: `Exotic Preparation, ${suit}`, value: tn ?? 0, rule, ruling }]);
    },
  }),
};
