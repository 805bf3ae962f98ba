import { describe, expect, test } from 'vitest';
import { cutSuit, drawCards, readCard, readCards } from '../../../../src/systems/spellchamy/engine/cards.ts';
import { castingStage, reliabilityInPlay } from '../../../../src/systems/spellchamy/engine/casting.ts';
import { shoppingList, slotDemand, type Slot } from '../../../../src/systems/spellchamy/engine/components.ts';
import { outcomeOf, readRoll, rollPool } from '../../../../src/systems/spellchamy/engine/dice.ts';
import { handOf, handText, qualifyingKeeps } from '../../../../src/systems/spellchamy/engine/hands.ts';
import { research } from '../../../../src/systems/spellchamy/engine/research.ts';
import { rulesetOf } from '../../../support/content.ts';

const ruleset = rulesetOf('spellchamy');

describe('cards', () => {
  test.each(['10D', '10d', '10♦', '10 ♦️', '10 of Diamonds', 'ten of diamonds', '10 diamond'])(
    '"%s" is the ten of diamonds',
    (typed) => {
      expect(readCard(typed)).toBe('10D');
    },
  );

  test('a line of cards may mix its spellings', () => {
    expect(readCards(' 9 of clubs,9h  K ♠; red joker Black Joker')).toEqual([
      '9C',
      '9H',
      'KS',
      'Joker',
      'Joker',
    ]);
  });

  test('what one deck cannot hold is refused', () => {
    expect(() => readCards('9C 9♣')).toThrow('9♣ is here twice');
    expect(() => readCards('joker joker joker')).toThrow('three Jokers');
    expect(() => readCards('11C')).toThrow('is not a card');
  });

  test('a draw never repeats a card, and a cut never finds a Joker or a card already drawn', () => {
    expect(drawCards(3, () => 0)).toEqual(['2C', '3C', '4C']);
    expect(cutSuit([], () => 0.9999)).toBe('spades');
    expect(
      cutSuit(
        drawCards(13, () => 0),
        () => 0,
      ),
    ).toBe('diamonds');
  });
});

describe('hands', () => {
  test.each([
    ['2C 5D 7H 9S KC', 'nothing'],
    ['QC KD AH 2S 3C', 'ace'],
    ['10C 10D AH 2S 3C', 'pair'],
    ['Joker JD 8H 2S 3C', 'jacks'],
    ['4C 4D 8H 8S 3C', 'two-pair'],
    ['4C 4D Joker 8S 3C', 'three-of-a-kind'],
    ['AC 2D 3H 4S 5C', 'straight'],
    ['10C JD Joker KS AC', 'straight'],
    ['2C 5C Joker 9C KC', 'flush'],
    ['4C 4D 8H 8S Joker', 'full-house'],
    ['9C 10C JC QC KC', 'straight-flush'],
    ['10C JC QC KC Joker', 'royal-flush'],
  ])('%s is %s', (cards, hand) => {
    expect(handOf(readCards(cards), ruleset)).toBe(hand);
  });

  test('a pair is named for its rank, a Joker pairing the highest card', () => {
    expect(handText(readCards('2S 7C 10D AD AH'), ruleset)).toBe('Pair of Aces');
    expect(handText(readCards('3S 3C 10D KD AH'), ruleset)).toBe('Pair of 3s');
    expect(handText(readCards('2S 7C Joker QD 4H'), ruleset)).toBe('Pair of Queens');
  });

  test('the cheapest qualifying keep comes first, not the best hand', () => {
    const keeps = qualifyingKeeps(readCards('9C 9H KS 4D Joker 6C 2D'), 'pair', ruleset);
    expect(keeps[0]?.cards).toEqual(['9C', '9H', '6C', '4D', '2D']);
    // 15 keeps hold the Joker, and 4 more hold both nines.
    expect(keeps).toHaveLength(19);
    expect(qualifyingKeeps(readCards('9C 9H KS 4D 6C 2D'), 'jacks', ruleset)).toEqual([]);
  });

  test('keeps that differ only in which Joker they hold are listed once', () => {
    expect(qualifyingKeeps(readCards('Joker Joker 2C 5D 9H KS'), 'pair', ruleset)).toHaveLength(5);
  });
});

describe('dice', () => {
  const pool = { count: 3, sides: 8 };

  test('a die that shows its top face is rolled again and added', () => {
    const faces = [8, 8, 3, 1, 5];
    expect(rollPool(pool, () => (faces.shift()! - 0.5) / 8)).toEqual([19, 1, 5]);
  });

  test('real dice are typed in full or as the highest alone', () => {
    expect(readRoll('1, 8 + 6 7', pool)).toEqual([1, 14, 7]);
    expect(readRoll('9', pool)).toEqual([9]);
    expect(() => readRoll('3 4', pool)).toThrow('the roll is 3d8');
    expect(() => readRoll('3 4 8', pool)).toThrow('it has aced');
    expect(() => readRoll('0', pool)).toThrow('is not a die');
  });

  test('a bust takes more than half of the dice, and beats a success', () => {
    expect(outcomeOf([1, 1, 7], 5)).toBe('bust');
    expect(outcomeOf([1, 1, 2, 5], 5)).toBe('success');
    expect(outcomeOf([1, 2, 4], 5)).toBe('failure');
  });
});

describe('research', () => {
  const alone = {
    dice: [7],
    tn: 5,
    helped: 0,
    hindered: 0,
    versions: 0,
    bonusCards: 0,
    assistantBust: false,
  };

  test('assistants and an earlier version add up to a raise, a card and a point of Reliability', () => {
    const attempt = { ...alone, dice: [9], helped: 2, hindered: 1, versions: 1, bonusCards: 1 };
    expect(research(attempt, ruleset)).toMatchObject({
      roll: { total: 11 },
      raises: 1,
      reliability: { total: 11 },
      cards: { total: 7 },
    });
  });

  test('failed assistants can sink a good roll, and a bust ends everything', () => {
    expect(research({ ...alone, hindered: 2 }, ruleset)?.outcome).toBe('success');
    expect(research({ ...alone, hindered: 3 }, ruleset)?.outcome).toBe('failure');
    expect(research({ ...alone, dice: [1, 1, 15] }, ruleset)?.outcome).toBe('bust');
    expect(research({ ...alone, assistantBust: true }, ruleset)?.outcome).toBe('dead-end');
  });
});

describe('components', () => {
  test.each<[Slot, string]>([
    [{ card: '7S', category: 'material' }, '4 ounces, $4'],
    [{ card: '8H', category: 'material' }, '3 ounces, $15'],
    [{ card: 'KD', category: 'material' }, '2 ounces, $20'],
    [{ card: 'Joker', cut: 'diamonds', category: 'material' }, '2 ounces, $200 or more'],
    [{ card: 'QS', category: 'time' }, '40 minutes'],
    [{ card: 'AH', category: 'time' }, '3 hours'],
    [{ card: 'Joker', cut: 'hearts', category: 'time' }, '3 days'],
    [{ card: 'JD', category: 'preparation' }, '2 rolls at TN 9'],
    [{ card: 'Joker', cut: 'spades', category: 'preparation' }, '1 roll at TN 33'],
    [{ card: 'AS', category: 'ritual-object' }, 'one object, $700 to $1,000'],
    [{ card: 'Joker', category: 'location' }, 'one place or moment'],
  ])('%j asks for %s', (slot, text) => {
    expect(slotDemand(slot, ruleset)?.text).toBe(text);
  });

  test('the shopping list adds up what is used, and leaves out the object that is kept', () => {
    const slots: Slot[] = [
      { card: '9H', category: 'time' },
      { card: 'KC', category: 'time' },
      { card: 'Joker', cut: 'clubs', category: 'material' },
      { card: '4D', category: 'material' },
      { card: '2D', category: 'ritual-object' },
    ];
    expect(shoppingList(slots, ruleset)).toEqual({
      dollars: '$102 or more',
      minutes: '1 hour, 30 minutes',
      rolls: 'none',
    });
  });
});

describe('casting', () => {
  const paid = { spirit: [5], investment: 3 };

  test.each([
    [{ spirit: [4] }, { ending: 'not-begun' }],
    [{ spirit: [5] }, { next: 'investment' }],
    [{ ...paid, practitioner: [6] }, { ending: 'failed' }],
    [{ ...paid, practitioner: [1, 1, 7] }, { ending: 'bust' }],
    [{ ...paid, practitioner: [7], d20: 10 }, { ending: 'works' }],
    [{ ...paid, practitioner: [7], d20: 11 }, { next: 'mishap' }],
  ])('at TN 7 and Reliability 10, %j leads to %j', (rolls, stage) => {
    expect(castingStage(rolls, 7, 10, ruleset)).toEqual(stage);
  });

  test('Reliability has no cap unless the Marshal asks for one', () => {
    expect(reliabilityInPlay(18, 3, false, ruleset).total).toBe(21);
    expect(reliabilityInPlay(18, 3, true, ruleset).total).toBe(19);
  });
});
