import { defineSystem } from '../../model/system.ts';
import { charts } from './charts.ts';
import { checkCharts } from './check-charts.ts';
import { constructs } from './kinds/constructs.ts';
import { enchanting, purchases, tiers } from './kinds/rule-cards.ts';
import { spells } from './kinds/spells.ts';

export const witchgates = defineSystem({
  id: 'witchgates',
  name: 'Witchgates',
  order: 40,
  summary: 'Spend Spell Potential on spells, enchantments and constructs.',
  charts,
  checkCharts,
  kinds: [purchases, spells, constructs, enchanting, tiers],
  tools: [
    {
      id: 'builder',
      name: 'Spell and construct builder',
      summary: 'Spend Spell Potential and creation points on one screen.',
    },
    {
      id: 'mana',
      name: 'Where is my Mana?',
      summary: 'Your enchantments, the Mana that they hold, and when it comes back.',
    },
  ],
  calculators: {},
});
