/** What every kind of this system shares, so that each says only what is its own. */
import type { Draft } from '../../../model/design-link.ts';
import type { EntryFields } from '../../../model/fields/entry-fields.ts';
import { effectiveOf } from '../../../model/figure.ts';
import type { Kind, ViewContext } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';
import type { View } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import type { Doubtable } from '../notation/doubt.ts';
import type { PlayStats } from '../play/journal.ts';
import { designerAction } from './design.ts';
import { stat } from './stats.ts';

type Entry = EntryFields &
  Partial<Record<'description' | 'effect' | 'preparation' | 'note', string>> & { purposes?: string[] };

export interface D6Kind<Data extends EntryFields = EntryFields, Id extends string = string> extends Kind<
  Data,
  Id,
  Ruleset
> {
  /** The design that its designer opens with, if it has a designer. */
  start?: Draft;
  /** What play needs of an entry. Its page, its list row and its record all give the journal this. */
  play?(data: Data, context: Pick<ViewContext<Ruleset>, 'checks' | 'ruleset'>): PlayStats;
}

interface Definition<Data extends Entry, Id extends string> extends Omit<D6Kind<Data, Id>, 'view'> {
  /** Left out, the lead and the sections are the entry's prose, and a number facet is the figure of its id. */
  view(data: Data, context: ViewContext<Ruleset>): Pick<View, 'stats' | 'facets'> & Partial<View>;
}

/** Says in words what a question mark beside a value means. */
function doubtText(data: Entry): string | undefined {
  const fields = Object.entries(data)
    .filter(([, value]) => [value].flat().some((each) => (each as Doubtable | undefined)?.doubted))
    .map(([field]) => `the ${field}`);
  return fields.length > 0
    ? `The source is unsure of ${new Intl.ListFormat('en-GB').format(fields)}`
    : undefined;
}

export function defineKind<Data extends Entry, Id extends string>(
  kind: Definition<Data, Id>,
): D6Kind<Data, Id> {
  function view(data: Data, context: ViewContext<Ruleset>): View {
    const own = kind.view(data, context);
    const sections = own.sections ?? [
      { heading: 'Effect', text: data.effect },
      { heading: 'The ritual', text: data.preparation },
      { heading: 'Notes', text: data.note },
    ];
    const figures = kind.facets.flatMap(({ id, type }) =>
      type === 'number' ? [[id, effectiveOf(context.checks, id)] as const] : [],
    );
    return {
      lead: data.description,
      ...(kind.start && { actions: [designerAction(kind, data, context)] }),
      ...(kind.play && { dataset: { play: JSON.stringify(kind.play(data, context)) } }),
      ...own,
      stats: [...own.stats, ...stat('In doubt', doubtText(data))],
      sections: sections.filter(({ text, items }) => text || items?.length),
      facets: {
        ...Object.fromEntries(figures),
        ...own.facets,
        purpose: data.purposes?.map(capitalised) ?? [],
      },
    };
  }
  return { ...kind, view };
}
