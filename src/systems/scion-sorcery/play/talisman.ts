import { Refusal } from '../../../model/fields/read-error.ts';
import { imbuedPoints, spendablePoints } from './legend-pool.ts';
import { withUse, type Move } from './move.ts';

const RULE = 'sources-of-power/talisman';
const INJURY_LANDS = { text: 'A suspended injury is released and takes effect now.', rule: RULE };

export const loseTalisman: Move = ({ play }, ruleset) => {
  if (play.talismanLost) throw new Refusal('The Talisman is already lost.', RULE);
  const texts = [
    'You can cast only spells that cost no Legend.',
    ...play.imbued.map(
      ({ spell }) => `The Legend imbued in ${spell} returns to the Talisman, and the spell ends.`,
    ),
    ...Array<string>(play.injuries).fill(INJURY_LANDS.text),
  ];
  const returned = { imbued: [], injuries: 0, gain: imbuedPoints(play, ruleset) };
  const remarks = texts.map((text) => ({ text, rule: RULE }));
  return { talismanLost: true, ...returned, summary: 'Talisman lost', remarks };
};

export const regainTalisman: Move = ({ play }) => {
  if (!play.talismanLost) throw new Refusal('You already hold the Talisman.', RULE);
  const remarks = [{ text: 'Its unspent Legend is yours again.', rule: RULE, ruling: 'H16' }];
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
  if (injuries === 0) throw new Refusal('The Talisman holds no injury.', RULE);
  const summary = 'Reclaimed the Legend that held an injury';
  return { injuries: injuries - 1, gain: charts.uses.suspend.imbue, summary, remarks: [INJURY_LANDS] };
};
