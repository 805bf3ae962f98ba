import { choice, group, integer } from '../../core/fields.ts';
import { defineCalculator, type Calculator } from '../../core/system.ts';
import { rowOf, rowsOf } from '../../core/table.ts';
import { shiftsNeeded } from './engine/forced-movement.ts';
import { pointsGiven, sponsoredCost } from './engine/refinement.ts';

export const calculators: Record<string, Calculator> = {
  points: defineCalculator({
    label: 'Refinement points',
    inputs: () => group('Refinement bought.', { refinements: integer('How many Refinements.') }),
    run: ({ refinements }, tables) => pointsGiven(refinements, tables),
  }),
  shifts: defineCalculator({
    label: 'Shifts needed',
    inputs: (tables) =>
      group('A forced move.', {
        move: choice('How far.', rowsOf(tables, 'forced-movement')),
        border: integer('The first border.').default(0),
        'second-border': integer('The second border.').default(0),
      }),
    run: (push, tables) =>
      shiftsNeeded(rowOf(tables, 'forced-movement', push.move), [push.border, push['second-border']]),
  }),
  'sponsored-cost': defineCalculator({
    label: 'Refresh',
    inputs: () => group('A sponsored power.', { discount: integer('The GM’s discount.').default(0) }),
    run: ({ discount }, tables) => sponsoredCost(discount, tables),
  }),
};
