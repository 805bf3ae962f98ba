import { z } from 'zod';
import { cell, fixedChart, openChart, rowsNamed, type RulesetOf } from '../../rules/chart-schema.ts';
import { SUITS, HAND_SIZE, MOST_CARDS_DRAWN } from './engine/cards.ts';

const { count, flag, integer, list, positive, text } = cell;

const RARITIES = ['common', 'uncommon', 'rare', 'exotic'] as const;
const HANDS = [
  'nothing',
  'ace',
  'pair',
  'jacks',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'five-of-a-kind',
  'royal-flush',
] as const;
const figure = { value: integer('The number.') };
const aboveZero = { value: positive('The number.').max(99) };
const small = { value: count('The number.').max(99) };
const examples = text('Some that would do.');
const preparation = {
  examples,
  tn: positive('The TN of its rolls.'),
  'raises-per-unit': count('Set where one roll with raises stands for all the units.').optional(),
};
const mishapChart = z.enum(['reliability-mishaps', 'spell-failure']);
const mishap = {
  from: positive('The lowest roll of 2d6.'),
  to: positive('The highest roll of 2d6.'),
  means: text('What happens.').optional(),
};

export const charts = {
  rolls: openChart('Named TNs, and the size of a raise.', aboveZero, rowsNamed(['raise'])),
  research: fixedChart('Researching a spell.', {
    ...rowsNamed(['helped', 'hindered', 'version'], figure),
    tn: aboveZero,
    'assistant-tn': aboveZero,
    cards: { value: figure.value.min(HAND_SIZE).max(MOST_CARDS_DRAWN) },
    'cards-per-raise': small,
    reliability: small,
    'reliability-per-raise': small,
  }),
  hands: fixedChart('The poker hands, lowest first.', rowsNamed(HANDS)),
  limits: fixedChart(
    'Limits on components.',
    rowsNamed(['categories', 'per-category', 'objects'], { value: count('The limit.') }),
  ),
  rarity: fixedChart(
    'The rarity of each rank.',
    rowsNamed(RARITIES, { ranks: list('Its ranks, such as 9 or Queen.') }),
  ),
  suits: fixedChart('The amount of each suit.', rowsNamed(SUITS, { units: positive('Its units.') })),
  material: fixedChart(
    'Materials.',
    rowsNamed(RARITIES, {
      dollars: count('The price of an ounce.'),
      'or-more': flag('That is the least price.'),
    }),
  ),
  time: fixedChart('Time.', rowsNamed(RARITIES, { examples, minutes: count('The minutes in a unit.') })),
  location: fixedChart('Locations.', rowsNamed(RARITIES, { examples })),
  preparation: fixedChart('Preparations.', rowsNamed(RARITIES, preparation)),
  'ritual-object': fixedChart(
    'Ritual objects.',
    rowsNamed(RARITIES, { examples, price: text('What one costs.') }),
  ),
  casting: fixedChart('Casting a spell.', {
    'spirit-tn': aboveZero,
    'wind-per-day': aboveZero,
    cap: { ...aboveZero, always: flag('The cap holds for every caster.') },
    mishaps: { chart: mishapChart.optional().describe('The chart for every caster.') },
  }),
  'reliability-mishaps': openChart('A failed Reliability check.', mishap),
  'spell-failure': openChart('The other chart for that check.', mishap),
};

export type Ruleset = RulesetOf<typeof charts>;
export type MishapRow = Ruleset['charts']['spell-failure'][string];
