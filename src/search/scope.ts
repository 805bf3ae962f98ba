/** Applies a query's filters and minuses to all the site's records. */
import { slugify } from '../model/text/fold.ts';
import { valuesAsked, type Field, type Filter } from './filters.ts';
import type { Hit } from './hit.ts';
import { mentioning } from './list-search.ts';
import { joinFacets } from './list/facets.ts';
import { filterListing } from './list/filter.ts';
import { UNFILTERED } from './list/list-state.ts';
import type { Query } from './query.ts';
import { recordOfRow, type Catalog, type Index, type IndexedList } from './site-index.ts';

type Test = (record: number) => boolean;

/** What `kind:` calls the records that are no entries. */
const KINDS: Partial<Record<Hit['type'], string>> = {
  chapter: 'rules',
  section: 'rules',
  term: 'glossary',
  chart: 'charts',
  ruling: 'rulings',
  tool: 'tools',
};

/** Every list's facets as one set of fields, with `system` and `kind`. */
export function fieldsOf({ systems, lists }: Catalog): Field[] {
  const names = systems.flatMap(({ id, name, terms }) => [slugify(name), ...terms].map((word) => [word, id]));
  const own = names.filter(([word, id]) => names.every((other) => other[0] !== word || other[1] === id));
  const facets = joinFacets(lists.flatMap((list) => list.facets));
  const kinds = [
    ...lists.map(({ kind }) => kind),
    ...Object.values(KINDS),
    ...(facets.find(({ id }) => id === 'kind')?.values ?? []),
  ];
  return [
    { id: 'system', values: systems.map(({ id }) => id), aliases: Object.fromEntries(own) },
    { id: 'kind', values: kinds, aliases: {} },
    ...facets,
  ];
}

/** The list's records that have what a filter names. Its rows are fetched only if there can be any. */
async function holdersIn(index: Index, list: IndexedList, filter: Filter): Promise<number[]> {
  const isWhole = filter.field === 'kind' && filter.values.includes(list.kind);
  const facet = list.facets.find(({ id }) => id === filter.field);
  if (!isWhole && !(facet && valuesAsked(facet, filter).length > 0)) return [];
  const filters = isWhole ? [] : [{ ...filter, negated: false }];
  return filterListing(await index.listing(list), { ...UNFILTERED, filters }).rows.map((row) =>
    recordOfRow(list, row),
  );
}

export async function scopeOf(index: Index, { filters, without }: Query): Promise<Test> {
  const { lists, places } = await index.catalog();
  const tests = await Promise.all([
    ...filters.map(async (filter): Promise<Test> => {
      const { field, values, negated } = filter;
      const holders = new Set(
        (await Promise.all(lists.map((list) => holdersIn(index, list, filter)))).flat(),
      );
      return (record) => {
        const { system, type = 'entry' } = places[record] ?? {};
        const own = field === 'system' ? system : field === 'kind' ? KINDS[type] : undefined;
        return (holders.has(record) || values.some((value) => value === own)) !== negated;
      };
    }),
    ...without.map(async ({ word, isValue }): Promise<Test> => {
      const records = await mentioning(index, word);
      return (record) => !records.has(record) || (isValue && places[record]?.type === 'entry');
    }),
  ]);
  return (record) => tests.every((test) => test(record));
}
