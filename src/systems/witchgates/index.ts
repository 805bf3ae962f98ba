import type { System } from '../../core/system.ts';

export const witchgates: System = {
  id: 'witchgates',
  name: 'Witchgates',
  summary: 'Spend Spell Potential on spells, enchantments and constructs.',
  kinds: [],
  tools: [],
  calculators: {},
};
