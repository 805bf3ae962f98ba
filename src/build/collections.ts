import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader, LoaderContext } from 'astro/loaders';
import type { Body } from '../core/compendium.ts';
import type { Collections } from '../core/outline.ts';

/** Astro runs the collections' config as a module of its own, so the checked content reaches it by way of the process. */
const CURRENT = Symbol.for('spellcraft.content');

type Process = typeof globalThis & { [CURRENT]?: () => Collections };

export function offerToCollections(content: () => Collections): void {
  (globalThis as Process)[CURRENT] = content;
}

/**
 * Astro compiles a copy of the checked body, never the author's file: nothing unchecked can run, and
 * the front matter, in which MDX would act on `layout`, is ours.
 */
function stageBody(id: string, { mdx }: Body, { config, generateDigest }: LoaderContext): string {
  const path = `.astro/bodies/${generateDigest(id)}.mdx`;
  const file = fileURLToPath(new URL(path, config.root));
  mkdirSync(dirname(file), { recursive: true });
  const text = `---\nchecked: true\n---\n\n${mdx}`;
  // In development each write is a reload.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  return path;
}

/** A loader of things that have already passed their zod schemas, links and engines. */
export function loaderOf(name: keyof Collections): Loader {
  return {
    name: 'spellcraft',
    load(context: LoaderContext): Promise<void> {
      const content = (globalThis as Process)[CURRENT];
      if (!content) throw new Error('The content collections need the spellcraft integration.');
      context.store.clear();
      content()[name].forEach((item: { id: string; body?: Body }, rank) => {
        const rendered = item.body && {
          filePath: stageBody(item.id, item.body, context),
          deferredRender: true,
        };
        context.store.set({ id: item.id, data: { rank, item }, ...rendered });
      });
      return Promise.resolve();
    },
  };
}
