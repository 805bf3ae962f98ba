/** The checked content, gathered by system for the pages that every system shares. */
import { getEntry, render, type CollectionEntry, type CollectionKey, type RenderResult } from 'astro:content';
import { href, path } from '../client/site.ts';
import type { CompiledSite } from '../compiler/compile-site.ts';
import type { Body, Book, Chapter, Entry } from '../model/compendium.ts';
import { groupBy } from '../model/group-by.ts';
import { collectionName } from '../model/site/collections.ts';
import { outlineOf, type KindOutline, type Outline } from '../model/site/outline.ts';

export interface KindPages extends KindOutline {
  /** In alphabetical order. */
  entries: Entry[];
}

/** A system with all its content. */
export interface SystemPages extends Omit<Outline, 'kinds'> {
  book: Book;
  kinds: KindPages[];
  /** In reading order. */
  chapters: Chapter[];
}

export interface SystemProps {
  system: SystemPages;
}

export interface KindProps extends SystemProps {
  kind: KindPages;
}

/** What `getStaticPaths` gives. */
export type Paths<Props, Param extends string = string> = { params: Record<Param, string>; props: Props }[];

type KindKey = Extract<CollectionEntry<CollectionKey>, { data: { compiled: object } }>['collection'];

interface Gathered {
  from: CompiledSite;
  systems: SystemPages[];
  bodies: Map<string, Body | undefined>;
}

let gathered: Gathered | undefined;

function gather(): Gathered {
  const { checked } = SPELLCRAFT_CONTENT;
  if (gathered?.from === checked) return gathered;
  const { books, entries, chapters } = checked.compendium;
  const byKind = groupBy(entries, ({ system, kind }) => collectionName(system, kind));
  const systems = checked.systems.map(outlineOf).flatMap(({ id, kinds, ...outline }) => {
    const book = books.find(({ system }) => system === id);
    if (!book) return [];
    return {
      ...outline,
      id,
      book,
      kinds: kinds.map((kind) => ({ ...kind, entries: byKind.get(collectionName(id, kind.id)) ?? [] })),
      chapters: chapters.filter(({ system }) => system === id),
    };
  });
  const bodies = new Map([...entries, ...chapters].map(({ id, body }) => [id, body]));
  return (gathered = { from: checked, systems, bodies });
}

export function allSystems(): SystemPages[] {
  return gather().systems;
}

export function systemOf(id: string): SystemPages {
  const system = allSystems().find((each) => each.id === id);
  if (!system) throw new Error(`There is no system "${id}".`);
  return system;
}

/** The kinds worth a tab or a card. An empty one keeps its list, since links may lead there. */
export function listedKinds({ kinds }: SystemPages): KindPages[] {
  return kinds.filter(({ entries }, index) => index === 0 || entries.length > 0);
}

/** Whether a system has anything under `rules`, `charts`, `glossary` or `errata`. Any other page is taken to. */
export function hasSection({ chapters, book }: SystemPages, id: string): boolean {
  const printed = Object.values(book.sources).filter(({ printed }) => printed);
  const { rulings, terms, tables } = book;
  const items = {
    rules: chapters,
    charts: Object.keys(tables),
    glossary: terms,
    errata: [...rulings, ...printed],
  };
  return !Object.entries(items).some(([each, { length }]) => each === id && length === 0);
}

/** Whether the site has any of our games. What we say of their text and their owners is not true of a table's own. */
export function hasBuiltInGames(): boolean {
  return gather().systems.some(({ declaration }) => !declaration?.isOwn);
}

/** A page's MDX and pictures, as a component. Most entries have neither, and then Astro's store is not loaded. */
export async function contentOf(page: Entry | Chapter): Promise<RenderResult['Content'] | undefined> {
  const { id, body, pictures } = page;
  if (!body && !pictures?.length) return undefined;
  const [system = '', folder = '', slug = ''] = id.split('/');
  const stored = await (folder === 'rules'
    ? getEntry('chapters', `${system}/${slug}`)
    : getEntry(collectionName(system, folder) as KindKey, slug));
  if (!stored) throw new Error(`There is no page "${id}".`);
  return (await render(stored)).Content;
}

/** Every component in a body is told which chapter or entry it stands in. */
export interface BodyProps {
  page: { id: string; system: string };
}

export function bodyOf(page: BodyProps['page']): Body | undefined {
  return gather().bodies.get(page.id);
}

export interface CardLink {
  url: string;
  name: string;
  summary: string;
  count?: number;
}

export function systemCards(systems: SystemPages[]): CardLink[] {
  return systems.map(({ id, name, summary }) => ({ url: path(`${id}/`), name, summary }));
}

export function toolCards({ id: system, tools }: SystemPages): CardLink[] {
  return tools.map(({ id, name, summary }) => ({ url: href(`tools/${id}`, system), name, summary }));
}

/** `getStaticPaths` for a page that each system has. */
export function systemPaths(): Paths<SystemProps, 'system'> {
  return allSystems().map((system) => ({ params: { system: system.id }, props: { system } }));
}

/** `getStaticPaths` for a page that each kind has. */
export function kindPaths(): Paths<KindProps, 'system' | 'kind'> {
  return allSystems().flatMap((system) =>
    system.kinds.map((kind) => ({ params: { system: system.id, kind: kind.id }, props: { system, kind } })),
  );
}
