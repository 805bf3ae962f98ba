import { counted } from '../../../core/wording.ts';
import { rowStep, storedSpellLine, type Library, type Line } from './price.ts';
import type { Spell } from './spell.ts';

export function wardLines(spell: Spell, library: Library): Line[] {
  const { tables } = library;
  const { dice, wardflame, landmines = [], conditions, 'warning-links': links, 'landmine-aim': aim } = spell;
  const lines: Line[] = [];
  if (wardflame) lines.push(rowStep(tables, 'wards', 'wardflame', 'wardflame', dice?.dice));
  if (links) lines.push(rowStep(tables, 'wards', 'warning-links', counted(links, 'warning link'), links));
  for (const [index, landmine] of landmines.entries()) {
    const stored = storedSpellLine(landmine, library, ['landmines', index]);
    if ('what' in stored) lines.push(stored);
    else
      lines.push({
        ...rowStep(tables, 'wards', 'landmine', `landmine (${stored.label})`),
        value: stored.value,
      });
  }
  if (aim) lines.push(rowStep(tables, 'wards', 'landmine-aim', `${aim.dice}D more aim`, aim.dice));
  if (conditions)
    lines.push(rowStep(tables, 'wards', 'conditions', counted(conditions, 'condition'), conditions));
  return lines;
}
