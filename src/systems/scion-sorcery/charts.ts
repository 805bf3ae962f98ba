import { z } from 'zod';
import { cell, fixedChart, openChart, rowsNamed, type RulesetOf } from '../../rules/chart-schema.ts';
import { SIDES } from './engine/dice.ts';

const { count, positive, text } = cell;

const legend = count('The Legend from which it holds.');
const gain = count('The Legend points gained.');
const divisor = positive('What it is divided by.');
const per = z.enum(['scene', 'session', 'arc']).describe('How often.');
const hubris = {
  label: text('Unused: its dice name the row.').optional(),
  from: positive('The fewest hubris dice.'),
  to: positive('The most hubris dice.'),
  result: text('What the Gods do.'),
};

export const charts = {
  hubris: openChart('Divine vengeance, mildest first.', hubris, {
    complication: { from: hubris.from.max(1), complication: count('The size of the Complication.') },
    nemesis: { divisor },
  }),
  gains: fixedChart(
    'Hubris and Momentum gained.',
    rowsNamed(['spell', 'omen', 'hindrance'], { value: positive('How much.').max(10) }),
  ),
  prohibitions: openChart('Prohibitions owed.', { legend, gained: count('How many are added.') }),
  talisman: fixedChart('A Talisman.', {
    minimum: { divisor },
    supply: { times: count('Legend for each Relic level.') },
  }),
  'target-numbers': openChart(
    'Target numbers.',
    { target: positive('The least face that succeeds.').min(2).max(SIDES) },
    rowsNamed(['usual']),
  ),
  uses: fixedChart('What can be done once in a while.', {
    appease: { per, hubris: count('The hubris dice removed.') },
    invoke: { per },
    compel: { per, gain, forfeit: count('The Legend points lost with a missed Deed.') },
    demand: { per, legend },
    trade: { per, gain, momentum: count('The Momentum spent.') },
    suspend: { per, legend, imbue: count('The Legend points imbued.') },
  }),
};

export type Ruleset = RulesetOf<typeof charts>;
export type HubrisRow = Ruleset['charts']['hubris'][string];
