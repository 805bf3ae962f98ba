import type { System } from '../../core/system.ts';
import { elementIcons } from './icons.ts';
import { importer } from './import/importer.ts';
import { calculators } from './kinds/calculators.ts';
import { enchantedItems } from './kinds/enchanted-items.ts';
import { feats } from './kinds/feats.ts';
import { focusItems } from './kinds/focus-items.ts';
import { itemsOfPower } from './kinds/items-of-power.ts';
import { potions } from './kinds/potions.ts';
import { skills } from './kinds/skills.ts';
import { spells } from './kinds/spells.ts';

export const dresdenD6: System = {
  id: 'dresden-d6',
  name: 'Dresden D6',
  summary: 'Build a spell from charts, beat its difficulty on six-sided dice, and pay in Mojo.',
  kinds: [spells, focusItems, enchantedItems, potions, itemsOfPower, feats, skills],
  tools: [],
  calculators,
  drawings: ['casting', 'cone', 'area', 'explosion', 'dome', 'wall'],
  icons: elementIcons,
  importer,
};
