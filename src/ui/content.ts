/** How pages get at the content. */
import { getEntry, render } from 'astro:content';
import type { Chapter, Entry } from '../core/compendium.ts';
import type { KindOutline } from '../core/outline.ts';
import { contentIn, type SiteContent } from '../core/site-content.ts';

export interface KindPages extends KindOutline {
  /** In alphabetical order. */
  entries: Entry[];
}

/** A system with all its content. */
export interface SystemPages extends Omit<SiteContent['systems'][number], 'kinds'> {
  kinds: KindPages[];
  /** In reading order. */
  chapters: Chapter[];
}

function gather(): SystemPages[] {
  const content = contentIn(globalThis);
  const entries = Map.groupBy(content.entries, ({ system, kind }) => `${system}/${kind}`);
  const chapters = Map.groupBy(content.chapters, ({ system }) => system);
  return content.systems.map((system) => ({
    ...system,
    kinds: system.kinds.map((kind) => ({ ...kind, entries: entries.get(`${system.id}/${kind.id}`) ?? [] })),
    chapters: chapters.get(system.id) ?? [],
  }));
}

let gathered: SystemPages[] | undefined;

export function allSystems(): SystemPages[] {
  // In development the content changes under a running server.
  return import.meta.env.DEV ? gather() : (gathered ??= gather());
}

export function systemOf(id: string): SystemPages {
  const system = allSystems().find((each) => each.id === id);
  if (!system) throw new Error(`There is no system "${id}".`);
  return system;
}

/** `getStaticPaths` for a page that each system has. */
export function systemPaths(): { params: { system: string }; props: { system: SystemPages } }[] {
  return allSystems().map((system) => ({ params: { system: system.id }, props: { system } }));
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
export function kindPaths(): {
  params: { system: string; kind: string };
  props: { system: SystemPages; kind: KindPages };
}[] {
  return allSystems().flatMap((system) =>
    system.kinds.map((kind) => ({ params: { system: system.id, kind: kind.id }, props: { system, kind } })),
  );
}
