import { defineSystem, calculator } from '../../model/define.ts';
import { sumOf, type Derivation } from '../../model/derivation.ts';
import { choice, integer } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { bands } from '../../rules/chart-checks.ts';
import { charts, type Ruleset } from './charts.ts';
import { streakOdds, vengeanceChance } from './engine/hubris.ts';
import { clashOfWills, minimumRelic, prohibitionsOwed, talismanSupply, MOST } from './engine/ratings.ts';
import { consequences, sorcerers } from './kinds.ts';
import { sorcererSchema } from './schemas.ts';

const { legend, occult, 'sorcery-skill': skill } = sorcererSchema.shape;
const hubris = integer('Hubris dice.', { max: MOST });

function percentage(label: string, chanceAt: (target: number) => number, { charts }: Ruleset): Derivation {
  const { target, link: rule } = charts['target-numbers'].usual;
  return sumOf([{ label, value: Number((chanceAt(target) * 100).toPrecision(3)), rule }]);
}

const calculators: Record<string, Calculator<unknown, Ruleset>> = {
  clash: calculator('Dice in a Clash of Wills', { legend, skill, occult }, clashOfWills),
  'minimum-relic': calculator('Minimum Relic level', { legend }, (input, ruleset) =>
    minimumRelic(input.legend, ruleset),
  ),
  talisman: calculator('Legend each session', { legend, relic: integer('The Relic level.') }, talismanSupply),
  prohibitions: calculator('Prohibitions', { legend }, (input, ruleset) =>
    prohibitionsOwed(input.legend, ruleset),
  ),
  risk: calculator('Per cent chance of vengeance', { hubris }, (roll, ruleset) =>
    percentage('a hubris die succeeds', (target) => vengeanceChance(roll.hubris, target), ruleset),
  ),
  streak: calculator(
    'Per cent chance of the row',
    ({ charts }) => ({
      casts: integer('How many Legend spells in a row.', { min: 1, max: MOST }),
      row: choice('A row of the hubris chart, or "none".', ['none', ...Object.keys(charts.hubris)]),
    }),
    ({ casts, row }, ruleset) =>
      percentage(row, (target) => streakOdds(casts, target, ruleset)[row] ?? 0, ruleset),
  ),
};

export const scionSorcery = defineSystem({
  id: 'scion-sorcery',
  name: 'Scion sorcery',
  order: 50,
  summary: 'Mortal sorcerers who take their Legend from the Gods, at a price.',
  charts,
  checkCharts: (ruleset: Ruleset) => bands(ruleset.charts.hubris, 'from', 'to'),
  kinds: [consequences, sorcerers],
  tools: [
    {
      id: 'tracker',
      designs: 'sorcerers',
      name: 'Sorcery tracker',
      summary:
        'Keep Legend, hubris, Deeds and a Talisman from scene to scene, and see the risk before you cast.',
    },
  ],
  calculators,
  icons: {
    invocation: { tone: 'red', path: 'M13 3 5 14h6l-1 7 9-11h-6z' },
    patronage: { tone: 'amber', path: 'M3 9l9-5 9 5zM6 9v9M12 9v9M18 9v9M3 20h18' },
    prohibition: { tone: 'violet', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.6 5.6l12.8 12.8' },
    talisman: { tone: 'teal', path: 'M6 3l6 7 6-7M12 10l5 5-5 6-5-6z' },
  },
});
