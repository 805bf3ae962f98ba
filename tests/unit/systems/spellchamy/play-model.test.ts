import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCards, DECK, type Card } from '../../../../src/systems/spellchamy/engine/cards.ts';
import { castingStage, MISHAP_CHARTS } from '../../../../src/systems/spellchamy/engine/casting.ts';
import { readRoll } from '../../../../src/systems/spellchamy/engine/dice.ts';
import {
  afterADay,
  blankCaster,
  casterSchema,
  linkedSpell,
  termsOf,
  withOtherSpell,
  withoutSpell,
  withRoll,
  withSpell,
} from '../../../../src/systems/spellchamy/play/caster.ts';
import {
  blankNotes,
  notesSchema,
  overdrawn,
  researcher,
  withDrawn,
  withKeep,
  type Notes,
} from '../../../../src/systems/spellchamy/play/notes.ts';
import { rulesetOf } from '../../../support/content.ts';
import { designed } from '../../../support/designs.ts';

const ruleset = rulesetOf('spellchamy');
const SETTINGS = { seed: 12, numRuns: 60 };

test('dice typed with nothing between them are parted where that is certain, and refused where it is not', () => {
  expect(readRoll('113', { count: 3, sides: 8 })).toEqual([1, 1, 3]);
  expect(readRoll('1.1.13', { count: 3, sides: 8 })).toEqual([1, 1, 13]);
  expect(readRoll('13', { count: 3, sides: 8 })).toEqual([13]);
  for (const [typed, count] of [
    ['113', 2],
    ['113', 4],
    ['13', 2],
    ['119', 3],
    ['105', 3],
  ] as const)
    expect(() => readRoll(typed, { count, sides: 8 })).toThrow('could be one die or several');
});

test('in any run of rolls, days and edits, a roll is read once, against what stood when it was made', async () => {
  const roll = fc.record({ roll: fc.integer({ min: 2, max: 12 }) });
  const edit = fc.record({
    tn: fc.integer({ min: 3, max: 9 }),
    reliability: fc.integer({ min: 2, max: 12 }),
    chart: fc.constantFrom(...MISHAP_CHARTS),
  });
  const turn = fc.oneof({ weight: 4, arbitrary: roll }, edit, fc.constantFrom('day', 'new'));
  const property = fc.property(edit, fc.array(turn, { maxLength: 40, size: 'max' }), (first, turns) => {
    let caster = blankCaster(ruleset);
    let [stage, invested, now, chart] = ['spirit', 0, first, first.chart];
    for (const each of [first, ...turns]) {
      if (each === 'day') [caster, invested] = [afterADay(caster, ruleset), Math.max(0, invested - 1)];
      else if (each === 'new') [caster, stage] = [{ ...caster, rolls: {} }, 'spirit'];
      else if ('tn' in each) {
        now = each;
        caster = { ...caster, chart: each.chart, spell: { ...caster.spell, ...each } };
      } else {
        const after = {
          spirit: each.roll >= 5 ? 'investment' : 'ended: not-begun',
          investment: 'practitioner',
          practitioner: each.roll >= now.tn ? 'd20' : 'ended: failed',
          d20: each.roll <= now.reliability ? 'ended: works' : 'mishap',
          mishap: 'ended: mishap',
        }[stage];
        if (!after) continue;
        const isPool = stage === 'spirit' || stage === 'practitioner';
        caster = withRoll(caster, { [stage]: isPool ? [each.roll] : each.roll }, ruleset);
        if (stage === 'investment') invested += each.roll;
        [stage, chart] = [after, now.chart];
      }
      caster = casterSchema.parse(caster);
      const terms = termsOf(caster, ruleset);
      const found = castingStage(caster.rolls, terms.tn, terms.reliability, ruleset);
      expect(['next' in found ? found.next : `ended: ${found.ending}`, caster.invested]).toEqual([
        stage,
        invested,
      ]);
      if (stage === 'ended: mishap') expect(terms.chart).toBe(chart);
    }
  });
  await fc.assert(property, SETTINGS);
});

test('however a caster goes between spells, each comes back with the TN and study that it was left with', async () => {
  const blank = blankCaster(ruleset);
  const linked = (name: string) => ({ ...blank.spell, name, id: name });
  const turn = fc.oneof(
    fc.record({ open: fc.constantFrom('Hex', 'Charm', 'Ward') }),
    fc.record({ takeUp: fc.nat(1) }),
    fc.record({ tn: fc.integer({ min: 3, max: 13 }) }),
    fc.constant({ forget: true }),
  );
  const property = fc.property(fc.array(turn, { maxLength: 30, size: 'max' }), (turns) => {
    let caster = withSpell(blank, linked('Hex'), ruleset);
    const tns = new Map([['Hex', 0]]);
    for (const each of turns) {
      const { name } = caster.spell;
      if ('open' in each) {
        caster = withSpell(caster, linked(each.open), ruleset);
        tns.set(each.open, tns.get(each.open) ?? 0);
        expect(caster.spell.name).toBe(each.open);
      } else if ('takeUp' in each) {
        const wanted = caster.others?.[each.takeUp]?.spell.name ?? name;
        caster = withOtherSpell(caster, each.takeUp, ruleset);
        expect(caster.spell.name).toBe(wanted);
      } else if ('tn' in each) {
        caster = { ...caster, spell: { ...caster.spell, ...each }, study: [each.tn] };
        tns.set(name, each.tn);
      } else {
        caster = withoutSpell(caster);
        if (tns.size > 1) tns.delete(name);
      }
      caster = casterSchema.parse(caster);
      const known = [caster, ...(caster.others ?? [])];
      expect(known.map(({ spell, study }) => [spell.name, spell.tn, study?.[0] ?? 0]).sort()).toEqual(
        [...tns].map(([spell, tn]) => [spell, tn, tn]).sort(),
      );
    }
  });
  await fc.assert(property, SETTINGS);
});

const hex = (query: string) => linkedSpell(new URLSearchParams(`name=Hex&tn=5&investment=1d4&${query}`));

test('a perfected spell is kept beside its first version, whose casting waits for it', () => {
  let caster = withSpell(blankCaster(ruleset), hex('reliability=10&cards=2C'), ruleset);
  caster = withRoll(withRoll(caster, { spirit: [7] }, ruleset), { investment: 3 }, ruleset);
  const { rolls } = caster;
  for (const query of ['reliability=11&cards=2C', 'reliability=10&cards=9H'])
    caster = withSpell(caster, hex(query), ruleset);
  expect([caster.rolls, caster.others?.map(({ spell }) => spell.reliability)]).toEqual([{}, [10, 11]]);
  caster = withSpell(casterSchema.parse(caster), hex('reliability=10&cards=2C'), ruleset);
  expect([caster.rolls, caster.invested, caster.others?.length]).toEqual([rolls, 3, 2]);
});

test('a spell whose casting has ended starts a new one, and one saved with no id is found again', () => {
  const spell = hex('reliability=10');
  const ended = { ...blankCaster(ruleset), spell: { ...spell, id: undefined }, rolls: { spirit: [2] } };
  expect(withSpell(ended, spell, ruleset)).toMatchObject({ others: [] });
  expect(withSpell(ended, spell, ruleset).rolls).toEqual({});
});

test('cards that the tool draws come from the rest of the deck', () => {
  const held: Card[] = ['Joker', '2C'];
  const all = [...held, ...drawCards(DECK.length - 2, () => 0.5, held)];
  expect([all.slice(0, 2), all.toSorted()]).toEqual([held, DECK.toSorted()]);
});

const CARDS: Card[] = ['2C', '2H', '3C', '4C', '9C', 'KS', 'AD'];

test('whichever cards are kept or taken back in between, a card comes back with what was typed for it', async () => {
  const turn = fc.tuple(fc.shuffledSubarray(CARDS, { minLength: 5, maxLength: 5 }), fc.nat(4), fc.boolean());
  const property = fc.property(fc.array(turn), (turns) => {
    const typed = new Map<Card, string>();
    let notes = withDrawn(blankNotes(ruleset), CARDS);
    for (const [count, [cards, index, takesBack]] of turns.entries()) {
      notes = withKeep(notes, cards);
      expect(notes.components.map(({ what }) => what)).toEqual(cards.map((card) => typed.get(card)));
      typed.set(cards[index]!, `Idea ${count}`);
      notes.components[index] = { card: cards[index]!, what: `Idea ${count}` };
      if (takesBack) notes = withDrawn(withDrawn(notes, cards.slice(1)), CARDS);
      notes = notesSchema(ruleset).parse(notes);
    }
  });
  await fc.assert(property, SETTINGS);
});

test.each([
  [6, [7], 0, false],
  [6, [], 0, false],
  [5, [7], 0, true],
  [6, [7], 1, true],
  [6, [10], 0, true],
  [7, [10], 0, false],
])(
  'research with %i cards, the roll %j and %i bonus cards is legal: %s',
  (cards, dice, bonusCards, isLegal) => {
    const blank = blankNotes(ruleset);
    const categories = ['time', 'time', 'material', 'material', 'location'] as const;
    const notes: Notes = {
      ...blank,
      catalyst: 'A dime',
      attempt: { ...blank.attempt, dice, bonusCards },
      drawn: CARDS.slice(0, cards),
      components: categories.map((category, index) => ({ card: CARDS[index]!, category })),
    };
    expect(designed(researcher, notes).codes).toEqual([]);
    expect(overdrawn(notes, ruleset).map(({ code }) => code)).toEqual(isLegal ? [] : ['too-many-cards']);
  },
);
