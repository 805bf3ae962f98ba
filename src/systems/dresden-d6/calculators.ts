/** The sums that the chapters' worked examples ask for. */
import type { z } from 'zod';
import { calculator } from '../../model/define.ts';
import { sumOf, type Derivation } from '../../model/derivation.ts';
import { choice, group, integer, parsed } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { rowIn } from '../../rules/ruleset.ts';
import type { Ruleset } from './charts.ts';
import { conjurationSteps } from './engine/effect.ts';
import { focusDifficulty, enchantedDifficulty, potionDifficulty, shareOf } from './engine/items.ts';
import { mojoCost, rowStep, type Price, type PriceContext } from './engine/price.ts';
import { changedDifficulty, spellDifficulty } from './engine/spell-difficulty.ts';
import type { Spell } from './engine/spell.ts';
import { formatDice, readDice } from './notation/dice.ts';
import { restGives } from './play/recovery.ts';
import { durationField } from './schemas/fields.ts';
import { enchantedSchema, focusSchema, potionSchema, pricingFields } from './schemas/spells-and-items.ts';

/** A calculator whose inputs are an entry's own fields. A stored spell is given by its difficulty. */
function designCalculator<Design>(
  schemaOf: (ruleset: Ruleset) => z.ZodType<Design>,
  price: (design: Design, context: PriceContext) => Price,
): Calculator<Design, Ruleset> {
  return {
    label: 'Difficulty',
    inputs: (tables) =>
      schemaOf(tables).superRefine((design, context) => {
        const { missing } = price(design, { tables });
        if (missing)
          context.addIssue({ code: 'custom', message: `This cannot be worked out without ${missing.what}.` });
      }),
    run: (design, tables) => price(design, { tables }),
  };
}

const difficulty = integer('The listed difficulty.');
const pool = integer('The Mojo before the casting.');
const dice = parsed('The dice of the skill, or of the sponsor’s gift.', readDice, [], formatDice);

function spellMojo(spell: Spell, ruleset: Ruleset): Derivation {
  return mojoCost(spellDifficulty(spell, { tables: ruleset }).total, ruleset);
}

function mojoLeft(pool: number, cost: Derivation): Derivation {
  const paid = cost.steps.map((step) => ({ ...step, value: -step.value }));
  return sumOf([{ label: 'Mojo pool', value: pool }, ...paid]);
}

export const calculators: Record<string, Calculator<unknown, Ruleset>> = {
  spell: designCalculator((ruleset) => group('A design.', pricingFields(ruleset)), spellDifficulty),
  potion: designCalculator((ruleset) => potionSchema(ruleset).partial(), potionDifficulty),
  'focus-item': designCalculator(
    (ruleset) => focusSchema(ruleset).partial(),
    (item, { tables }) => focusDifficulty(item, tables),
  ),
  'enchanted-item': designCalculator((ruleset) => enchantedSchema(ruleset).partial(), enchantedDifficulty),
  mojo: calculator('Mojo', { difficulty }, (spell, ruleset) => mojoCost(spell.difficulty, ruleset)),
  'mojo-left': calculator('Mojo left', { pool, difficulty }, (casting, ruleset) =>
    mojoLeft(casting.pool, mojoCost(casting.difficulty, ruleset)),
  ),
  'spell-mojo': calculator('Mojo', pricingFields, spellMojo),
  'spell-mojo-left': calculator(
    'Mojo left',
    (ruleset) => ({ pool, ...pricingFields(ruleset) }),
    (casting, ruleset) => mojoLeft(casting.pool, spellMojo(casting, ruleset)),
  ),
  rest: calculator(
    'Mojo regained',
    { pool: integer('The full pool.'), mojo: integer('The Mojo left.').default(0) },
    (wizard, ruleset) =>
      sumOf([
        { label: 'a rest', value: restGives(wizard, undefined, ruleset), rule: 'tables/resting#recovery' },
      ]),
  ),
  unskilled: calculator('Difficulty', { difficulty }, ({ difficulty: value }, { charts }) =>
    sumOf([{ label: 'listed difficulty', value }, rowStep(charts.casting.unskilled, 'no skill')]),
  ),
  prolong: calculator(
    'Difficulty',
    (ruleset) => ({
      difficulty,
      duration: durationField('The new duration.', ruleset),
      from: durationField('The listed duration, if not an instant.', ruleset).optional(),
    }),
    (change, ruleset) => changedDifficulty(change.difficulty, change, ruleset),
  ),
  share: calculator(
    'Each share',
    {
      amount: integer('A potion’s dice, levels or rounds.'),
      people: integer('How many share it.', { min: 1 }),
    },
    ({ amount, people }) => shareOf(amount, people),
  ),
  slots: calculator(
    'Slots',
    { dice, holds: choice('What the skill’s slots hold.', ['spells', 'potions', 'items']).default('spells') },
    (skill, { charts }) =>
      sumOf([rowStep(charts.slots[skill.holds], `whole dice in ${formatDice(skill.dice)}`, skill.dice.dice)]),
  ),
  'sponsor-mojo': calculator('Mojo', { dice }, (gift, { charts }) =>
    sumOf([rowStep(charts.sponsorship.mojo, `${gift.dice.dice}D`, gift.dice.dice)]),
  ),
  conjuration: calculator(
    'Added difficulty',
    ({ charts }) => ({
      size: choice('Its row of the scale chart.', Object.values(charts.scale)),
      believability: integer('The difficulty of seeing through it.').optional(),
    }),
    ({ size, believability }, ruleset) => sumOf(conjurationSteps({ scale: size, believability }, ruleset)),
  ),
  'veil-area': calculator(
    'Added difficulty',
    { inches: integer('The veil’s area.', { min: 1 }) },
    ({ inches }, { charts }) => sumOf([rowStep(charts.veils.area, `area ${inches}"`, inches)]),
  ),
  hex: calculator(
    'Mojo',
    ({ charts }) => ({ technology: choice('Its row of the chart.', Object.values(charts.hexing)) }),
    ({ technology }, { charts }) => {
      const row = rowIn(charts.hexing, technology);
      return sumOf([{ ...rowStep(row, `${technology} technology`), value: row.mojo }]);
    },
  ),
};
