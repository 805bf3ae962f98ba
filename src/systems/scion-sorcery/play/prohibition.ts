import { Refusal } from '../../../model/fields/read-error.ts';
import { withUse, type Move } from './move.ts';

const RULE = 'sources-of-power/prohibition';

export const gainMomentum: Move = ({ play }, { charts }) => {
  const { value } = charts.gains.hindrance;
  const remarks = [{ text: `Gain ${value} Momentum.`, rule: RULE, ruling: 'H10' }];
  return { momentum: play.momentum + value, summary: 'Hindered by a prohibition', remarks };
};

export const tradeMomentum: Move = ({ play }, { charts }) => {
  const { momentum: price, gain, link: rule } = charts.uses.trade;
  const used = withUse(play, 'trade', charts);
  if (play.momentum < price)
    throw new Refusal(`It takes ${price} Momentum, and there is ${play.momentum}.`, RULE, 'H10');
  const text = `${price > 0 ? `Spend ${price} Momentum and gain` : 'Gain'} ${gain} Legend. This hindrance earns no Momentum.`;
  const remarks = [{ text, rule, ruling: 'H10' }];
  return { gain, momentum: play.momentum - price, used, summary: 'Traded Momentum for Legend', remarks };
};

/** `motif` is the one that the Storyguide locks. */
export function violate(motif: string): Move {
  return ({ play }) => {
    const lockedMotifs = [...new Set([...play.lockedMotifs, motif])];
    const lost = `All Legend points are lost. ${motif} is locked until the next session.`;
    const ended = play.imbued.map(({ spell }) => `The Legend imbued in ${spell} is lost, and it ends.`);
    const remarks = [
      { text: lost, rule: RULE, ruling: 'H9' },
      ...ended.map((text) => ({ text, rule: RULE, ruling: 'H15' })),
    ];
    return { points: 0, imbued: [], lockedMotifs, summary: 'Prohibition violated', remarks };
  };
}
