import type { System } from '../../core/system.ts';

export const dresdenFate: System = {
  id: 'dresden-fate',
  name: 'Dresden Files RPG',
  summary: 'House rules for magic in the Fate game: Refinement, Blocks, crafting and sponsors.',
  kinds: [],
  tools: [],
  calculators: {},
};
