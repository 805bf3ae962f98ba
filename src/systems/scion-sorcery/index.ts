import type { System } from '../../core/system.ts';

export const scionSorcery: System = {
  id: 'scion-sorcery',
  name: 'Scion sorcery',
  summary: 'Mortal sorcerers who take their Legend from the Gods, at a price.',
  kinds: [],
  tools: [],
  calculators: {},
};
