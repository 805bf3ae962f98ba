import type { Entry } from '../../model/compendium.ts';
import { VERDICTS, type Verdict } from '../../model/figure.ts';
import type { KindOutline } from '../../model/site/outline.ts';
import type { Facet } from '../../model/system.ts';
import { compareNames, slugify } from '../../model/text/fold.ts';
import { capitalised } from '../../model/text/wording.ts';
import { VERDICT_WORDING, sourceLabel } from '../../model/verdict-wording.ts';
import type { Field } from '../filters.ts';

/** A facet with the values that a list's entries have, in the order to offer them. */
export interface ListFacet extends Field {
  label: string;
  type: Facet['type'];
  pages: boolean;
  /** For a choice facet, one for each value. */
  labels: string[];
  /** By value: a key of the system's icons. */
  icons: Record<string, string>;
}

const VERDICT: Facet = {
  id: 'verdict',
  label: 'Book check',
  type: 'choice',
  order: VERDICTS.map(capitalised),
};

/** A source goes by its title, and also by the id that files give it. */
function sourceFacet(entries: readonly Entry[]): Facet {
  const aliases: Record<string, string> = {};
  for (const entry of entries) aliases[entry.source] ??= valuesIn(entry, 'source')[0] ?? entry.source;
  return { id: 'source', label: 'Source', type: 'choice', aliases };
}

const slugs = new Map<string, string>();

/** A label's form in URLs and queries. Remembered, since thousands of entries share a few labels. */
export function valueOf(label: string): string {
  const slug = slugs.get(label) ?? (slugify(label) || 'other');
  slugs.set(label, slug);
  return slug;
}

/** An entry's values for one facet, as `Field` spells them. */
export function valuesIn({ view }: Entry, facet: string): string[] {
  const found = view.facets[facet] ?? [];
  return typeof found === 'number' ? [String(found)] : [...new Set(found.map(valueOf))];
}

function choicesOf({ id, order = [] }: Facet, entries: readonly Entry[]): [value: string, label: string][] {
  const found = new Map<string, string>();
  for (const { view } of entries) {
    const labels = view.facets[id];
    for (const label of Array.isArray(labels) ? labels : [])
      if (!found.has(valueOf(label))) found.set(valueOf(label), label);
  }
  const rankOf = (label: string): number => (order.includes(label) ? order.indexOf(label) : order.length);
  return [...found].sort(([, one], [, other]) => rankOf(one) - rankOf(other) || compareNames(one, other));
}

/** The kind's facets and the common ones, without those for which no entry has a value. */
export function facetsOf(kind: KindOutline, entries: readonly Entry[]): ListFacet[] {
  const icons = new Map<string, string>();
  for (const { view } of entries) {
    for (const { label, icon } of view.stats.flatMap(({ tags }) => tags ?? [])) {
      if (icon) icons.set(valueOf(label), icon);
    }
  }

  const sources = sourceFacet(entries);
  function labelOf(facet: Facet, value: string, text: string): string {
    if (facet === VERDICT) return VERDICT_WORDING[value as Verdict].label;
    if (facet === sources)
      return sourceLabel(entries.find((entry) => valuesIn(entry, 'source')[0] === value)?.source ?? '', text);
    // Beside a flag called Ritual, the skill of that name is "Ritual skill".
    const isTaken = kind.facets.some(
      (other) => other !== facet && other.id === value && other.type === 'choice',
    );
    return isTaken ? `${text} ${facet.label.toLowerCase()}` : text;
  }

  return [...kind.facets, VERDICT, sources].flatMap((facet) => {
    const { id, label, type, pages = false, aliases = {} } = facet;
    const choices = type === 'choice' ? choicesOf(facet, entries) : [];
    const values =
      type === 'choice'
        ? choices.map(([value]) => value)
        : [...new Set(entries.flatMap((entry) => valuesIn(entry, id)))].sort((a, b) => Number(a) - Number(b));
    if (values.length === 0) return [];
    return {
      id,
      label,
      type,
      pages: pages && type === 'choice',
      values,
      labels: choices.map(([value, text]) => labelOf(facet, value, text)),
      aliases: Object.fromEntries(
        Object.entries(aliases).map(([alias, to]) => [valueOf(alias), valueOf(to)]),
      ),
      icons: Object.fromEntries([...icons].filter(([value]) => values.includes(value))),
    };
  });
}

function joinFacet(own: ListFacet, added: ListFacet): ListFacet {
  const isNew = added.values.map((value) => !own.values.includes(value));
  const values = [...own.values, ...added.values.filter((_, place) => isNew[place])];
  return {
    ...own,
    values: own.type === 'number' ? values.sort((one, other) => Number(one) - Number(other)) : values,
    labels: [...own.labels, ...added.labels.filter((_, place) => isNew[place])],
    aliases: { ...added.aliases, ...own.aliases },
    icons: { ...added.icons, ...own.icons },
  };
}

/** One facet for each id, with all its values in the order that they are met. */
export function joinFacets(facets: readonly ListFacet[]): ListFacet[] {
  const byId = new Map<string, ListFacet>();
  for (const facet of facets) byId.set(facet.id, joinFacet(byId.get(facet.id) ?? facet, facet));
  return [...byId.values()];
}
