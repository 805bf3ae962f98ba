import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import { asText, tally } from '../compendium/report.ts';
import { hasErrors } from '../core/diagnostic.ts';
import { outlineOf } from '../core/outline.ts';
import { SITE_CONTENT, type ContentHolder, type SiteContent } from '../core/site-content.ts';
import { systems } from '../systems/index.ts';
import { BUILT_IN_CONTENT } from './installation.ts';
import { writeServiceWorker } from './offline.ts';
import { BUILD_MARK } from './read-folder.ts';
import { searchIndex } from './search-hooks.ts';
import type { Session } from './session.ts';
import { writeSitemap } from './sitemap.ts';

const SETTLE_MILLISECONDS = 80;

function siteContentOf({ checked }: Session): SiteContent {
  const { books, entries, chapters } = checked.compendium;
  return {
    systems: books.flatMap((book) =>
      systems.filter(({ id }) => id === book.system).map((system) => ({ ...outlineOf(system), book })),
    ),
    entries,
    chapters,
    findings: checked.diagnostics.filter(({ severity }) => severity !== 'notice'),
  };
}

/** All that makes an Astro project this site. `spellcraft build` and plain `astro build` both use it. */
export function spellcraft(session: Session): AstroIntegration {
  const { site, content } = session.settings;
  const findings = (): string =>
    `${asText(session.checked.diagnostics)}\nThe content has ${tally(session.checked.diagnostics)}.`.trimStart();

  return {
    name: 'spellcraft',
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig, injectRoute }) => {
        if (command === 'build' && hasErrors(session.checked.diagnostics)) {
          throw Object.assign(new Error(findings()), { stack: '' });
        }
        (globalThis as ContentHolder)[SITE_CONTENT] = () => siteContentOf(session);
        for (const { id, tools } of systems.filter((system) => site.systems.includes(system.id))) {
          for (const tool of tools) {
            const entrypoint = new URL(`systems/${id}/ui/tools/${tool.id}.astro`, config.srcDir);
            injectRoute({ pattern: `/${id}/tools/${tool.id}`, entrypoint });
          }
        }
        updateConfig({
          site: site.origin,
          base: site.base,
          integrations: [mdx({ smartypants: false, syntaxHighlight: false }), searchIndex(session)],
          markdown: { syntaxHighlight: false },
          devToolbar: { enabled: false },
          // The Content Security Policy allows no inline script or style.
          build: { inlineStylesheets: 'never', concurrency: 8 },
          experimental: { incrementalBuild: true },
          vite: {
            define: { SPELLCRAFT_SITE: JSON.stringify(site) },
            build: { assetsInlineLimit: 0 },
            oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
          },
        });
      },

      'astro:server:setup': ({ server, refreshContent, logger }) => {
        const folders = [BUILT_IN_CONTENT, content ?? []].flat();
        let timer: NodeJS.Timeout | undefined;
        const recheck = async (): Promise<void> => {
          session.forget();
          logger.info(findings());
          await refreshContent?.({});
          // Astro's own reload can come before it has listed a new MDX body.
          setTimeout(() => server.ws.send({ type: 'full-reload' }), SETTLE_MILLISECONDS);
        };
        logger.info(findings());
        server.watcher.add(folders);
        server.watcher.on('all', (_event, path) => {
          if (!folders.some((folder) => path.startsWith(folder)) || path.includes('/.astro/')) return;
          clearTimeout(timer);
          timer = setTimeout(
            () => void recheck().catch((error: unknown) => logger.error(String(error))),
            SETTLE_MILLISECONDS,
          );
        });
      },

      'astro:build:done': ({ dir, pages }) => {
        writeSitemap(dir, pages, site);
        writeServiceWorker(fileURLToPath(dir), site.base);
        writeFileSync(new URL(BUILD_MARK, dir), `${JSON.stringify({ base: site.base })}\n`);
      },
    },
  };
}
