import { Refusal } from '../../../model/fields/read-error.ts';
import { withUse, type Move } from './move.ts';
import type { Play } from './sorcerer.ts';

const RULE = 'sources-of-power/patronage';

export function checkPatronOpen({ owesSacrifice, longTermDeed }: Play): void {
  const locked = 'Invoke and compel are locked until you';
  if (owesSacrifice) throw new Refusal(`${locked} make a minor sacrifice.`, RULE);
  if (longTermDeed === 'idle')
    throw new Refusal(`${locked} advance the Long-term Deed this session.`, RULE, 'H13');
}

export const invokePatron: Move = ({ play }, { charts }) => {
  checkPatronOpen(play);
  const used = withUse(play, 'invoke', charts);
  const text = 'Use the Patron’s Path as your own: followers, sacred places or equipment.';
  return { used, summary: 'Invoked the Patron', remarks: [{ text, rule: RULE }] };
};

export const compelPatron: Move = ({ play }, { charts }) => {
  checkPatronOpen(play);
  const used = withUse(play, 'compel', charts);
  const { gain, link: rule } = charts.uses.compel;
  const text = `Gain ${gain} Legend. The Patron replaces one of your Short-term Deeds: finish it this session.`;
  return { gain, shortTermDeed: true, used, summary: 'Compelled the Patron', remarks: [{ text, rule }] };
};

export function settleDeed(done: boolean): Move {
  return ({ play }, { charts }) => {
    if (!play.shortTermDeed) throw new Refusal('The Patron has set no Short-term Deed.', RULE);
    const settled = { shortTermDeed: false, owesSacrifice: !done };
    const satisfied = { text: 'The Patron is satisfied.', rule: RULE };
    if (done) return { ...settled, summary: 'Deed done', remarks: [satisfied] };
    const { forfeit } = charts.uses.compel;
    const text = `The Patron’s Deed was missed: lose ${forfeit} Legend. Invoke and compel are locked until a minor sacrifice.`;
    return {
      ...settled,
      gain: -forfeit,
      summary: 'Deed missed',
      remarks: [{ text, rule: RULE, ruling: 'H11' }],
    };
  };
}

/** How much Legend a sacrifice gives is a rule of the base game, so the player says. */
export function sacrifice(gain: number): Move {
  return ({ play }) => {
    const text = `Gain ${gain} Legend.${play.owesSacrifice ? ' The missed Deed is forgiven.' : ''}`;
    return { gain, owesSacrifice: false, summary: 'Sacrifice', remarks: [{ text, rule: RULE }] };
  };
}

export const acceptLongTermDeed: Move = ({ sheet, play }, { charts }) => {
  const { legend: least, link } = charts.uses.demand;
  if (sheet.legend < least) throw new Refusal(`A Patron demands this only from Legend ${least}.`, link);
  const used = withUse(play, 'demand', charts);
  const text = 'Each session, make some progress on it before you invoke or compel.';
  const remarks = [{ text, rule: RULE, ruling: 'H13' }];
  return { longTermDeed: 'idle', used, summary: 'Long-term Deed demanded', remarks };
};

export function advanceLongTermDeed(finished: boolean): Move {
  return ({ play }) => {
    if (play.longTermDeed === 'none') throw new Refusal('The Patron has set no Long-term Deed.', RULE);
    const text = `It no longer bars you from the Patron${finished ? '' : ' this session'}.`;
    return {
      longTermDeed: finished ? 'none' : 'advanced',
      summary: finished ? 'Long-term Deed finished' : 'Progress on the Long-term Deed',
      remarks: [{ text, rule: RULE, ruling: 'H13' }],
    };
  };
}
