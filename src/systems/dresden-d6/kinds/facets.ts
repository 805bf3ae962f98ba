import { facet } from '../../../model/define.ts';
import type { Option } from '../../../model/fields/readers.ts';
import type { Facet } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { durationOf, isWard, type Spell } from '../engine/spell.ts';
import { SKILLS } from '../notation/dice-and-skills.ts';
import { elementLabel, type ElementUse } from '../notation/element.ts';
import { PURPOSES } from '../schemas/fields.ts';

function aliasesOf(options: readonly Option[]): Facet['aliases'] {
  return Object.fromEntries(
    options.flatMap(({ id, label = id, aliases = [] }) => aliases.map((alias) => [alias, label])),
  );
}

/** The facets that several kinds have. */
export const FACETS = {
  purpose: facet('purpose', { aliases: aliasesOf(PURPOSES) }),
  element: facet('element', {
    order: ['Air', 'Earth', 'Fire', 'Water', 'Spirit', 'Wood', 'Metal'],
    aliases: { chi: 'Earth', sui: 'Water', force: 'Spirit' },
  }),
  skill: facet('skill', { aliases: aliasesOf(SKILLS) }),
  range: facet('range', { order: ['Self', 'Touch', 'In sight', 'Out of sight', 'Threshold'] }),
  duration: facet('duration', {
    order: ['Instant', 'Rounds', 'Minutes', 'Hours', 'Until sunrise', 'Days', 'Permanent'],
    aliases: { sunrise: 'Until sunrise' },
  }),
  difficulty: facet('difficulty', { type: 'number' }),
};

/** An entry is found under every element that it names, however doubtfully. */
export function elementValues(uses: ElementUse[] = [], ruleset: Ruleset): string[] {
  return [...new Set(uses.flatMap(({ anyOf }) => anyOf))].map((id) => elementLabel(id, ruleset));
}

export function rangeValue(spell: Spell): string {
  const { range } = spell;
  if (!range) return isWard(spell) ? 'Threshold' : spell.dice?.dice ? 'In sight' : 'Touch';
  if (!('band' in range) || range.band === 'in-sight') return 'In sight';
  return ['self', 'touch', 'threshold'].includes(range.band) ? capitalised(range.band) : 'Out of sight';
}

export function durationValue(spell: Spell): string {
  const { unit } = durationOf(spell);
  return unit === 'sunrise' ? 'Until sunrise' : capitalised(unit);
}
