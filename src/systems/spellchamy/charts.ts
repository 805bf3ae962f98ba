import { z } from 'zod';
import { sum } from '../../model/derivation.ts';
import type { ChartError } from '../../model/system.ts';
import { bands, chartError } from '../../rules/chart-checks.ts';
import { cell, fixedChart, openChart, rowsNamed, type RulesetOf } from '../../rules/chart-schema.ts';
import { stockRuleset } from '../../rules/stock.ts';
import { SUITS, HAND_SIZE, MOST_CARDS_DRAWN, DECK, rankName } from './engine/cards.ts';
import { MISHAP_CHARTS, TWO_D6 } from './engine/casting.ts';
import { CATEGORIES } from './engine/components.ts';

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

function rankErrors(ruleset: Ruleset): ChartError[] {
  const rows = Object.values(ruleset.charts.rarity);
  const stockRows = Object.values((stockRuleset(ruleset) as Ruleset).charts.rarity);
  const names = [...new Set(DECK.map(rankName))];
  const hint = `List each of these in one row: ${names.join(', ')}.`;
  return [...new Set([...names, ...rows.flatMap(({ ranks }) => ranks)])].flatMap((rank) => {
    const listing = rows.filter(({ ranks }) => ranks.includes(rank));
    if (!names.includes(rank)) return chartError(listing, `"${rank}" is no rank of card.`, hint);
    if (listing.length === 1) return [];
    if (listing.length > 1) return chartError(listing, `The rank ${rank} has more than one rarity.`, hint);
    const before = stockRows.filter(({ ranks }) => ranks.includes(rank));
    return chartError(before, `The rank ${rank} has no rarity.`, hint);
  });
}

function mishapErrors(chart: Record<string, MishapRow>): ChartError[] {
  const rows = Object.values(chart);
  const [lowest, highest] = [TWO_D6.count, TWO_D6.count * TWO_D6.sides];
  const errors = bands(chart, 'from', 'to');
  if (errors.length > 0 || (rows[0]?.from === lowest && rows.at(-1)?.to === highest)) return errors;
  const message = `A mishap chart must run from ${lowest} to ${highest}, as 2d6 does.`;
  return [chartError(rows, message, 'Change "from" of its first row, or "to" of its last.')];
}

function limitErrors({ charts: { limits } }: Ruleset): ChartError[] {
  const { categories, 'per-category': each, objects } = limits;
  const room = CATEGORIES.map(({ id }) => (id === 'ritual-object' ? objects : each).value).filter(Boolean);
  if (room.length >= categories.value && sum(room) >= HAND_SIZE) return [];
  const message = `Under these limits no spell could spend its ${HAND_SIZE} cards.`;
  const hint = 'Ask for fewer categories, or allow more cards in each.';
  return [chartError([categories, each, objects], message, hint)];
}

export function checkCharts(ruleset: Ruleset): ChartError[] {
  return [
    ...rankErrors(ruleset),
    ...limitErrors(ruleset),
    ...MISHAP_CHARTS.flatMap((id) => mishapErrors(ruleset.charts[id])),
  ];
}
