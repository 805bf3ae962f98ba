import { cell, fixedChart, openChart, rowsNamed, type RulesetOf } from '../../rules/chart-schema.ts';

const { count, flag, integer, positive } = cell;

const move = { zones: positive('The zones moved.'), shifts: count('The shifts needed, before borders.') };
const height = positive('The most that this bonus may be.');

export const charts = {
  figures: fixedChart('The numbers of the house rules.', {
    ...rowsNamed(['free-spell', 'foci', 'reactive-item', 'potions', 'frequency'], {
      value: count('The number.'),
    }),
    'tied-attack': { value: count('Unused.').optional(), fails: flag('An Attack must beat the Block.') },
    refinement: { value: positive('The points of one Refinement.') },
    'sponsored-magic': {
      value: integer('Its cost in refresh.').max(0),
      published: integer('Its cost in the base game.'),
    },
  }),
  'forced-movement': openChart('Moving a target.', move),
  'pyramid-limits': fixedChart(
    'The pyramids of the narrow powers.',
    rowsNamed(['channeling', 'ritual'], { top: height, second: height.optional(), third: height.optional() }),
  ),
  refinement: fixedChart(
    'What Refinement buys.',
    rowsNamed(['specialization', 'focus-slot', 'element', 'rote'], { points: count('Its cost.') }),
  ),
};

export type Ruleset = RulesetOf<typeof charts>;
export type MoveRow = Ruleset['charts']['forced-movement'][string];
