import { defineSystem, calculator } from '../../model/define.ts';
import { sumOf } from '../../model/derivation.ts';
import { choice, integer, parsed } from '../../model/fields/fields.ts';
import type { Icon, Calculator } from '../../model/system.ts';
import { charts, checkCharts, type Ruleset } from './charts.ts';
import { SUITS, readSuit } from './engine/cards.ts';
import { type Category, demandOf, unitsOf } from './engine/components.ts';
import { raisesOf } from './engine/dice.ts';
import { cardsToDraw, reliabilityOf, researchRoll } from './engine/research.ts';
import { components, spells } from './kinds.ts';

const count = (description: string): ReturnType<typeof integer> => integer(description, { max: 99 });
const roll = count('The research roll, with its modifiers.');

const help = {
  helped: count('Assistants who succeeded.').default(0),
  hindered: count('Assistants who failed.').default(0),
  versions: count('Earlier successful versions.').default(0),
};

function raisesIn({ roll }: { roll: number }, ruleset: Ruleset): number {
  return raisesOf(roll, ruleset.charts.research.tn.value, ruleset);
}

const calculators: Record<string, Calculator<unknown, Ruleset>> = {
  research: calculator('Research roll', { die: count('The highest die.'), ...help }, (attempt, ruleset) =>
    researchRoll(attempt.die, attempt, ruleset),
  ),
  reliability: calculator('Reliability', { roll }, (attempt, ruleset) =>
    reliabilityOf(raisesIn(attempt, ruleset), ruleset),
  ),
  cards: calculator('Cards to draw', { roll, bonus: count('Bonus cards.').default(0) }, (attempt, ruleset) =>
    cardsToDraw(raisesIn(attempt, ruleset), attempt.bonus, ruleset),
  ),
  minutes: calculator(
    'Minutes',
    ({ charts }) => ({
      rarity: choice('The Time component’s rarity.', Object.values(charts.time)),
      suit: parsed("Its card's suit.", readSuit, SUITS),
    }),
    ({ rarity, suit }, ruleset) => {
      const { minutes, rule } = demandOf('time', rarity, unitsOf(suit, ruleset), ruleset);
      return sumOf([{ label: `Time, ${suit}`, value: minutes, rule }]);
    },
  ),
  'exotic-tn': calculator(
    'TN',
    { suit: parsed('The suit cut for the Joker.', readSuit, SUITS) },
    ({ suit }, ruleset) => {
      const { tn, rule, ruling } = demandOf('preparation', 'exotic', unitsOf(suit, ruleset), ruleset);
      return sumOf([{ label: `Exotic Preparation, ${suit}`, value: tn ?? 0, rule, ruling }]);
    },
  ),
};

export const spellchamy = defineSystem({
  id: 'spellchamy',
  name: 'Spellchamy',
  order: 20,
  summary: 'Rituals for Deadlands, researched with a poker hand that sets their components.',
  charts,
  checkCharts,
  kinds: [spells, components],
  tools: [
    {
      id: 'research',
      designs: 'spells',
      name: 'Research a spell',
      summary: 'Roll, draw, keep the cheapest five cards and turn them into a shopping list.',
    },
    {
      id: 'cast',
      name: 'Cast a spell',
      summary: 'From the Spirit roll to the mishap chart, with your Wind kept for you.',
    },
    {
      id: 'odds',
      name: 'Odds',
      summary: 'Your exact chance of a roll, of a poker hand, and of a spell that works.',
    },
  ],
  calculators,
  icons: {
    material: {
      tone: 'green',
      path: 'M9 3h6M10 3v6l-5 10a1.4 1.4 0 0 0 1.3 2h11.4a1.4 1.4 0 0 0 1.3-2L14 9V3M7.5 15h9',
    },
    time: { tone: 'amber', path: 'M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18' },
    location: { tone: 'teal', path: 'M3 21h18M6 21V9M10 21V9M14 21V9M18 21V9M4 5h16v4H4z' },
    preparation: { tone: 'blue', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18l7.8 13.5H4.2z' },
    'ritual-object': { tone: 'violet', path: 'M6 3h12v4a6 6 0 0 1-12 0zM12 13v8M8 21h8' },
  } satisfies Record<Category, Icon>,
});
