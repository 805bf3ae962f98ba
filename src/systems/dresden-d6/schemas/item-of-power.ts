import type { z } from 'zod';
import { choice, group, integer, list, parsed, prose, text } from '../../../model/fields/fields.ts';
import { withControl } from '../../../model/fields/notation.ts';
import { readInteger } from '../../../model/fields/readers.ts';
import { oncePerRuleset } from '../../../rules/ruleset.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';
import { entryGroup } from './fields.ts';

const MOST_POINTS = 99;

/** Damage and protection are added to Strength, which an author may write out or leave unsaid. */
const addedDice = (description: string): z.ZodType<Dice> =>
  parsed(
    description,
    (typed) => readDice(typed.replace(/^str(ength)?\s*(?=\+)/i, '')),
    ['STR+3D'],
    formatDice,
  );

export const itemOfPowerSchema = oncePerRuleset(() => {
  const strength = parsed('The Strength needed to use it, such as 3D.', readDice, [], formatDice).optional();

  const power = group('One thing that the item does.', {
    name: text('The name of the power.'),
    cost: integer('Its cost in points. Left out: 0.', { max: MOST_POINTS }).default(0),
    grants: text('A power of the base game that this one gives, such as Inhuman Speed.').optional(),
    'enchanted-slots': integer('Empty enchanted item slots that it gives.', { min: 1, max: 20 }).optional(),
    effect: prose('What it does in play.').optional(),
  });

  const rebate = group('Something that lowers the cost.', {
    type: choice('The discount for being an item, a Catch on its protection, or another drawback.', [
      { id: 'discount', aliases: ['one-time discount'] },
      { id: 'catch', aliases: ['the catch'] },
      'drawback',
    ]),
    name: text('Its name, if it has one of its own.').optional(),
    // The book writes a rebate as -2, 2 and +2, and means the same by each (E81).
    points: withControl(
      parsed('What it takes off the cost. The sign makes no difference.', (typed) =>
        Math.abs(readInteger(typed, { min: -MOST_POINTS, max: MOST_POINTS })),
      ),
      { type: 'number', max: MOST_POINTS },
    ),
    effect: prose('Why it is given.').optional(),
  });

  const weapon = group('One way to fight with the item.', {
    type: text('The sort of weapon, such as Longsword.'),
    skill: text('The skill that attacks with it.').optional(),
    damage: addedDice('Its damage, such as STR+3D.'),
    strength,
  });

  const armour = group('The item as armour.', {
    type: text('The sort of armour, such as Plate.'),
    protection: addedDice('What it adds to Strength against physical damage, such as 5D.'),
    penalty: text('What wearing it costs, such as "-2D to Reflexes".').optional(),
    strength,
  });

  const aspect = group('A truth about the item that costs nothing.', {
    name: text('The name of the aspect.'),
    effect: prose('What it means in play.').optional(),
  });

  return entryGroup('A Dresden D6 Item of Power.', {
    form: choice('What sort of object it is.', [
      'weapon',
      { id: 'armour', aliases: ['armor'] },
      'clothing',
      { id: 'jewellery', aliases: ['jewelry'] },
      'book',
      'other',
    ]).optional(),
    description: prose('What it looks like and where it comes from.').optional(),
    prerequisite: prose('What a character needs in order to use it.').optional(),
    weapons: list('Its weapon statistics.', weapon).default([]),
    armour: armour.optional(),
    aspects: list('Its aspects.', aspect).default([]),
    powers: list('Its powers, with or without a cost.', power),
    rebates: list('Its discount, catches and drawbacks.', rebate).default([]),
    upgrades: list('Optional powers, which the cost leaves out.', power).default([]),
    cost: integer('The total cost. Checked if you give it, and computed if you leave it out.', {
      min: -9999,
    }).optional(),
    note: prose('Anything else that a player should know.').optional(),
  });
});

export type ItemOfPowerEntry = z.output<ReturnType<typeof itemOfPowerSchema>>;
