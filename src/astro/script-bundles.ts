/**
 * Left alone, the bundler makes a script for each set of pages that share a module, and a tool loads eighty.
 * Here shared modules are merged into a few bundles, and a page names all those that it needs.
 */
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, ViteUserConfig } from 'astro';

type ModuleInfo = {
  isEntry: boolean;
  importers: string[];
  dynamicImporters: string[];
  importedIds: string[];
};
type ModuleGraph = { getModuleInfo(id: string): ModuleInfo | null };

/** Lightest first. A module goes in the bundle of the lightest script that needs it. */
const BUNDLES = ['page', 'page-extras', 'lists', 'controls', 'storage', 'compiler', 'yaml'] as const;
type Bundle = (typeof BUNDLES)[number];

/** All that can be reached from the starts, each after those that it leads to. */
function reachable(
  starts: string[],
  next: (id: string) => string[] | undefined,
  seen = new Set<string>(),
): string[] {
  return starts.flatMap((id) => (seen.has(id) ? [] : [...reachable(next(id) ?? [], next, seen.add(id)), id]));
}

function systemOf(id: string): string | undefined {
  return /^\/src\/systems\/([\w-]+)\//.exec(id.slice(id.lastIndexOf('/src/')))?.[1];
}

/** The heaviest bundle that a script needs. A script is a page's, an island, or a module that is loaded on demand. */
function bundleNeeded(script: string, graph: ModuleGraph): Bundle {
  const modules = reachable([script], (id) => graph.getModuleInfo(id)?.importedIds);
  const uses = (library: string): boolean => modules.some((id) => id.includes(`/node_modules/${library}/`));
  if (uses('yaml')) return 'yaml';
  if (uses('zod/v4/classic')) return 'compiler';
  if (uses('zod')) return 'storage';
  const isOnDemand = !graph.getModuleInfo(script)?.isEntry;
  // What a system adds to an entry's page after it has loaded, such as a wizard's chance.
  if (isOnDemand && systemOf(script) && !uses('preact')) return 'page-extras';
  if (isOnDemand || script.endsWith('.tsx')) return 'controls';
  return uses('preact') ? 'lists' : 'page';
}

/** A module's bundle, or null to leave it to the bundler. A reader of one system downloads nothing of another. */
function bundleOf(id: string, graph: ModuleGraph, needs: Map<string, Bundle>): string | null {
  if (id.endsWith('.css')) return null;
  // Every island needs Astro's renderer, which would otherwise be one more script.
  if (/@astrojs\/preact\/dist\/(client|static-html)\.js$/.test(id)) return 'shared-controls';
  const info = (each: string): ModuleInfo | null => graph.getModuleInfo(each);
  const scripts = reachable([id], (each) => info(each)?.importers).filter(
    (each) => info(each)?.isEntry || info(each)?.dynamicImporters.length,
  );
  // Every page runs the layout's script.
  if (scripts.some((script) => script.includes('/Layout.astro?'))) return 'shared-page';
  for (const script of scripts) if (!needs.has(script)) needs.set(script, bundleNeeded(script, graph));
  const lightest = BUNDLES.find((bundle) => scripts.some((script) => needs.get(script) === bundle));
  const isInTool = scripts.some(
    (script) => info(script)?.isEntry && /\/(systems|components\/editor)\/.*\.tsx$/.test(script),
  );
  const isShared = scripts.length > 1 && (isInTool || lightest === 'page');
  return isShared ? `${systemOf(id) ?? 'shared'}-${lightest}` : null;
}

/**
 * Names in a page's head all that its scripts and islands import. The browser then fetches them together, not one
 * after another, and runs each as a task of its own, so that the page is never blocked for long.
 */
function nameImports(page: string, base: string, imports: Map<string, string[]>): void {
  const html = readFileSync(page, 'utf8');
  const namedBy = (attribute: RegExp): string[] => [...html.matchAll(attribute)].map(([, file = '']) => file);
  const own = namedBy(/<script type="module" src="[^"]*?(_astro\/[^"]+)"/g);
  const islands = namedBy(/(?:component|renderer)-url="[^"]*?(_astro\/[^"]+)"/g);
  const files = reachable([...own, ...islands], (file) => imports.get(file)).filter(
    (file) => !own.includes(file),
  );
  const tags = files.map((file) => `<script type="module" src="${base}${file}"></script>`);
  if (tags.length > 0) writeFileSync(page, html.replace('</head>', `${tags.join('')}</head>`));
}

export function scriptBundles(base: string, target: string[]): AstroIntegration {
  const imports = new Map<string, string[]>();
  const needs = new Map<string, Bundle>();
  const name = (id: string, graph: ModuleGraph): string | null => bundleOf(id, graph, needs);
  const build: ViteUserConfig['build'] = {
    target,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: { groups: [{ name, includeDependenciesRecursively: false }] },
        // Chrome then compiles each script as it arrives, off the main thread, and not when a tool is drawn.
        postBanner: '//# allFunctionsCalledOnLoad',
      },
      plugins: {
        name: 'script-imports',
        writeBundle(_options, files) {
          for (const file of Object.values(files))
            if (file.type === 'chunk') imports.set(file.fileName, file.imports);
        },
      },
    },
  };

  return {
    name: 'script-bundles',
    hooks: {
      // Astro sets the browser's target itself, after reading the configuration's.
      'astro:build:setup': ({ updateConfig }) => updateConfig({ environments: { client: { build } } }),
      'astro:build:generated': ({ dir }) => {
        const folder = fileURLToPath(dir);
        const pages = globSync('{*,*/*,*/tools/*}/index.html', { cwd: folder });
        for (const page of pages) nameImports(join(folder, page), base, imports);
      },
    },
  };
}
