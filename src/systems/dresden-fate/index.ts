import { defineSystem } from '../../model/system.ts';
import { calculators } from './calculators.ts';
import { charts } from './charts.ts';
import { checkCharts } from './check-charts.ts';
import { icons } from './icons.ts';
import { casters } from './kinds/casters.ts';
import { houseRules } from './kinds/house-rules.ts';
import { powers } from './kinds/powers.ts';

export const dresdenFate = defineSystem({
  id: 'dresden-fate',
  name: 'Dresden Files RPG',
  order: 30,
  summary: 'House rules for magic in the Fate game: Refinement, Blocks, crafting and sponsors.',
  charts,
  checkCharts,
  kinds: [houseRules, casters, powers],
  tools: [
    {
      id: 'quick-answers',
      name: 'Quick answers',
      summary: 'Settle a Block, a forced move, a free spell or a crafting limit in one line.',
    },
    {
      id: 'refinement-planner',
      name: 'Refinement planner',
      summary: 'Spend Refinement, see the pyramids, and find the bonus that lacks support.',
    },
  ],
  calculators,
  icons,
});
