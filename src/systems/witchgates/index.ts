import { defineSystem } from '../../model/define.ts';
import { bands, inOrder } from '../../rules/chart-checks.ts';
import { charts, type Ruleset } from './charts.ts';
import { constructs, spells } from './kinds.ts';

export const witchgates = defineSystem({
  id: 'witchgates',
  name: 'Witchgates',
  order: 40,
  summary: 'Spend Spell Potential on spells, enchantments and constructs.',
  charts,
  checkCharts: ({ charts: { 'construct-tiers': tiers } }: Ruleset) => [
    ...bands(tiers, 'least', 'most'),
    ...inOrder(Object.values(tiers), 'skill', 'cap'),
  ],
  kinds: [spells, constructs],
  tools: [
    {
      id: 'builder',
      designs: 'spells',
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
