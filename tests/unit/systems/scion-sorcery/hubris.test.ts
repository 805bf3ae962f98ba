import { describe, expect, test } from 'vitest';
import { cast, handFor } from '../../../../src/systems/scion-sorcery/play/casting.ts';
import { handOf, rollRest, successesOf } from '../../../../src/systems/scion-sorcery/engine/dice.ts';
import {
  percentText,
  streakOdds,
  vengeanceChance,
} from '../../../../src/systems/scion-sorcery/engine/hubris.ts';
import { appease, settleComplication } from '../../../../src/systems/scion-sorcery/play/sources-of-power.ts';
import { newScene, newSession } from '../../../../src/systems/scion-sorcery/play/time.ts';
import { seat, spell, ruleset } from './table.ts';

describe('the odds', () => {
  // prettier-ignore
  const EXACT = {
    8: [3 / 10, 51 / 100, 657 / 1e3, 7599 / 1e4, 83193 / 1e5, 882351 / 1e6, 9176457 / 1e7, 94235199 / 1e8, 959646393 / 1e9, 9717524751 / 1e10],
    7: [2 / 5, 16 / 25, 98 / 125, 544 / 625, 2882 / 3125, 14896 / 15625, 75938 / 78125, 384064 / 390625, 1933442 / 1953125, 9706576 / 9765625],
  };

  test.each([8, 7] as const)(
    'vengeance on 1 to 10 dice at target %i matches the exact fractions',
    (target) => {
      EXACT[target].forEach((chance, index) =>
        expect(vengeanceChance(index + 1, target)).toBeCloseTo(chance, 12),
      );
    },
  );
  test('a risk short of certain is never shown as 100%', () => {
    expect([0, 3, 30].map((dice) => percentText(vengeanceChance(dice, 8)))).toEqual([
      '0%',
      '65.7%',
      'over 99.9%',
    ]);
  });
  test('the tenth Legend spell in a row seldom reaches the upper rows', () => {
    const odds = streakOdds(10, 8, ruleset);
    const percent = (id: string, places: number) => (odds[id]! * 100).toFixed(places);
    expect(['none', 'complication', 'tension', 'nemesis'].map((id) => percent(id, 1))).toEqual([
      '34.1',
      '12.5',
      '42.6',
      '10.6',
    ]);
    expect([percent('condition', 2), percent('marvel', 4)]).toEqual(['0.29', '0.0007']);
  });
});

describe('the dice', () => {
  test('a spell adds one hubris die whatever it costs, and the pool keeps its size', () => {
    const sorcerer = seat({}, { hubris: 2 });
    expect(handFor(sorcerer, spell(2), ruleset)).toEqual({ hubris: 3, extra: 0, ordinary: 4 });
    expect(handFor(sorcerer, spell(0, 1), ruleset).hubris).toBe(3);
    expect(handFor(sorcerer, spell(0), ruleset).hubris).toBe(2);
  });
  test('no other source of power rolls hubris', () => {
    expect(handFor(seat({ source: 'talisman' }), spell(2), ruleset)).toEqual({
      hubris: 0,
      extra: 0,
      ordinary: 7,
    });
  });
  test('a Clash of Wills rolls hubris with a Sorcery Skill, but not with Occult', () => {
    const clash = { type: 'clash', spend: 1, imbue: 0 } as const;
    expect(handFor(seat({}, { hubris: 2 }), clash, ruleset)).toEqual({ hubris: 2, extra: 0, ordinary: 7 });
    expect(handFor(seat({ skill: 0 }, { hubris: 2 }), clash, ruleset)).toEqual({
      hubris: 0,
      extra: 0,
      ordinary: 8,
    });
  });
  test('a 10 rolls again, but not on a hubris die beyond the pool', () => {
    const draws = [0.95, 0.75];
    const hand = handOf(2, 3);
    const faces = rollRest(hand, [10, 1, 10], () => draws.shift()!);
    expect(faces).toEqual([10, 1, 10, 10, 8]);
    expect(successesOf(hand, faces, 8)).toBe(3);
  });
  test.each([[[8]], [[8, 3, 11]], [[1, 1, 1, 1, 1, 1, 1, 1]]])(
    'the faces %j are refused for 3 hubris dice in 7',
    (faces) => {
      expect(seat({}, { hubris: 2 }).make(cast(spell(1), faces))).toMatch(/^Refused/);
    },
  );
});

describe('Invocation', () => {
  const struck = (hubris: number, fullyBound = false) =>
    cast(spell(0), Array(hubris).fill(8))(seat({ fullyBound }, { hubris }), ruleset);

  test('the row comes from all hubris dice, and then the successes are removed', () => {
    const sorcerer = seat({}, { hubris: 2 });
    expect(sorcerer.make(cast(spell(2), [8, 3, 9]))).toMatch(/^Row 3–4: Tension \+3.*\[H1\]/);
    expect([sorcerer.play.hubris, sorcerer.points()]).toEqual([1, 3]);
  });
  test('a 7 brings vengeance only on a Demigod', () => {
    expect(seat().make(cast(spell(1), [7]))).toMatch(/^No hubris die succeeds/);
    expect(seat({ target: 7 }).make(cast(spell(1), [7]))).toMatch(/^Row 1–2/);
  });
  test('five or six dice bring Nemesis 3, or Peril at the limit of Fatebindings', () => {
    for (const dice of [5, 6]) expect(struck(dice).fatebinding).toBe('Nemesis (strength 3)');
    const bound = struck(5, true);
    expect([bound.fatebinding, bound.remarks[0]?.text]).toEqual([
      undefined,
      expect.stringContaining('Peril'),
    ]);
  });
  test('eleven dice use the last row', () => {
    expect(struck(11).remarks[0]).toMatchObject({ rule: 'tables/hubris#marvel', ruling: 'H3' });
  });
  test('a Complication is settled before the next roll, scene or session', () => {
    const sorcerer = seat({}, { complication: 'faced' });
    for (const move of [cast(spell(0), []), newScene, newSession])
      expect(sorcerer.make(move)).toMatch(/^Refused: First say/);
  });
  test('a free spell with no roll still rolls the hubris dice', () => {
    const sorcerer = seat({}, { hubris: 4 });
    expect(sorcerer.make(cast({ type: 'no-roll', spend: 0, imbue: 0 }, [1, 2, 3, 10]))).toMatch(/^Row 3–4/);
    expect(sorcerer.play.hubris).toBe(3);
  });
  test('a sacrifice removes two dice once a session, stops at 0 and gives no Legend', () => {
    const sorcerer = seat({}, { hubris: 3, points: 1 });
    sorcerer.make(appease);
    sorcerer.make(newScene);
    expect(sorcerer.make(appease)).toMatch(/^Refused.*once per session/);
    expect([sorcerer.play.hubris, sorcerer.points()]).toEqual([1, 1]);
    sorcerer.make(newSession);
    expect([sorcerer.play.hubris, sorcerer.points()]).toEqual([1, 5]);
    sorcerer.make(appease);
    expect(sorcerer.play.hubris).toBe(0);
  });
  test('the Complication lies on later spells of the scene, and each failure adds one die', () => {
    const sorcerer = seat();
    expect(sorcerer.make(cast(spell(1), [8]))).not.toContain('This spell faces');
    expect(sorcerer.make(settleComplication(false))).toMatch(/^Refused/);
    expect(sorcerer.make(cast(spell(0), []))).toContain('This spell faces Complication 2');
    sorcerer.make(settleComplication(false));
    expect(sorcerer.make(settleComplication(false))).toMatch(/^Refused/);
    expect(sorcerer.play.hubris).toBe(1);
    sorcerer.make(newScene);
    expect(sorcerer.make(cast(spell(0), [1]))).not.toContain('Complication');
  });
  test('a spell that costs more than the pool holds is refused', () => {
    expect(seat({}, { points: 1 }).make(cast(spell(1, 1), [1]))).toMatch(
      /^Refused.*costs 2 Legend, and you have 1/,
    );
  });
});
