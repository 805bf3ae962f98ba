import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader, LoaderContext } from 'astro/loaders';
import type { Body } from '../core/compendium.ts';
import { contentIn } from '../core/site-content.ts';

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

/**
 * Lists things that have passed their zod schemas, links and engines: each with its MDX, and with a digest
 * by which Astro tells what has changed.
 */
export function loaderOf(name: 'systems' | 'entries' | 'chapters'): Loader {
  return {
    name: 'spellcraft',
    load(context: LoaderContext): Promise<void> {
      const items: { id: string; body?: Body }[] = contentIn(globalThis)[name];
      context.store.clear();
      for (const item of items) {
        const rendered = item.body && {
          filePath: stageBody(item.id, item.body, context),
          deferredRender: true,
        };
        context.store.set({
          id: item.id,
          data: { digest: context.generateDigest(JSON.stringify(item)) },
          ...rendered,
        });
      }
      return Promise.resolve();
    },
  };
}
