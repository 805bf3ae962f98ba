import { defineSystem } from '../../model/define.ts';
import type { Kind, Tool } from '../../model/system.ts';
import { calculators } from './calculators.ts';
import { charts } from './charts.ts';
import { checkCharts } from './check-charts.ts';
import { elementIcons } from './icons.ts';
import { importer } from './import/importer.ts';
import { characters } from './kinds/characters.ts';
import { designerId } from './kinds/design.ts';
import { feats } from './kinds/feats.ts';
import { itemsOfPower } from './kinds/items-of-power.ts';
import { enchantedItems, focusItems, potions } from './kinds/items.ts';
import { skills } from './kinds/skills.ts';
import { spells } from './kinds/spells.ts';

function designer(kind: Kind, summary: string): Tool {
  return { id: designerId(kind), designs: kind.id, name: `${kind.name} designer`, summary };
}

export const dresdenD6 = defineSystem({
  id: 'dresden-d6',
  name: 'Dresden D6',
  order: 10,
  summary: 'Build a spell from charts, beat its difficulty on six-sided dice, and pay in Mojo.',
  charts,
  checkCharts,
  kinds: [spells, focusItems, enchantedItems, potions, itemsOfPower, characters, feats, skills],
  start: 'start-here',
  tools: [
    {
      id: 'start-here',
      name: 'Start here',
      summary: 'Never played? Cast your first spell in a few minutes.',
    },
    designer(spells, 'Price a spell as you build it, and make it one that you can cast.'),
    {
      id: 'journal',
      name: 'Wizard’s journal',
      summary: 'Cast, aim and count the rounds, and keep your Mojo, spells and items.',
    },
    {
      id: 'screen',
      name: 'Game master’s screen',
      summary: 'Price an improvised spell, and look up or print the charts.',
    },
    { id: 'odds', name: 'Odds', summary: 'Your exact chance on any dice, Wild Die and all.' },
    designer(focusItems, 'Work out how hard a focus is to craft, and the slots that it takes.'),
    designer(enchantedItems, 'Put a spell in an object, and see how hard it is to make.'),
    designer(potions, 'Price a potion, and see what each drinker gets when it is shared.'),
    designer(itemsOfPower, 'Add up the powers and rebates of an artifact.'),
  ],
  calculators,
  drawings: ['casting', 'cone', 'area', 'explosion', 'dome', 'wall'],
  icons: elementIcons,
  importer,
});
