import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { BUILD_MARK } from '../content/read-folder.ts';
import type { Settings } from '../settings.ts';
import { UsageError } from '../usage-error.ts';

/** What a host keeps in a published folder, which a new build leaves in place. */
const HOSTS_OWN = ['.git', 'CNAME'];

/** Without it, GitHub Pages runs a branch through Jekyll, which drops `_astro/`. */
export const NO_JEKYLL = '.nojekyll';

/** The folder to build into. Only one of our own builds, or one with nothing but a host's files, is replaced. */
export function outFolder(named: string, { cwd, content }: Settings): string {
  const path = resolve(cwd, named);
  if (!existsSync(path)) return path;
  const out = realpathSync(path);
  if (!statSync(out).isDirectory()) throw new UsageError(`"${named}" is a file. Name a folder for the site.`);
  const holdsWork = [cwd, content ?? cwd].some((folder) =>
    (realpathSync(folder) + sep).startsWith(join(out, sep)),
  );
  const names = readdirSync(out).filter((name) => ![...HOSTS_OWN, NO_JEKYLL].includes(name));
  if (holdsWork || (names.length > 0 && !names.includes(BUILD_MARK))) {
    throw new UsageError(
      `"${named}" is not one of our builds, so it was left alone. Name an empty or a new folder.`,
    );
  }
  return out;
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
    rmSync(from, { recursive: true });
  }
}

/** Until the two renames, the previous site stands whole. */
function swap(next: string, out: string, previous: string): void {
  if (existsSync(out)) renameSync(out, previous);
  renameSync(next, out);
  for (const name of HOSTS_OWN)
    if (existsSync(join(previous, name))) renameSync(join(previous, name), join(out, name));
}

/** Puts a finished build in place. */
export function publish(built: string, out: string): void {
  mkdirSync(dirname(out), { recursive: true });
  // Beside the site, so that each last move is a rename.
  const beside = mkdtempSync(join(dirname(out), '.spellcraft-'));
  const [next, previous] = [join(beside, 'next'), join(beside, 'previous')];
  try {
    move(built, next);
    swap(next, out, previous);
  } catch (error) {
    if (!existsSync(previous)) rmSync(beside, { recursive: true });
    throw error;
  }
  rmSync(beside, { recursive: true });
}
