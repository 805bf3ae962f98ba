import { rowsOf, type Tables } from '../../../core/table.ts';
import { capacityOf, imbuedPoints } from './legend-pool.ts';
import { changed, type Change, type Done, type Remark } from './outcome.ts';
import { settleDeed } from './patronage.ts';
import type { Sorcerer } from './sorcerer.ts';

function stillUsed({ play }: Sorcerer, ended: string[], tables: Tables): string[] {
  const renewed = rowsOf(tables, 'uses').filter((row) => ended.some((period) => period === row.per));
  return play.used.filter((use) => !renewed.some(({ id }) => id === use));
}

export function newScene(sorcerer: Sorcerer, tables: Tables): Done {
  const ended = { text: 'The Complication ends.', rule: 'tables/hubris#complication' };
  return {
    play: changed(sorcerer, { complication: 'none', used: stillUsed(sorcerer, ['scene'], tables) }, tables),
    summary: 'New scene',
    remarks: sorcerer.play.complication === 'none' ? [] : [ended],
  };
}

function refills({ sheet }: Sorcerer): boolean {
  return sheet.source === 'invocation' || sheet.source === 'talisman';
}

function sessionRemarks(sorcerer: Sorcerer, tables: Tables): Remark[] {
  const { sheet, play } = sorcerer;
  const rule = `sources-of-power/${sheet.source}`;
  const remarks: (Remark | false)[] = [
    refills(sorcerer)
      ? { text: 'The Legend pool is refilled.', rule }
      : { text: 'Legend points carry over. There is no refill.', rule, ruling: 'H11' },
    refills(sorcerer) &&
      imbuedPoints(play, tables) > 0 && { text: 'Imbued points stay imbued.', rule, ruling: 'H8' },
    play.talismanLost && { text: 'You cannot reach it until you regain the Talisman.', rule, ruling: 'H16' },
    play.hubris > 0 && { text: `Hubris stays at ${play.hubris}.`, rule, ruling: 'H5' },
    play.lockedMotifs.length > 0 && { text: 'Every Motif is free again.', rule },
  ];
  return remarks.filter((remark) => remark !== false);
}

function begin(period: 'session' | 'arc', before: Sorcerer, tables: Tables): Done {
  const deed = settleDeed(false)(before, tables);
  const missed = 'refused' in deed ? undefined : deed;
  const sorcerer = { ...before, play: missed?.play ?? before.play };
  const change: Change = {
    gain: refills(sorcerer) ? capacityOf(sorcerer.sheet, tables) : 0,
    used: stillUsed(sorcerer, ['scene', 'session', period], tables),
    complication: 'none',
    lockedMotifs: [],
    longTermDeed: sorcerer.play.longTermDeed === 'none' ? 'none' : 'idle',
  };
  return {
    play: changed(sorcerer, change, tables),
    summary: `New ${period}`,
    remarks: [...(missed?.remarks ?? []), ...sessionRemarks(sorcerer, tables)],
  };
}

/** A Short-term Deed that is still open when the session ends has been missed. */
export function newSession(sorcerer: Sorcerer, tables: Tables): Done {
  return begin('session', sorcerer, tables);
}

export function newArc(sorcerer: Sorcerer, tables: Tables): Done {
  return begin('arc', sorcerer, tables);
}
