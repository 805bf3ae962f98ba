/** How the list pages get their rows. */
import type { ListFacet } from '../../search/list/facets.ts';
import { listingOf, type Listing, type Row } from '../../search/list/listing.ts';
import { kindPaths, type KindPages, type SystemPages } from '../content.ts';

/** The rows that have one value of a facet. */
export interface Group {
  facet: ListFacet;
  value: string;
  label: string;
  /** A key of the system's icons. */
  icon?: string;
  /** From the list's own address: `by-element/fire/`. */
  path: string;
  rows: Row[];
}

export interface KindList {
  /** `system/kind`. */
  id: string;
  system: SystemPages;
  kind: KindPages;
  listing: Listing;
  /** For each facet that has pages, its rows by value. */
  groups: Group[][];
}

const made = new WeakMap<KindPages, KindList>();

function listOf(system: SystemPages, kind: KindPages): KindList {
  const listing = listingOf(kind, kind.entries);
  const groups = listing.facets.flatMap((facet, place) => {
    const groupOf = (value: string, at: number): Group => ({
      facet,
      value,
      label: facet.labels[at] ?? value,
      icon: facet.icons[value],
      path: `by-${facet.id}/${value}/`,
      rows: listing.rows.filter(({ values }) => values[place]?.includes(at)),
    });
    return facet.pages ? [facet.values.map(groupOf)] : [];
  });
  return { id: `${system.id}/${kind.id}`, system, kind, listing, groups };
}

/** `getStaticPaths` for a page that each list has. */
export function listPaths(): { params: { system: string; kind: string }; props: { list: KindList } }[] {
  return kindPaths().map(({ params, props: { system, kind } }) => {
    const list = made.get(kind) ?? listOf(system, kind);
    made.set(kind, list);
    return { params, props: { list } };
  });
}
