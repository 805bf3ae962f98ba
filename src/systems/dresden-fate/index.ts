import { defineSystem, calculator } from '../../model/define.ts';
import { choice, integer } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { rising } from '../../rules/chart-checks.ts';
import { rowIn } from '../../rules/ruleset.ts';
import { charts, type Ruleset } from './charts.ts';
import { shiftsNeeded } from './engine/forced-movement.ts';
import { pointsGiven, sponsoredCost } from './engine/refinement.ts';
import { casters } from './kinds.ts';

const refinements = integer('How many Refinements.');
const discount = integer('The GM’s discount.').default(0);

const calculators: Record<string, Calculator<unknown, Ruleset>> = {
  points: calculator('Refinement points', { refinements }, (build, ruleset) =>
    pointsGiven(build.refinements, ruleset),
  ),
  shifts: calculator(
    'Shifts needed',
    ({ charts }) => ({
      move: choice('How far.', Object.values(charts['forced-movement'])),
      border: integer('The first border.').default(0),
      'second-border': integer('The second border.').default(0),
    }),
    (push, { charts }) =>
      shiftsNeeded(rowIn(charts['forced-movement'], push.move), [push.border, push['second-border']]),
  ),
  'sponsored-cost': calculator('Refresh', { discount }, (power, ruleset) =>
    sponsoredCost(power.discount, ruleset),
  ),
};

export const dresdenFate = defineSystem({
  id: 'dresden-fate',
  name: 'Dresden Files RPG',
  order: 30,
  summary: 'House rules for magic in the Fate game: Refinement, Blocks, crafting and sponsors.',
  charts,
  checkCharts: (ruleset: Ruleset) => rising(ruleset.charts['forced-movement'], 'zones'),
  kinds: [casters],
  tools: [
    {
      id: 'quick-answers',
      name: 'Quick answers',
      summary: 'Settle a Block, a forced move, a free spell or a crafting limit in one line.',
    },
    {
      id: 'refinement-planner',
      designs: 'casters',
      name: 'Refinement planner',
      summary: 'Spend Refinement, see the pyramids, and find the bonus that lacks support.',
    },
  ],
  calculators,
  // One for each topic of a house rule.
  icons: {
    general: { tone: 'grey', path: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14' },
    lawbreaking: { tone: 'red', path: 'M12 4v16M8 20h8M4 9l16-3M5 9l-3 6h6zM19 6l-3 6h6z' },
    evocation: { tone: 'amber', path: 'M13 3 5 14h6l-1 7 9-11h-6z' },
    thaumaturgy: { tone: 'violet', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18l7.8 13.5H4.2z' },
    crafting: { tone: 'green', path: 'M9 3h6M10 3v6L5 19l1 2h12l1-2-5-10V3M7 15h10' },
    'sponsored-magic': { tone: 'blue', path: 'M5 19h14l2-12-5 4-4-6-4 6-5-4z' },
    evothaum: { tone: 'teal', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M13 7l-4 5h6l-4 5' },
    maneuvers: { tone: 'blue', path: 'M3 8h8M3 12h17M3 16h8M15 7l5 5-5 5' },
  },
});
