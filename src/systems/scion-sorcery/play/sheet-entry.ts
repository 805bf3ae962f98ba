import { toolEntry, type ToolContext, type ToolEntry } from '../../../output/tool-entry.ts';
import { sorcerers } from '../kinds/sorcerers.ts';
import type { Sheet } from './sorcerer.ts';

/** The sheet keeps what was typed for each source of power. Its entry has only the present one's. */
export function sheetEntry(sheet: Sheet, context: ToolContext): ToolEntry {
  const { name, legend, source, motifs, skill, occult, patron, prohibitions, relic } = sheet;
  const own = { invocation: {}, patronage: { patron }, prohibition: { prohibitions }, talisman: { relic } };
  const data = { name, legend, 'source-of-power': source, motifs, 'sorcery-skill': skill, occult };
  return toolEntry('scion-sorcery', sorcerers, { ...data, ...own[source] }, context);
}
