import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { AstroIntegration } from 'astro';
import { watch } from 'chokidar';
import type { CompiledSite } from '../../compiler/compile-site.ts';
import { rememberReadings } from '../../compiler/remembered.ts';
import { BUILT_IN_CONTENT } from '../installation.ts';
import { settingsFor, type Settings } from '../settings.ts';
import { loadContent, reportOn } from './load.ts';

const SETTLE_MILLISECONDS = 30;
const NOT_CONTENT = /(^|[\\/])(\.|node_modules)/;

/** In development, checks the content again whenever it changes. Astro then reloads the open pages. */
export function liveReload(
  settings: Settings,
  provide: (checked: CompiledSite) => Promise<void>,
): AstroIntegration {
  const folders = [BUILT_IN_CONTENT, settings.content ?? []].flat();
  /** Astro fixes its collections when it starts, and starts again when this file changes. */
  let restartFile: URL;

  return {
    name: 'spellcraft-reload',
    hooks: {
      // Vite must not watch the content. For each YAML or MDX file that Vite reports, Astro loads
      // content.config.ts again, and until that is done `refreshContent` silently does nothing.
      'astro:config:setup': ({ updateConfig, createCodegenDir, addWatchFile }) => {
        restartFile = new URL('collections.txt', createCodegenDir());
        writeFileSync(restartFile, '');
        addWatchFile(restartFile);
        const isContent = (path: string): boolean => folders.some((folder) => path.startsWith(folder + sep));
        const define = { SPELLCRAFT_SITE: JSON.stringify(settings.site) };
        updateConfig({ vite: { define, server: { watch: { ignored: [isContent] } } } });
      },

      'astro:server:setup': async ({ server, refreshContent, logger }) => {
        const known = Object.keys(SPELLCRAFT_CONTENT.collections);
        async function refresh(): Promise<void> {
          // The content may have gained a system, or a kind.
          settings.site.systems = settingsFor({ cwd: settings.cwd, content: settings.content }).site.systems;
          const checked = loadContent(settings);
          await provide(checked);
          const added = Object.keys(SPELLCRAFT_CONTENT.collections).filter((name) => !known.includes(name));
          if (added.length > 0) return writeFileSync(restartFile, added.join('\n'));
          await refreshContent?.({});
          logger.info(reportOn(checked));
        }

        // Requests and refreshes take turns. A page that is rendered during a refresh leaves Vite with the old
        // collections cached as if they were new.
        let refreshed: Promise<unknown> = Promise.resolve();
        let answered: Promise<unknown> = Promise.resolve();
        server.middlewares.use((_request, response, next) => {
          answered = Promise.allSettled([answered, once(response, 'close')]).then(() => {});
          void refreshed.then(() => next());
        });

        rememberReadings();
        let timer: NodeJS.Timeout | undefined;
        const logError = (error: unknown): void => logger.error(String(error));
        const watchers = folders.map((folder) =>
          watch(folder, { ignoreInitial: true, ignored: (path) => NOT_CONTENT.test(relative(folder, path)) })
            .on('error', logError)
            .on('all', () => {
              clearTimeout(timer);
              timer = setTimeout(() => {
                refreshed = Promise.all([refreshed, answered]).then(refresh).catch(logError);
              }, SETTLE_MILLISECONDS);
            }),
        );
        server.httpServer?.once('close', () => watchers.forEach((watcher) => void watcher.close()));
        await Promise.all(watchers.map((each) => new Promise<void>((ready) => each.once('ready', ready))));
        logger.info(reportOn(SPELLCRAFT_CONTENT.checked));
      },
    },
  };
}
