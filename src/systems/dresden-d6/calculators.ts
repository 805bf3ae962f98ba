/** The sums that the chapters' worked examples ask for. */
import type { z } from 'zod';
import { sumOf, type Derivation } from '../../model/derivation.ts';
import { choice, group, integer, parsed, type Field } from '../../model/fields/fields.ts';
import type { Calculator } from '../../model/system.ts';
import { rowIn } from '../../rules/ruleset.ts';
import { defineCalculator, type Ruleset } from './charts.ts';
import { conjurationSteps } from './engine/effect.ts';
import { focusDifficulty } from './engine/focus-item.ts';
import { changedDifficulty } from './engine/listed-spell.ts';
import { mojoCost, rowStep, type Price } from './engine/price.ts';
import { spellDifficulty } from './engine/spell-difficulty.ts';
import { enchantedDifficulty, potionDifficulty, shareOf } from './engine/stored-effects.ts';
import { formatDice, readDice, type Dice } from './notation/dice.ts';
import { restGives } from './play/recovery.ts';
import { durationField } from './schemas/fields.ts';
import { enchantedSchema, focusSchema, potionSchema } from './schemas/items.ts';
import { pricingFields } from './schemas/spell.ts';

/** A calculator whose inputs are an entry's own fields. A stored spell is given by its difficulty. */
function designCalculator<Design>(
  schemaOf: (ruleset: Ruleset) => z.ZodType<Design>,
  price: (design: Design, ruleset: Ruleset) => Price,
): Calculator<Design, Ruleset> {
  return {
    label: 'Difficulty',
    inputs: (ruleset) =>
      schemaOf(ruleset).superRefine((design, context) => {
        const { missing } = price(design, ruleset);
        if (missing)
          context.addIssue({ code: 'custom', message: `This cannot be worked out without ${missing.what}.` });
      }),
    run: price,
  };
}

const difficulty = integer('The listed difficulty.');

function dice(description: string): Field<Dice> {
  return parsed(description, readDice, [], formatDice);
}

function mojoLeft(pool: number, cost: Derivation): Derivation {
  const paid = cost.steps.map((step) => ({ ...step, value: -step.value }));
  return sumOf([{ label: 'Mojo pool', value: pool }, ...paid]);
}

export const calculators: Record<string, Calculator> = {
  spell: designCalculator(
    (ruleset) => group('A design.', pricingFields(ruleset)),
    (spell, ruleset) => spellDifficulty(spell, { tables: ruleset }),
  ),
  potion: designCalculator(
    (ruleset) => potionSchema(ruleset).partial(),
    (potion, ruleset) => potionDifficulty(potion, { tables: ruleset }),
  ),
  'focus-item': designCalculator((ruleset) => focusSchema(ruleset).partial(), focusDifficulty),
  'enchanted-item': designCalculator(
    (ruleset) => enchantedSchema(ruleset).partial(),
    (item, ruleset) => enchantedDifficulty(item, { tables: ruleset }),
  ),
  mojo: defineCalculator({
    label: 'Mojo',
    inputs: () => group('A spell.', { difficulty }),
    run: (spell, ruleset) => mojoCost(spell.difficulty, ruleset),
  }),
  'mojo-left': defineCalculator({
    label: 'Mojo left',
    inputs: () => group('A casting.', { pool: integer('The Mojo before it.'), difficulty }),
    run: (casting, ruleset) => mojoLeft(casting.pool, mojoCost(casting.difficulty, ruleset)),
  }),
  'spell-mojo': defineCalculator({
    label: 'Mojo',
    inputs: (ruleset) => group('A design.', pricingFields(ruleset)),
    run: (spell, ruleset) => mojoCost(spellDifficulty(spell, { tables: ruleset }).total, ruleset),
  }),
  'spell-mojo-left': defineCalculator({
    label: 'Mojo left',
    inputs: (ruleset) =>
      group('A design.', { pool: integer('The Mojo before it.'), ...pricingFields(ruleset) }),
    run: ({ pool, ...spell }, ruleset) =>
      mojoLeft(pool, mojoCost(spellDifficulty(spell, { tables: ruleset }).total, ruleset)),
  }),
  rest: defineCalculator({
    label: 'Mojo regained',
    inputs: () =>
      group('A rest.', { pool: integer('The full pool.'), mojo: integer('The Mojo left.').default(0) }),
    run: (wizard, ruleset) =>
      sumOf([
        { label: 'a rest', value: restGives(wizard, undefined, ruleset), rule: 'tables/resting#recovery' },
      ]),
  }),
  unskilled: defineCalculator({
    label: 'Difficulty',
    inputs: () => group('A spell of a skill that the caster lacks.', { difficulty }),
    run: (spell, { charts }) =>
      sumOf([
        { label: 'listed difficulty', value: spell.difficulty },
        rowStep(charts.casting.unskilled, 'no skill'),
      ]),
  }),
  prolong: defineCalculator({
    label: 'Difficulty',
    inputs: (ruleset) =>
      group('A listed spell with a new duration.', {
        difficulty,
        duration: durationField('The new duration.', ruleset),
        from: durationField('The listed duration, if not an instant.', ruleset).optional(),
      }),
    run: (change, ruleset) => changedDifficulty(change.difficulty, change, ruleset),
  }),
  share: defineCalculator({
    label: 'Each share',
    inputs: () =>
      group('A shared potion.', {
        amount: integer('Its dice, levels or rounds.'),
        people: integer('How many share it.', { min: 1 }),
      }),
    run: ({ amount, people }) => shareOf(amount, people),
  }),
  slots: defineCalculator({
    label: 'Slots',
    inputs: () =>
      group('A skill.', {
        dice: dice("The skill's dice."),
        holds: choice('What its slots hold.', ['spells', 'potions', 'items']).default('spells'),
      }),
    run: (skill, { charts }) =>
      sumOf([rowStep(charts.slots[skill.holds], `whole dice in ${formatDice(skill.dice)}`, skill.dice.dice)]),
  }),
  'sponsor-mojo': defineCalculator({
    label: 'Mojo',
    inputs: () => group("A sponsor's gift.", { dice: dice('The dice turned into Mojo.') }),
    run: (gift, ruleset) =>
      sumOf([rowStep(ruleset.charts.sponsorship.mojo, `${gift.dice.dice}D`, gift.dice.dice)]),
  }),
  conjuration: defineCalculator({
    label: 'Added difficulty',
    inputs: (ruleset) =>
      group('A conjured thing.', {
        size: choice('Its row of the scale chart.', Object.values(ruleset.charts.scale)),
        believability: integer('The difficulty of seeing through it.').optional(),
      }),
    run: ({ size, believability }, ruleset) =>
      sumOf(conjurationSteps({ scale: size, believability }, ruleset)),
  }),
  'veil-area': defineCalculator({
    label: 'Added difficulty',
    inputs: () => group('A veil.', { inches: integer('Its area.', { min: 1 }) }),
    run: ({ inches }, ruleset) => sumOf([rowStep(ruleset.charts.veils.area, `area ${inches}"`, inches)]),
  }),
  hex: defineCalculator({
    label: 'Mojo',
    inputs: (ruleset) =>
      group('A hex.', { technology: choice('Its row of the chart.', Object.values(ruleset.charts.hexing)) }),
    run: ({ technology }, ruleset) => {
      const row = rowIn(ruleset.charts.hexing, technology);
      return sumOf([{ ...rowStep(row, `${technology} technology`), value: row.mojo }]);
    },
  }),
};
