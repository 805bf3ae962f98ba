import { toolEntry, type ToolContext, type ToolEntry } from '../../../output/tool-entry.ts';
import { sorcerers } from '../kinds/sorcerers.ts';
import type { Sheet } from './sorcerer.ts';

/** The sheet keeps what was typed for each source of power. Its entry has only the present one's. */
export function sheetEntry(sheet: Sheet, context: ToolContext): ToolEntry {
  const { source, skill, patron, prohibitions, relic, talisman, ...common } = sheet;
  const own = {
    invocation: {},
    patronage: { patron },
    prohibition: { prohibitions },
    talisman: { relic, talisman },
  };
  const data = { ...common, ...own[source], 'source-of-power': source, 'sorcery-skill': skill };
  return toolEntry('scion-sorcery', sorcerers, data, context);
}
