/** How a list travels, and its pages. Filters need every row, but only the rows on screen need their cards. */
import { slugify } from '../../model/text/fold.ts';
import type { Card } from './card.ts';
import type { Row } from './listing.ts';

/** How many rows a static page or a file of cards holds, and a live list draws at a time. */
export const PAGE_SIZE = 50;

/** Pages count from 1. */
export type ListPage = { page: number; pages: number; rows: Row[] };

export function pagesOf(rows: readonly Row[]): ListPage[] {
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  return Array.from({ length: pages }, (_, at) => ({
    page: at + 1,
    pages,
    rows: rows.slice(at * PAGE_SIZE, (at + 1) * PAGE_SIZE),
  }));
}

/** The pages to link to: the ends, and steps that double in length, so that any page is a few taps away. */
export function pagesInReach({ page, pages }: Omit<ListPage, 'rows'>): number[] {
  const near = new Set([1, page, pages]);
  for (let step = 1; step < pages; step *= 2) near.add(page - step).add(page + step);
  return [...near].filter((each) => each >= 1 && each <= pages).sort((one, other) => one - other);
}

/** By column, since like things side by side compress far better. */
export interface PackedRows {
  names: string[];
  /** Empty where the name gives it. */
  slugs: string[];
  aliases: string[][];
  /** A column for each facet, with commas between a row's values. */
  values: string[][];
}

export function packRows(rows: readonly Row[]): PackedRows {
  return {
    names: rows.map(({ name }) => name),
    slugs: rows.map(({ slug, name }) => (slug === slugify(name) ? '' : slug)),
    aliases: rows.map(({ aliases = [] }) => aliases),
    values: rows[0]?.values.map((_, facet) => rows.map(({ values }) => String(values[facet] ?? []))) ?? [],
  };
}

export function unpackRows({ names, slugs, aliases, values }: PackedRows): Row[] {
  // Rows with the same values share one array, which makes a long list quicker to filter.
  const shared = new Map(
    [...new Set(values.flat())].map((text) => [text, JSON.parse(`[${text}]`) as number[]]),
  );
  return names.map((name, place) => ({
    name,
    place,
    slug: slugs[place] || slugify(name),
    aliases: aliases[place]?.length ? aliases[place] : undefined,
    stats: [],
    values: values.map((column) => shared.get(column[place] ?? '') ?? []),
  }));
}

export function cardsOf(rows: readonly Row[]): Card[] {
  return rows.map(({ slug, name, aliases, dataset, values, place, ...card }) => card);
}
