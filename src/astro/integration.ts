import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import { hasErrors } from '../model/diagnostic.ts';
import { systems } from '../systems/index.ts';
import { writeCollections } from './content/collection-files.ts';
import { liveReload } from './content/live-reload.ts';
import { BUILD_MARK } from './content/read-folder.ts';
import { csp } from './page-policy.ts';
import { writeServiceWorker } from './publishing/offline.ts';
import { NO_JEKYLL } from './publishing/publish.ts';
import { filesIn } from './publishing/site-files.ts';
import { writeSitemap } from './publishing/sitemap.ts';
import { searchIndex } from './search-hooks.ts';
import type { Session } from './session.ts';

/** All that makes an Astro project this site. `spellcraft build` and plain `astro build` both use it. */
export function spellcraft(session: Session): AstroIntegration {
  const { site } = session.settings;

  return {
    name: 'spellcraft',
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig, injectRoute, createCodegenDir }) => {
        if (command === 'build' && hasErrors(session.checked.diagnostics)) {
          throw Object.assign(new Error(session.report), { stack: '' });
        }
        const folders = { root: config.root, srcDir: config.srcDir, codegenDir: createCodegenDir() };
        rmSync(folders.codegenDir, { recursive: true });
        const write = (): void => writeCollections(session.checked, folders);
        write();
        for (const { id, tools } of systems.filter((system) => site.systems.includes(system.id))) {
          for (const tool of tools) {
            const entrypoint = new URL(`systems/${id}/ui/tools/${tool.id}.astro`, config.srcDir);
            injectRoute({ pattern: `/${id}/tools/${tool.id}`, entrypoint });
          }
        }
        updateConfig({
          site: site.origin,
          base: site.base,
          integrations: [
            mdx({ smartypants: false, syntaxHighlight: false }),
            preact(),
            searchIndex(session),
            ...(command === 'dev' ? [liveReload(session, write)] : []),
          ],
          markdown: { syntaxHighlight: false },
          devToolbar: { enabled: false },
          security: { csp },
          // Each inline script or style would add its hash to every page's policy.
          build: { inlineStylesheets: 'never', concurrency: 8 },
          vite: {
            define: {
              SPELLCRAFT_SITE: JSON.stringify(site),
              SPELLCRAFT_COLLECTIONS: JSON.stringify(folders.codegenDir),
            },
            build: { assetsInlineLimit: 0 },
          },
        });
      },

      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        const files = filesIn(folder);
        writeSitemap(folder, files, site, session.checked.compendium);
        writeServiceWorker(folder, files, site.base);
        writeFileSync(new URL(NO_JEKYLL, dir), '');
        writeFileSync(new URL(BUILD_MARK, dir), `${JSON.stringify({ base: site.base })}\n`);
      },
    },
  };
}
