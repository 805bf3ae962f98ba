import { posix } from 'node:path';
import type { HookParameters } from 'astro';
import { BUILT_IN_CONTENT } from './installation.ts';
import type { Session } from './session.ts';

type Serving = HookParameters<'astro:server:setup'>;

const SETTLE_MILLISECONDS = 80;

/** Vite does not notice writes to Astro's own folder, which holds the MDX bodies and the list of them. */
function forgetBodies({ config, environments }: Serving['server']): void {
  for (const { moduleGraph } of Object.values(environments))
    for (const file of moduleGraph.fileToModulesMap.keys())
      if (file.startsWith(posix.join(config.root, '.astro/'))) moduleGraph.onFileChange(file);
}

/** Checks the content again whenever it changes, and reloads the open pages. */
export function watchContent(session: Session, { server, refreshContent, logger }: Serving): void {
  const folders = [BUILT_IN_CONTENT, session.settings.content ?? []].flat();
  let timer: NodeJS.Timeout | undefined;
  const recheck = async (): Promise<void> => {
    session.forget();
    logger.info(session.report);
    await refreshContent?.({});
    forgetBodies(server);
    server.ws.send({ type: 'full-reload' });
  };
  logger.info(session.report);
  server.watcher.add(folders);
  server.watcher.on('all', (_event, path) => {
    if (!folders.some((folder) => path.startsWith(folder)) || path.includes('/.astro/')) return;
    clearTimeout(timer);
    timer = setTimeout(
      () => void recheck().catch((error: unknown) => logger.error(String(error))),
      SETTLE_MILLISECONDS,
    );
  });
}
