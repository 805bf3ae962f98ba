import { choice, group, integer } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { rowIn } from '../../rules/ruleset.ts';
import { defineCalculator } from './charts.ts';
import { shiftsNeeded } from './engine/forced-movement.ts';
import { pointsGiven, sponsoredCost } from './engine/refinement.ts';

export const calculators: Record<string, Calculator> = {
  points: defineCalculator({
    label: 'Refinement points',
    inputs: () => group('Refinement bought.', { refinements: integer('How many Refinements.') }),
    run: ({ refinements }, ruleset) => pointsGiven(refinements, ruleset),
  }),
  shifts: defineCalculator({
    label: 'Shifts needed',
    inputs: (ruleset) =>
      group('A forced move.', {
        move: choice('How far.', Object.values(ruleset.charts['forced-movement'])),
        border: integer('The first border.').default(0),
        'second-border': integer('The second border.').default(0),
      }),
    run: (push, ruleset) =>
      shiftsNeeded(rowIn(ruleset.charts['forced-movement'], push.move), [push.border, push['second-border']]),
  }),
  'sponsored-cost': defineCalculator({
    label: 'Refresh',
    inputs: () => group('A sponsored power.', { discount: integer('The GM’s discount.').default(0) }),
    run: ({ discount }, ruleset) => sponsoredCost(discount, ruleset),
  }),
};
