import type { Ruleset } from '../charts.ts';
import { checkSettled, settleDeed } from './sources-of-power.ts';
import { imbuedPoints, roomOf, type Move } from './move.ts';
import type { Play, Remark } from './sorcerer.ts';

function stillUsed({ used }: Play, ended: string[], { charts }: Ruleset): string[] {
  const renewed = Object.values(charts.uses).filter((row) => ended.includes(row.per));
  return used.filter((use) => !renewed.some(({ id }) => id === use));
}

export const newScene: Move = ({ play }, ruleset) => {
  checkSettled(play);
  const ended = { text: 'The Complication ends.', rule: 'tables/hubris#complication' };
  const remarks = play.complication === 'none' ? [] : [ended];
  return { complication: 'none', used: stillUsed(play, ['scene'], ruleset), summary: 'New scene', remarks };
};

/** A Short-term Deed that is still open when the session ends has been missed. */
function begin(period: 'session' | 'arc'): Move {
  return (sorcerer, ruleset) => {
    const { sheet, play } = sorcerer;
    checkSettled(play);
    const missed = play.shortTermDeed ? settleDeed(false)(sorcerer, ruleset) : undefined;
    const refills = sheet.source === 'invocation' || sheet.source === 'talisman';
    const rule = `sources-of-power/${sheet.source}`;
    const remarks: (Remark | false)[] = [
      ...(missed?.remarks ?? []),
      refills && { text: 'The Legend pool is refilled.', rule },
      !refills && { text: 'Legend points carry over. There is no refill.', rule, ruling: 'H11' },
      refills &&
        imbuedPoints(play, ruleset) > 0 && { text: 'Imbued points stay imbued.', rule, ruling: 'H8' },
      play.talismanLost && {
        text: 'You cannot reach it until you regain the Talisman.',
        rule,
        ruling: 'H16',
      },
      play.hubris > 0 && { text: `Hubris stays at ${play.hubris}.`, rule, ruling: 'H5' },
      play.lockedMotifs.length > 0 && { text: 'Every Motif is free again.', rule },
    ];
    return {
      ...missed,
      ...(refills && { points: roomOf(sorcerer, ruleset) }),
      used: stillUsed(play, ['scene', 'session', period], ruleset),
      complication: 'none',
      lockedMotifs: [],
      longTermDeed: play.longTermDeed === 'none' ? 'none' : 'idle',
      summary: `New ${period}`,
      remarks: remarks.filter((remark) => remark !== false),
    };
  };
}

export const newSession = begin('session');
export const newArc = begin('arc');
