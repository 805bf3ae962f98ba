import { hash } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, ViteUserConfig } from 'astro';
import type { CompiledSite } from '../compiler/compile-site.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { codedSystems } from '../systems/index.ts';
import { writeBranding } from './branding.ts';
import { collectionsOf } from './content/collections.ts';
import { extendEditorSettings, writeEditorSchemas } from './content/editor-schemas.ts';
import { liveReload } from './content/live-reload.ts';
import { loadContent, reportOn } from './content/load.ts';
import { checkPictures } from './content/picture-files.ts';
import { writeServiceWorker } from './publishing/offline.ts';
import { writeBuildMark } from './publishing/publish.ts';
import { filesIn, writeSiteFiles, type SiteFiles } from './publishing/site-files.ts';
import { writeSitemap } from './publishing/sitemap.ts';
import { searchFilesOf } from './search-index.ts';
import type { Settings } from './settings.ts';
import { toolRoutes } from './tool-pages.ts';

type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];

const BROWSER_CODE = /\/src\/(client|components)\/.*\.tsx?$/;
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json' };
const GENERATED_FILE = /\/(pagefind\/[^?]+|(?:search|schemas)\/[\w/-]+\.json)(\?|$)/;

/** The files that are made from the content and are not pages: the search index and the editors' schemas. */
async function generateFiles(checked: CompiledSite, { cwd }: Settings): Promise<SiteFiles> {
  const index = await searchFilesOf(checked.compendium, checked.systems);
  return new Map([...index, ...writeEditorSchemas(cwd, checked)]);
}

/** Shared code finds the systems' code with `import.meta.glob`. What it finds of one that the site leaves out is empty. */
function withoutOtherSystems(site: Settings['site']): VitePlugin {
  const others = codedSystems.map(({ id }) => id).filter((id) => !site.systems.includes(id));
  const globbed = new RegExp(`\\.\\./systems/(${others.join('|')})/(index\\.ts$|ui/)`);
  return {
    name: 'spellcraft-without-other-systems',
    enforce: 'pre',
    resolveId: { filter: { id: globbed }, handler: () => '\0spellcraft:left-out' },
    load: { filter: { id: /^\0spellcraft:left-out$/ }, handler: () => 'export default undefined;' },
  };
}

/**
 * The build draws a list or the search page as it starts out, and never runs what that would load later in a
 * browser. Without this, the server's bundle would take in the compiler and every system.
 */
const withoutLazyCode: VitePlugin = {
  name: 'spellcraft-without-lazy-code',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'prerender',
  resolveDynamicImport: (_source, importer = '') => (BROWSER_CODE.test(importer) ? false : null),
};

/** Gives Astro the checked content, and adds the tools' routes, the search index and the offline list. */
export function spellcraft(settings: Settings, alreadyChecked?: CompiledSite): AstroIntegration {
  const { site } = settings;
  let generated: { from: CompiledSite; files: Promise<SiteFiles> } | undefined;
  let editorRules: string | undefined;

  /** An editor's completion follows the kinds and charts. A build writes the schemas among its other files. */
  function updateEditor(checked: CompiledSite, isDev: boolean): void {
    const { cwd, content } = settings;
    const kinds = checked.systems.flatMap(({ kinds }) => kinds.map(({ declaration }) => declaration));
    const rules = JSON.stringify([kinds, checked.compendium.books.map(({ tables }) => tables)]);
    if (rules === editorRules) return;
    editorRules = rules;
    if (isDev) writeEditorSchemas(cwd, checked);
    if (content === join(cwd, 'content')) extendEditorSettings(cwd, checked.systems);
  }

  function generatedFiles(): Promise<SiteFiles> {
    const { checked } = SPELLCRAFT_CONTENT;
    if (generated?.from !== checked) {
      // Pagefind has one process, which each indexing ends: they must take turns.
      const turn = Promise.allSettled([generated?.files]);
      generated = { from: checked, files: turn.then(() => generateFiles(checked, settings)) };
    }
    return generated.files;
  }

  return {
    name: 'spellcraft',
    hooks: {
      'astro:config:setup': async ({ command, config, updateConfig, injectRoute, createCodegenDir }) => {
        const codegenDir = createCodegenDir();
        rmSync(codegenDir, { recursive: true });
        mkdirSync(codegenDir);
        async function provide(checked: CompiledSite): Promise<void> {
          updateEditor(checked, command === 'dev');
          await checkPictures(checked, settings.cwd, codegenDir);
          const folders = { root: config.root, srcDir: config.srcDir, codegenDir, cwd: settings.cwd };
          globalThis.SPELLCRAFT_CONTENT = { checked, collections: collectionsOf(checked, folders) };
        }
        const checked = alreadyChecked ?? loadContent(settings);
        await provide(checked);
        if (command === 'build' && hasErrors(checked.diagnostics))
          throw Object.assign(new Error(reportOn(checked)), { stack: '' });

        // A declared kind's designer is one of the shared pages.
        for (const system of codedSystems.filter(({ id }) => site.systems.includes(id)))
          toolRoutes(system, config.srcDir, codegenDir).forEach(injectRoute);
        const branding = fileURLToPath(await writeBranding(settings, codegenDir));
        // Astro keeps a collection that no longer exists in its store, unless its configuration changes too.
        const collections = hash('sha1', Object.keys(SPELLCRAFT_CONTENT.collections).join());
        updateConfig({
          cacheDir: new URL(`${collections.slice(0, 8)}/`, config.cacheDir),
          integrations: command === 'dev' ? [liveReload(settings, provide)] : [],
          vite: {
            plugins: [withoutOtherSystems(site), withoutLazyCode],
            resolve: { alias: { 'spellcraft:branding': branding } },
          },
        });
      },

      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const path = GENERATED_FILE.exec(request.url ?? '')?.[1];
          if (!path) return next();
          generatedFiles().then((files) => {
            if (!files.has(path)) return next();
            const type = TYPES[extname(path)] ?? 'application/octet-stream';
            response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
            response.end(files.get(path));
          }, next);
        });
      },

      // Pagefind works in a process of its own while Astro builds the pages. A failure is met below.
      'astro:build:start': () => void generatedFiles().catch(() => {}),

      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        writeSiteFiles(folder, await generatedFiles());
        const files = filesIn(folder);
        const { entries, chapters } = SPELLCRAFT_CONTENT.checked.compendium;
        const formerIds = [...entries, ...chapters].flatMap((page) => page.formerIds ?? []);
        writeSitemap(folder, files, site, formerIds);
        writeServiceWorker(folder, files, site.base);
        writeBuildMark(folder, site.base);
      },
    },
  };
}
