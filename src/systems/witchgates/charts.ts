import { z } from 'zod';
import type { Option } from '../../model/fields/readers.ts';
import { cell, fixedChart, openChart, rowsNamed, type RulesetOf } from '../../rules/chart-schema.ts';

const { count, positive } = cell;

const figure = { value: count('The number.') };
const cost = count('What one costs.');
const tier = {
  least: count('The fewest Dice/Glances.'),
  most: count('The most Dice/Glances. The last tier has none.').optional(),
  points: count('Its creation points.'),
  skill: count('The free level of its defining skill.'),
  cap: positive('The highest level of any skill.'),
};

/** What the book's Spell Potential can buy. Two rows of the chart each offer a choice, so nine rows make eleven. */
export const BUYS = [
  { id: 'low-damage', row: 'damage', label: 'Low damage' },
  { id: 'high-damage', row: 'damage', label: 'High damage' },
  { id: 'armour-piercing', row: 'armour-piercing', label: 'Armour piercing', aliases: ['armor piercing'] },
  { id: 'avoid-dc', row: 'avoid-dc', label: 'Avoid DC' },
  { id: 'physical-armour', row: 'armour', label: 'Physical armour', aliases: ['physical armor'] },
  { id: 'mental-armour', row: 'armour', label: 'Mental armour', aliases: ['mental armor'] },
  {
    id: 'defensive-checks',
    row: 'defensive-checks',
    label: 'Defensive checks',
    aliases: ['defensive ability checks'],
  },
  { id: 'typed-armour', row: 'typed-armour', label: 'Typed armour', aliases: ['typed armor'] },
  { id: 'ammo', row: 'ammo', label: 'Ammo' },
  { id: 'strength', row: 'strength', label: 'Strength' },
  { id: 'creation-points', row: 'creation-points', label: 'Creation points' },
] as const;

export const charts = {
  'spell-basics': fixedChart('What every spell starts with.', {
    ...rowsNamed(['low-damage', 'high-damage'], figure),
    'most-avoid-dc': {
      ...figure,
      limits: z.enum(['final DC', 'bonus']).optional().describe('What it limits.'),
    },
  }),
  'spell-potential': openChart(
    'What Spell Potential buys.',
    {
      cost,
      gives: count('What one gives. Left out, 1.').optional(),
      stacks: z
        .enum(['Yes', 'No', 'To a limit', 'Not stated'])
        .optional()
        .describe('Whether it can be bought again.'),
    },
    rowsNamed(BUYS.map(({ row }) => row)),
  ),
  'construct-tiers': openChart('Tiers of construct, lowest first.', tier, {
    simple: { least: count('The lowest tier starts at none.').max(0) },
  }),
  'creation-points': fixedChart(
    'What creation points buy.',
    rowsNamed(['physical-health', 'stress', 'new-skill', 'skill-level'], { cost }),
  ),
  enchanting: fixedChart('The Mana of an enchantment.', rowsNamed(['mana', 'rest'], figure)),
  enchantments: fixedChart(
    'How enchantments end.',
    rowsNamed(['anchor', 'permanent', 'stored', 'blood-rune']),
  ),
  anchors: openChart('Materials for an anchor.', {
    organic: z.enum(['Yes', 'No']).describe('Whether it can hold Mana.'),
  }),
};

export type Ruleset = RulesetOf<typeof charts>;
export type TierRow = Ruleset['charts']['construct-tiers'][string];

/** The book's purchases, and then a table's own. */
export function offersOf({ charts }: Ruleset): (Option & { row: string; label: string })[] {
  const rows = Object.values(charts['spell-potential']);
  const added = rows.filter(({ id }) => !BUYS.some((buy) => buy.row === id || buy.id === id));
  return [...BUYS, ...added.map((row) => ({ ...row, row: row.id }))];
}
