import { Refusal } from '../../../model/fields/read-error.ts';
import { withUse, type Move } from './move.ts';
import type { Play } from './sorcerer.ts';

const COMPLICATION = 'tables/hubris#complication';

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
