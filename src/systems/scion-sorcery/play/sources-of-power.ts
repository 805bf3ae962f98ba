/** The moves that belong to one source of power: Invocation, Patronage, Prohibition and then a Talisman. */
import { Refusal } from '../../../model/fields/read-error.ts';
import { imbuedPoints, spendablePoints, withUse, type Move } from './move.ts';
import type { Play } from './sorcerer.ts';

const COMPLICATION = 'tables/hubris#complication';
const PATRONAGE = 'sources-of-power/patronage';
const PROHIBITION = 'sources-of-power/prohibition';
const TALISMAN = 'sources-of-power/talisman';

/** A failed Complication adds a hubris die, so neither the next roll nor the next scene can come before it is settled. */
export function checkSettled({ complication }: Play): void {
  if (complication !== 'faced') return;
  const message = 'First say, under “Cast or roll”, whether your last spell overcame its Complication.';
  throw new Refusal(message, COMPLICATION);
}

export const appease: Move = ({ play }, { charts }) => {
  const hubris = Math.max(0, play.hubris - charts.uses.appease.hubris);
  const text = `Hubris goes from ${play.hubris} to ${hubris}. No Legend is gained.`;
  const remarks = [{ text, rule: 'tables/uses#appease', ruling: 'H5' }];
  return { hubris, used: withUse(play, 'appease', charts), summary: 'Minor sacrifice', remarks };
};

export function settleComplication(overcome: boolean): Move {
  return ({ play }, { charts }) => {
    if (play.complication !== 'faced')
      throw new Refusal('No spell is facing the Complication.', COMPLICATION);
    const hubris = play.hubris + (overcome ? 0 : charts.gains.omen.value);
    const text = overcome
      ? 'It still lies on your other spells in this scene.'
      : `Hubris rises to ${hubris}, and the offended God sends an omen as a warning.`;
    const summary = overcome ? 'Complication overcome' : 'Complication not overcome';
    return { hubris, complication: 'waiting', summary, remarks: [{ text, rule: COMPLICATION }] };
  };
}

export function checkPatronOpen({ owesSacrifice, longTermDeed }: Play): void {
  const locked = 'Invoke and compel are locked until you';
  if (owesSacrifice) throw new Refusal(`${locked} make a minor sacrifice.`, PATRONAGE);
  if (longTermDeed === 'idle')
    throw new Refusal(`${locked} advance the Long-term Deed this session.`, PATRONAGE, 'H13');
}

export const invokePatron: Move = ({ play }, { charts }) => {
  checkPatronOpen(play);
  const used = withUse(play, 'invoke', charts);
  const text = 'Use the Patron’s Path as your own: followers, sacred places or equipment.';
  return { used, summary: 'Invoked the Patron', remarks: [{ text, rule: PATRONAGE }] };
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
    if (!play.shortTermDeed) throw new Refusal('The Patron has set no Short-term Deed.', PATRONAGE);
    const settled = { shortTermDeed: false, owesSacrifice: !done };
    const satisfied = { text: 'The Patron is satisfied.', rule: PATRONAGE };
    if (done) return { ...settled, summary: 'Deed done', remarks: [satisfied] };
    const { forfeit } = charts.uses.compel;
    const text = `The Patron’s Deed was missed: lose ${forfeit} Legend. Invoke and compel are locked until a minor sacrifice.`;
    return {
      ...settled,
      gain: -forfeit,
      summary: 'Deed missed',
      remarks: [{ text, rule: PATRONAGE, ruling: 'H11' }],
    };
  };
}

/** How much Legend a sacrifice gives is a rule of the base game, so the player says. */
export function sacrifice(gain: number): Move {
  return ({ play }) => {
    const text = `Gain ${gain} Legend.${play.owesSacrifice ? ' The missed Deed is forgiven.' : ''}`;
    return { gain, owesSacrifice: false, summary: 'Sacrifice', remarks: [{ text, rule: PATRONAGE }] };
  };
}

export const acceptLongTermDeed: Move = ({ sheet, play }, { charts }) => {
  const { legend: least, link } = charts.uses.demand;
  if (sheet.legend < least) throw new Refusal(`A Patron demands this only from Legend ${least}.`, link);
  const used = withUse(play, 'demand', charts);
  const text = 'Each session, make some progress on it before you invoke or compel.';
  const remarks = [{ text, rule: PATRONAGE, ruling: 'H13' }];
  return { longTermDeed: 'idle', used, summary: 'Long-term Deed demanded', remarks };
};

export function advanceLongTermDeed(finished: boolean): Move {
  return ({ play }) => {
    if (play.longTermDeed === 'none') throw new Refusal('The Patron has set no Long-term Deed.', PATRONAGE);
    const text = `It no longer bars you from the Patron${finished ? '' : ' this session'}.`;
    return {
      longTermDeed: finished ? 'none' : 'advanced',
      summary: finished ? 'Long-term Deed finished' : 'Progress on the Long-term Deed',
      remarks: [{ text, rule: PATRONAGE, ruling: 'H13' }],
    };
  };
}

export const gainMomentum: Move = ({ play }, { charts }) => {
  const { value } = charts.gains.hindrance;
  const remarks = [{ text: `Gain ${value} Momentum.`, rule: PROHIBITION, ruling: 'H10' }];
  return { momentum: play.momentum + value, summary: 'Hindered by a prohibition', remarks };
};

export const tradeMomentum: Move = ({ play }, { charts }) => {
  const { momentum: price, gain, link: rule } = charts.uses.trade;
  const used = withUse(play, 'trade', charts);
  if (play.momentum < price)
    throw new Refusal(`It takes ${price} Momentum, and there is ${play.momentum}.`, PROHIBITION, 'H10');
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
      { text: lost, rule: PROHIBITION, ruling: 'H9' },
      ...ended.map((text) => ({ text, rule: PROHIBITION, ruling: 'H15' })),
    ];
    return { points: 0, imbued: [], lockedMotifs, summary: 'Prohibition violated', remarks };
  };
}

const INJURY_LANDS = { text: 'A suspended injury is released and takes effect now.', rule: TALISMAN };

export const loseTalisman: Move = ({ play }, ruleset) => {
  if (play.talismanLost) throw new Refusal('The Talisman is already lost.', TALISMAN);
  const texts = [
    'You can cast only spells that cost no Legend.',
    ...play.imbued.map(
      ({ spell }) => `The Legend imbued in ${spell} returns to the Talisman, and the spell ends.`,
    ),
    ...Array<string>(play.injuries).fill(INJURY_LANDS.text),
  ];
  const returned = { imbued: [], injuries: 0, gain: imbuedPoints(play, ruleset) };
  const remarks = texts.map((text) => ({ text, rule: TALISMAN }));
  return { talismanLost: true, ...returned, summary: 'Talisman lost', remarks };
};

export const regainTalisman: Move = ({ play }) => {
  if (!play.talismanLost) throw new Refusal('You already hold the Talisman.', TALISMAN);
  const remarks = [{ text: 'Its unspent Legend is yours again.', rule: TALISMAN, ruling: 'H16' }];
  return { talismanLost: false, summary: 'Talisman regained', remarks };
};

export const suspendInjury: Move = (sorcerer, ruleset) => {
  const { sheet, play } = sorcerer;
  const { legend: least, imbue: price, link: rule } = ruleset.charts.uses.suspend;
  if (sheet.legend < least) throw new Refusal(`A Talisman can do this only from Legend ${least}.`, rule);
  const used = withUse(play, 'suspend', ruleset.charts);
  if (spendablePoints(sorcerer, ruleset) < price)
    throw new Refusal(`It takes the Talisman and ${price} free Legend.`, rule);
  const text = `Imbue ${price} Legend. The injury waits in the Talisman, where it cannot be healed.`;
  const remarks = [{ text, rule, ruling: 'H8' }];
  return { gain: -price, injuries: play.injuries + 1, used, summary: 'Injury suspended', remarks };
};

export const releaseInjury: Move = ({ play: { injuries } }, { charts }) => {
  if (injuries === 0) throw new Refusal('The Talisman holds no injury.', TALISMAN);
  const summary = 'Reclaimed the Legend that held an injury';
  return { injuries: injuries - 1, gain: charts.uses.suspend.imbue, summary, remarks: [INJURY_LANDS] };
};
