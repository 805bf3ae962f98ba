/** How pages read the content collections. */
import { getCollection, getEntry, render } from 'astro:content';
import type { Chapter, Entry } from '../core/compendium.ts';
import type { Diagnostic } from '../core/diagnostic.ts';
import type { Collections, KindOutline } from '../core/outline.ts';

export interface KindPages extends KindOutline {
  /** In alphabetical order. */
  entries: Entry[];
}

/** A system with all its content. */
export interface SystemPages extends Omit<Collections['systems'][number], 'kinds'> {
  kinds: KindPages[];
  /** In reading order. */
  chapters: Chapter[];
}

async function itemsOf<Name extends keyof Collections>(name: Name): Promise<Collections[Name]> {
  const stored = (await getCollection(name)) as unknown as { data: { rank: number; item: unknown } }[];
  return stored
    .map(({ data }) => data)
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item) as Collections[Name];
}

async function gather(): Promise<SystemPages[]> {
  const entries = Map.groupBy(await itemsOf('entries'), ({ system, kind }) => `${system}/${kind}`);
  const chapters = Map.groupBy(await itemsOf('chapters'), ({ system }) => system);
  return (await itemsOf('systems')).map((system) => ({
    ...system,
    kinds: system.kinds.map((kind) => ({ ...kind, entries: entries.get(`${system.id}/${kind.id}`) ?? [] })),
    chapters: chapters.get(system.id) ?? [],
  }));
}

let gathered: Promise<SystemPages[]> | undefined;

export function allSystems(): Promise<SystemPages[]> {
  // In development the content changes under a running server.
  return import.meta.env.DEV ? gather() : (gathered ??= gather());
}

export async function systemOf(id: string): Promise<SystemPages> {
  const system = (await allSystems()).find((each) => each.id === id);
  if (!system) throw new Error(`There is no system "${id}".`);
  return system;
}

/** `getStaticPaths` for a page that each system has. */
export async function systemPaths(): Promise<
  { params: { system: string }; props: { system: SystemPages } }[]
> {
  return (await allSystems()).map((system) => ({ params: { system: system.id }, props: { system } }));
}

export async function findings(): Promise<Diagnostic[]> {
  return (await itemsOf('findings')).flatMap(({ diagnostics }) => diagnostics);
}

/** The compiled MDX of a chapter or an entry. */
export async function compiledBody(
  page: Chapter | Entry,
): Promise<Awaited<ReturnType<typeof render>>['Content']> {
  const stored = await getEntry('kind' in page ? 'entries' : 'chapters', page.id);
  if (!stored) throw new Error(`There is no page "${page.id}".`);
  return (await render(stored)).Content;
}

/** `getStaticPaths` for a page that each kind has. */
export async function kindPaths(): Promise<
  { params: { system: string; kind: string }; props: { system: SystemPages; kind: KindPages } }[]
> {
  return (await allSystems()).flatMap((system) =>
    system.kinds.map((kind) => ({ params: { system: system.id, kind: kind.id }, props: { system, kind } })),
  );
}
