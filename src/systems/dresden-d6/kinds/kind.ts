/** What every kind of this system shares, so that each says only what is its own. */
import { facet, defineKind, aliasesOf, type KindDefinition } from '../../../model/define.ts';
import type { Draft } from '../../../model/design-link.ts';
import type { EntryFields } from '../../../model/fields/entry-fields.ts';
import type { Kind, ViewContext } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { stat } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import { durationOf, isWard, type Spell } from '../engine/spell.ts';
import { SKILLS } from '../notation/dice-and-skills.ts';
import type { Doubtable } from '../notation/doubt.ts';
import { elementLabel, type ElementUse } from '../notation/element.ts';
import type { PlayStats } from '../play/journal.ts';
import { PURPOSES } from '../schemas/fields.ts';
import { designerAction } from './design.ts';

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

type Entry = EntryFields &
  Partial<Record<'description' | 'effect' | 'preparation' | 'note', string>> & { purposes?: string[] };

interface Playable<Data> {
  /** The design that its designer opens with, if it has a designer. */
  start?: Draft;
  /** What play needs of an entry. Its page, its list row and its record all give the journal this. */
  play?(data: Data, context: Pick<ViewContext<Ruleset>, 'checks' | 'ruleset'>): PlayStats;
}

export interface D6Kind<Data extends EntryFields = EntryFields, Id extends string = string>
  extends Kind<Data, Id, Ruleset>, Playable<Data> {}

/** Says in words what a question mark beside a value means. */
function doubtText(data: Entry): string | undefined {
  const fields = Object.entries(data)
    .filter(([, value]) => [value].flat().some((each) => (each as Doubtable | undefined)?.doubted))
    .map(([field]) => `the ${field}`);
  return fields.length > 0
    ? `The source is unsure of ${new Intl.ListFormat('en-GB').format(fields)}`
    : undefined;
}

/** Left out, a view's sections are the entry's prose. */
export function defineD6Kind<Data extends Entry, Id extends string>(
  kind: KindDefinition<Data, Id, Ruleset> & Playable<Data>,
): D6Kind<Data, Id> {
  return defineKind<Data, Id, Ruleset>({
    ...kind,
    view(data, context) {
      const own = kind.view(data, context);
      return {
        sections: [
          { heading: 'Effect', text: data.effect },
          { heading: 'The ritual', text: data.preparation },
          { heading: 'Notes', text: data.note },
        ],
        ...(kind.start && { actions: [designerAction(kind, data, context)] }),
        ...(kind.play && { dataset: { play: JSON.stringify(kind.play(data, context)) } }),
        ...own,
        stats: [...own.stats, ...stat('In doubt', doubtText(data))],
        facets: { ...own.facets, purpose: data.purposes?.map(capitalised) ?? [] },
      };
    },
  });
}
