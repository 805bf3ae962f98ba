/** How a system's code declares its parts. Each infers its types from a schema, so that the other functions are typed. */
import type { z } from 'zod';
import type { Derivation } from './derivation.ts';
import type { EntryFields } from './fields/entry-fields.ts';
import { group } from './fields/fields.ts';
import type { Option } from './fields/readers.ts';
import { effectiveOf } from './figure.ts';
import type { Calculator, Facet, Kind, System, ViewContext } from './system.ts';
import { titleOf } from './text/wording.ts';
import type { View } from './view.ts';

/** Keeps the types of the system's id and kinds, from which its collections get their names and fields. */
export function defineSystem<Id extends string, Kinds extends Kind[]>(
  system: System & { id: Id; kinds: Kinds },
): Omit<System, 'id' | 'kinds'> & { id: Id; kinds: Kinds } {
  return system;
}

export interface KindDefinition<Data extends EntryFields, Id extends string, Rules> extends Omit<
  Kind<Data, Id, Rules>,
  'plural' | 'view'
> {
  /** Left out, its id in words. */
  plural?: string;
  /** Left out, the lead is the entry's `description`, and a number facet is the figure of its id. Empty sections are dropped. */
  view(data: Data, context: ViewContext<Rules>): Pick<View, 'stats' | 'facets'> & Partial<View>;
}

export function defineKind<Data extends EntryFields, Id extends string, Rules>(
  kind: KindDefinition<Data, Id, Rules>,
): Kind<Data, Id, Rules> {
  const numbers = kind.facets.filter(({ type }) => type === 'number');
  function view(data: Data & { description?: string }, context: ViewContext<Rules>): View {
    const { sections = [], facets, ...own } = kind.view(data, context);
    const figures = Object.fromEntries(numbers.map(({ id }) => [id, effectiveOf(context.checks, id)]));
    return {
      lead: data.description,
      ...own,
      sections: sections.filter(({ text, items }) => text || items?.length),
      facets: { ...figures, ...facets },
    };
  }
  return { ...kind, plural: kind.plural ?? titleOf(kind.id), view };
}

/** Unless `more` says otherwise, it is a choice, and its label is its id. */
export function facet(id: string, more: Partial<Facet> = {}): Facet {
  return { id, label: titleOf(id), type: 'choice', ...more };
}

/** The other words for a field's options, for the facet that filters by it. */
export function aliasesOf(options: readonly Option[]): Facet['aliases'] {
  return Object.fromEntries(
    options.flatMap(({ id, label = id, aliases = [] }) => aliases.map((alias) => [alias, label])),
  );
}

/** `fields` are its inputs, which may depend on the charts. */
export function calculator<Fields extends z.ZodRawShape, Rules>(
  label: string,
  fields: Fields | ((ruleset: Rules) => Fields),
  run: (input: z.output<z.ZodObject<Fields>>, ruleset: Rules) => Derivation,
): Calculator<unknown, Rules> {
  const inputs = (ruleset: Rules): z.ZodType =>
    group(label, typeof fields === 'function' ? fields(ruleset) : fields);
  return { label, inputs, run };
}
