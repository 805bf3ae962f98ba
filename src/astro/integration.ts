import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import type { Checked } from '../compiler/compile-site.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { asText, tally } from '../output/report.ts';
import { OLDEST_BROWSERS } from '../model/site/oldest-browsers.ts';
import { systems } from '../systems/index.ts';
import { writeBranding } from './branding.ts';
import { writeCollections } from './content/collection-files.ts';
import { liveReload } from './content/live-reload.ts';
import { loadContent } from './content/load.ts';
import { BUILD_MARK } from './content/read-folder.ts';
import { csp } from './page-policy.ts';
import { writeServiceWorker } from './publishing/offline.ts';
import { NO_JEKYLL } from './publishing/publish.ts';
import { filesIn } from './publishing/site-files.ts';
import { writeSitemap } from './publishing/sitemap.ts';
import { searchIndex } from './search-hooks.ts';
import type { Settings } from './settings.ts';

const TARGETS = Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version);

/** All that makes an Astro project this site. `spellcraft build` and plain `astro build` both use it. */
export function spellcraft(settings: Settings, checked: Checked = loadContent(settings)): AstroIntegration {
  const { site } = settings;
  const report = (): string =>
    `${asText(checked.diagnostics)}\nThe content has ${tally(checked.diagnostics)}.`.trimStart();

  return {
    name: 'spellcraft',
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig, injectRoute, createCodegenDir }) => {
        if (command === 'build' && hasErrors(checked.diagnostics)) {
          throw Object.assign(new Error(report()), { stack: '' });
        }
        const folders = {
          root: config.root,
          srcDir: config.srcDir,
          codegenDir: createCodegenDir(),
          cwd: settings.cwd,
        };
        rmSync(folders.codegenDir, { recursive: true });
        writeCollections(checked, folders);
        const branding = fileURLToPath(writeBranding(settings, folders.codegenDir));
        const recheck = (): void => writeCollections((checked = loadContent(settings)), folders);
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
            // Vite compiles JSX by itself. Babel would go through every module first, at a fifth of a build's time.
            preact({ babel: { ignore: [/./] } }),
            searchIndex(() => checked.compendium),
            ...(command === 'dev' ? [liveReload(settings, recheck, report)] : []),
          ],
          markdown: { syntaxHighlight: false },
          devToolbar: { enabled: false },
          security: { csp },
          // Each inline script or style would add its hash to every page's policy.
          build: { inlineStylesheets: 'never', concurrency: 8 },
          vite: {
            resolve: { alias: { 'spellcraft:branding': branding } },
            define: {
              SPELLCRAFT_SITE: JSON.stringify(site),
              SPELLCRAFT_COLLECTIONS: JSON.stringify(folders.codegenDir),
            },
            build: { assetsInlineLimit: 0, cssTarget: TARGETS },
          },
        });
      },

      // Astro sets the browser's target itself, after the config's.
      'astro:build:setup': ({ updateConfig }) =>
        updateConfig({ environments: { client: { build: { target: TARGETS } } } }),

      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        const files = filesIn(folder);
        writeSitemap(folder, files, site, checked.compendium);
        writeServiceWorker(folder, files, site.base);
        writeFileSync(new URL(NO_JEKYLL, dir), '');
        writeFileSync(new URL(BUILD_MARK, dir), `${JSON.stringify({ base: site.base })}\n`);
      },
    },
  };
}
