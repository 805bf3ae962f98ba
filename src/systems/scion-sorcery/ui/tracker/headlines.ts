import type { Ruleset } from '../../charts.ts';
import { capacityOf, imbuedPoints, spendablePoints } from '../../engine/legend-pool.ts';
import { refusePatron } from '../../engine/patronage.ts';
import { prohibitionsOwed } from '../../engine/ratings.ts';
import type { Sorcerer, SourceOfPower } from '../../engine/sorcerer.ts';

interface Headline {
  id: string;
  label: string;
  value: string | number;
}

/** The figures that stay in sight. */
export function headlines(sorcerer: Sorcerer, ruleset: Ruleset): Headline[] {
  const { sheet, play } = sorcerer;
  const own: Record<SourceOfPower, Headline[]> = {
    invocation: [{ id: 'hubris', label: 'Hubris', value: play.hubris }],
    patronage: [{ id: 'patron', label: 'Patron', value: refusePatron(play) ? 'Locked' : 'Open' }],
    prohibition: [
      { id: 'momentum', label: 'Momentum', value: play.momentum },
      { id: 'prohibitions', label: 'Prohibitions', value: prohibitionsOwed(sheet.legend, ruleset).total },
    ],
    talisman: [{ id: 'talisman', label: 'Talisman', value: play.talismanLost ? 'Lost' : 'Held' }],
  };
  const imbued = imbuedPoints(play, ruleset);
  return [
    {
      id: 'points',
      label: 'Legend',
      value: `${spendablePoints(sorcerer, ruleset)}/${capacityOf(sheet, ruleset)}`,
    },
    ...own[sheet.source],
    ...(imbued > 0 ? [{ id: 'imbued', label: 'Imbued', value: imbued }] : []),
  ];
}
