import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFields } from '../../../../../src/compiler/compile-fields.ts';
import { writeFields } from '../../../../../src/model/fields/notation.ts';
import type { Means } from '../../../../../src/systems/dresden-d6/engine/castable.ts';
import { chanceOf } from '../../../../../src/systems/dresden-d6/engine/odds.ts';
import {
  spellSchema,
  type SpellEntry,
} from '../../../../../src/systems/dresden-d6/schemas/spells-and-items.ts';
import { spells } from '../../../../../src/systems/dresden-d6/kinds/spells.ts';
import { attemptOf, attemptText } from '../../../../../src/systems/dresden-d6/play/attempt.ts';
import { offersFor, type Wish } from '../../../../../src/systems/dresden-d6/play/offers.ts';
import { holding, ruleset, ursula } from '../../../../support/d6-journal.ts';

const schema = spellSchema(ruleset);
const design = (fields: object) =>
  schema.parse({ name: 'Spark', skill: 'Evocation', elements: 'Fire', effect: 'It burns.', ...fields });

/** The stats that the design would have as a file, and so in a journal. */
function compiled(spell: SpellEntry) {
  const context = { kind: spells, ruleset, find: () => undefined };
  const { entry } = compileFields(writeFields(schema, spell), 'dresden-d6/spells/spark.yaml', context);
  return JSON.parse(entry!.view.dataset!.play!);
}

function offers(spell: SpellEntry, wish: Partial<Wish>) {
  const whole = { wizard: ursula(), circumstances: {}, chance: 0.75, helpers: 0, means: [], ...wish };
  return offersFor(spell, compiled(spell), whole, { tables: ruleset }, 6);
}

/** From the book's charts: the most that each takes off, and the price and seconds of each unit. */
const DISCOUNTS = { vocal: 5, gestures: 10, material: 15, effigy: 10, altar: 20, hours: 18 };
const UNITS = { rounds: [3, 30], minutes: [7, 60], hours: [11, 3600], days: [14, 86400] } as const;

test('an offer gives exactly what it promised, and there is one whenever any change would do', async () => {
  const cases = fc.record({
    bought: fc.integer({ min: 1, max: 12 }),
    unit: fc.constantFrom(...(Object.keys(UNITS) as (keyof typeof UNITS)[])),
    count: fc.nat(6),
    listsFocus: fc.boolean(),
    hasRod: fc.boolean(),
    skilled: fc.boolean(),
    familiar: fc.boolean(),
    mojo: fc.integer({ min: 1, max: 14 }),
    helpers: fc.nat(2),
    chance: fc.constantFrom(0.3, 0.75, 0.9),
    wild: fc.constantFrom('complication' as const, 'cancel' as const),
    means: fc.subarray<Means>([...(Object.keys(DISCOUNTS) as Means[]), 'focus', 'weaker'], { maxLength: 4 }),
  });
  const seen = { offered: 0, hopeless: 0 };
  await fc.assert(
    fc.asyncProperty(cases, (given) => {
      const {
        bought,
        unit,
        count,
        listsFocus,
        hasRod,
        skilled,
        familiar,
        mojo,
        helpers,
        chance,
        wild,
        means,
      } = given;
      const wizard = {
        ...holding(ursula({ mojo }), ...(hasRod ? ['focus-items/harrys-blasting-rod'] : [])),
        ...(!skilled && { skills: {} }),
        ...(!familiar && { elements: [] }),
      };
      const spell = design({
        dice: `${bought}D`,
        duration: count ? `${count} ${unit}` : 'instant',
        focus: listsFocus ? 'yes' : 'none',
      });
      const found = offers(spell, { wizard, circumstances: { wild }, chance, helpers, means });
      for (const offer of found) {
        const taken = attemptOf(wizard, compiled(offer.spell), ruleset, { wild })!;
        expect([attemptText(taken), taken.chance]).toEqual([
          attemptText(offer.attempt!),
          offer.attempt!.chance,
        ]);
        expect(taken.chance >= chance && taken.mojo <= mojo).toBe(true);
      }

      function willDo(sum: number, focused: boolean) {
        const difficulty = Math.max(5, 5 + sum - (focused ? 15 : 0)) + (skilled ? 0 : 5);
        const dice = (skilled ? 5 : 3) - (familiar ? 0 : 2) + Number(focused);
        const odds = chanceOf({ dice, pips: skilled ? 2 : 0 }, difficulty, wild);
        return Math.round(difficulty / 3) <= mojo && odds >= chance;
      }
      const [each, seconds] = UNITS[unit];
      const weaker = means.includes('weaker');
      const span =
        count && weaker
          ? 3
          : Math.min(
              ...Object.values(UNITS).map(([price, lasts]) => price * Math.ceil((count * seconds) / lasts)),
            );
      const off = means.reduce(
        (sum, id) => sum + (DISCOUNTS[id as keyof typeof DISCOUNTS] ?? 0),
        10 * helpers,
      );
      const needsNone = willDo(3 * bought + each * count, hasRod && listsFocus);
      const exists = willDo(
        3 * (weaker ? 1 : bought) + span - off,
        hasRod && (listsFocus || means.includes('focus')),
      );
      expect(found.length > 0).toBe(exists && !needsNone);
      seen.offered += Number(found.length > 0);
      seen.hopeless += Number(!exists);
    }),
    { seed: 12, numRuns: 200 },
  );
  expect(Math.min(seen.offered, seen.hopeless)).toBeGreaterThan(30);
});

test('an offer of a focus counts the die that it adds to the roll', () => {
  const wizard = holding(
    ursula({ skills: { ...ursula().skills, evocation: { dice: 4, pips: 2 } } }),
    'focus-items/harrys-blasting-rod',
  );
  const [offer] = offers(design({ dice: '8D' }), { wizard, means: ['focus'] });
  expect([offer!.changes, offer!.attempt!.shownChance]).toEqual([['use a focus'], '94%']);
});

test.each(['4 rounds', '2 minutes', '3 days'])('a spell of %s can be shortened into reach', (duration) => {
  const found = offers(design({ dice: '1D', duration }), { wizard: ursula({ mojo: 4 }), means: ['weaker'] });
  expect(found.map(({ changes, difficulty }) => [changes, difficulty])).toEqual([
    [['shorten it to 1 round'], 11],
  ]);
});

test('offers keep to a table’s charts: no row that it has removed, and no more chanters than it allows', () => {
  const { rituals } = ruleset.charts;
  const kept = Object.entries(rituals).filter(([id]) => !id.endsWith('altar'));
  const capped = { ...Object.fromEntries(kept), chanters: { ...rituals.chanters, most: 2 } };
  const house = { ...ruleset, charts: { ...ruleset.charts, rituals: capped } } as typeof ruleset;
  const wish = { wizard: ursula(), circumstances: {}, chance: 0.75, helpers: 9, means: ['altar' as const] };
  const changes = (dice: string) =>
    offersFor(design({ dice }), compiled(design({ dice })), wish, { tables: house }, 6).flatMap(
      (each) => each.changes,
    );
  expect([changes('10D'), changes('14D')]).toEqual([['have 2 helpers chant'], []]);
});
