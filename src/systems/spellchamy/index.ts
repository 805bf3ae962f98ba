import type { System } from '../../core/system.ts';

export const spellchamy: System = {
  id: 'spellchamy',
  name: 'Spellchamy',
  summary: 'Rituals for Deadlands, researched with a poker hand that sets their components.',
  kinds: [],
  tools: [],
  calculators: {},
};
