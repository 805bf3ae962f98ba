import { describe, expect, test } from 'vitest';
import { cast, reclaim } from '../../../../src/systems/scion-sorcery/play/casting.ts';
import * as moves from '../../../../src/systems/scion-sorcery/play/sources-of-power.ts';
import { minimumRelic, prohibitionsOwed } from '../../../../src/systems/scion-sorcery/engine/ratings.ts';
import { newArc, newScene, newSession } from '../../../../src/systems/scion-sorcery/play/time.ts';
import { seat, spell, ruleset } from './table.ts';

describe('Patronage', () => {
  const source = 'patronage';

  test('invoke and compel are each allowed once a session', () => {
    const sorcerer = seat({ source }, { points: 2 });
    for (const move of [moves.compelPatron, moves.invokePatron]) {
      expect(sorcerer.make(move)).not.toMatch(/^Refused/);
      expect(sorcerer.make(move)).toMatch(/^Refused.*once per session/);
    }
    expect(sorcerer.points()).toBe(3);
  });
  test('a Deed still open at the session’s end costs a point and locks the Patron until a sacrifice', () => {
    const sorcerer = seat({ source }, { points: 2 });
    sorcerer.make(moves.compelPatron);
    sorcerer.make(newSession);
    expect(sorcerer.points()).toBe(2);
    expect(sorcerer.make(moves.invokePatron)).toMatch(/^Refused.*minor sacrifice/);
    expect(sorcerer.make(moves.compelPatron)).toMatch(/^Refused.*minor sacrifice/);
    sorcerer.make(moves.sacrifice(1));
    sorcerer.make(moves.compelPatron);
    expect(sorcerer.points()).toBe(4);
  });
  test('a finished Deed costs nothing, and the pool is not refilled', () => {
    const sorcerer = seat({ source }, { points: 2 });
    for (const move of [moves.compelPatron, moves.settleDeed(true), newSession]) sorcerer.make(move);
    expect([sorcerer.points(), sorcerer.play.owesSacrifice]).toEqual([3, false]);
  });
  test('points stop at 0 and at a full pool', () => {
    const empty = seat({ source }, { points: 0, shortTermDeed: true });
    empty.make(newSession);
    const full = seat({ source, capacity: 6 }, { points: 5 });
    expect(full.make(moves.sacrifice(3))).toContain('[H17]');
    expect([empty.points(), full.points()]).toEqual([0, 6]);
  });
  test('a Long-term Deed comes from Legend 5, once an arc, and needs progress every session', () => {
    expect(seat({ source, legend: 4 }).make(moves.acceptLongTermDeed)).toMatch(/^Refused.*Legend 5/);
    const sorcerer = seat({ source });
    sorcerer.make(moves.acceptLongTermDeed);
    sorcerer.make(moves.advanceLongTermDeed(false));
    expect(sorcerer.make(moves.invokePatron)).not.toMatch(/^Refused/);
    sorcerer.make(newSession);
    expect(sorcerer.make(moves.invokePatron)).toMatch(/^Refused.*H13/);
    expect(sorcerer.make(moves.acceptLongTermDeed)).toMatch(/^Refused.*once per arc/);
    sorcerer.make(newArc);
    expect(sorcerer.make(moves.acceptLongTermDeed)).not.toMatch(/^Refused/);
  });
});

describe('Prohibition', () => {
  const source = 'prohibition';

  test('a second prohibition comes at Legend 5 and a third at 9', () => {
    expect([1, 4, 5, 8, 9, 12].map((legend) => prohibitionsOwed(legend, ruleset).total)).toEqual([
      1, 1, 2, 2, 3, 3,
    ]);
  });
  test('a trade needs Momentum, costs one, and is allowed once a scene', () => {
    const sorcerer = seat({ source }, { points: 0 });
    expect(sorcerer.make(moves.tradeMomentum)).toMatch(/^Refused.*there is 0/);
    for (const move of [moves.gainMomentum, moves.gainMomentum, moves.tradeMomentum]) sorcerer.make(move);
    expect(sorcerer.make(moves.tradeMomentum)).toMatch(/^Refused.*once per scene/);
    for (const move of [newScene, moves.tradeMomentum]) sorcerer.make(move);
    expect([sorcerer.play.momentum, sorcerer.points()]).toEqual([0, 2]);
  });
  test('a violation takes every point and locks one Motif until the next session', () => {
    const sorcerer = seat({ source });
    for (const move of [cast(spell(0, 2), []), moves.violate('Obeah'), newScene]) sorcerer.make(move);
    expect([sorcerer.points(), sorcerer.play.imbued]).toEqual([0, []]);
    expect(sorcerer.make(cast({ ...spell(0), motif: 'Obeah' }, []))).toMatch(/^Refused: Obeah is locked/);
    expect(sorcerer.make(cast({ ...spell(0), motif: 'Neidan' }, []))).toBe('');
    sorcerer.make(newSession);
    expect([sorcerer.points(), sorcerer.play.lockedMotifs]).toEqual([0, []]);
  });
});

describe('a Talisman', () => {
  const source = 'talisman';

  test('its Relic level is at least half of Legend, rounded up', () => {
    expect([1, 2, 5, 6, 11].map((legend) => minimumRelic(legend, ruleset).total)).toEqual([1, 1, 3, 3, 6]);
  });
  test('it supplies the lower of twice its level and Legend', () => {
    expect([2, 3, 5].map((relic) => seat({ source, relic }).points())).toEqual([4, 5, 5]);
  });
  test('imbued points stay out of the refill until they are reclaimed', () => {
    const sorcerer = seat({ source });
    for (const move of [cast(spell(2, 1), []), moves.suspendInjury, newSession]) sorcerer.make(move);
    expect(sorcerer.points()).toBe(3);
    sorcerer.make(reclaim(0));
    expect(sorcerer.make(moves.releaseInjury)).toContain('takes effect now');
    expect(sorcerer.points()).toBe(5);
  });
  test('losing it ends imbued spells, releases the injury and leaves only free spells', () => {
    const sorcerer = seat({ source });
    for (const move of [cast({ ...spell(1, 1), spell: 'Ward' }, []), moves.suspendInjury])
      sorcerer.make(move);
    expect(sorcerer.make(moves.loseTalisman)).toMatch(/Ward.*ends.*injury is released/);
    expect(sorcerer.make(cast(spell(1), []))).toMatch(/^Refused: Without the Talisman/);
    expect(sorcerer.make(cast(spell(0), []))).toBe('');
    sorcerer.make(moves.regainTalisman);
    expect(sorcerer.points()).toBe(4);
  });
  test('suspending an injury takes Legend 5 and a free point, once a session', () => {
    expect(seat({ source, legend: 4 }).make(moves.suspendInjury)).toMatch(/^Refused.*Legend 5/);
    expect(seat({ source }, { points: 0 }).make(moves.suspendInjury)).toMatch(/^Refused.*free Legend/);
    const sorcerer = seat({ source });
    sorcerer.make(moves.suspendInjury);
    expect(sorcerer.make(moves.suspendInjury)).toMatch(/^Refused.*once per session/);
    for (const move of [newSession, moves.suspendInjury]) sorcerer.make(move);
    expect([sorcerer.play.injuries, sorcerer.points()]).toEqual([2, 3]);
  });
});
