import type { Option } from '../../../model/fields/readers.ts';
import type { Chart } from '../../../model/table.ts';

type Named = Option & { label: string };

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

/** The book's purchases, and then a table's own, from the rows of the `spell-potential` chart. */
export function offersOf(chart: Chart<Named>): (Named & { row: string })[] {
  const added = Object.values(chart).filter(({ id }) => !BUYS.some((buy) => buy.row === id || buy.id === id));
  return [...BUYS, ...added.map(({ id, label, aliases }) => ({ id, row: id, label, aliases }))];
}
