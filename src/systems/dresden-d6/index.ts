import type { System } from '../../core/system.ts';

export const dresdenD6: System = {
  id: 'dresden-d6',
  name: 'Dresden D6',
  summary: 'Build a spell from charts, beat its difficulty on six-sided dice, and pay in Mojo.',
  kinds: [],
  tools: [],
  calculators: {},
};
