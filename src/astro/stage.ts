import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import type { ContentThread } from './content/thread.ts';
import { INSTALLATION } from './installation.ts';
import { spellcraft } from './integration.ts';
import type { Settings } from './settings.ts';
import { linkDependencies, placeSource } from './stage-files.ts';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The first stage that no running process holds, so that two builds in one folder keep out of each other's way. */
function claim(cwd: string, purpose: string): string {
  for (let number = 1; ; number++) {
    const root = join(cwd, '.astro', `${purpose}-${number}`);
    const lock = join(root, 'pid');
    mkdirSync(root, { recursive: true });
    if (existsSync(lock) && !isRunning(Number(readFileSync(lock, 'utf8')))) rmSync(lock, { force: true });
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      throw error;
    }
    process.once('exit', () => rmSync(lock, { force: true }));
    return root;
  }
}

/** Sets up Astro's root in `.astro/` of the working folder, where all that it writes then stays. */
export function stage(
  purpose: 'build' | 'dev',
  settings: Settings,
  content?: ContentThread,
): AstroInlineConfig & { outDir: string } {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
  const root = claim(settings.cwd, purpose);
  const dependencies = linkDependencies(root);
  const source = placeSource(root);
  return {
    configFile: false,
    root,
    srcDir: join(source, 'src'),
    publicDir: join(source, 'public'),
    outDir: join(root, 'site'),
    cacheDir: join(root, 'cache'),
    integrations: [spellcraft(settings, content)],
    vite: {
      cacheDir: join(root, 'vite'),
      // Otherwise Vite looks for a PostCSS config in the user's own project.
      css: { postcss: {} },
      server: { fs: { allow: [root, INSTALLATION, ...dependencies] } },
    },
  };
}
