import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function install() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return undefined;
  console.error("The browser tests need Chromium: installing Debian's package.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium', SHELL]]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 2, 2] });
  }
  return onPath(...NAMES);
}

/** The path of a browser, installed first if there is none and we are allowed to. */
export function findChromium() {
  const chosen = process.env.SPELLCRAFT_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`SPELLCRAFT_CHROMIUM names ${chosen}, which is not there.`);
  const found = chosen || onPath(...NAMES) || install();
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium or Chrome: put it on PATH ("sudo apt-get install chromium" on Debian), or set SPELLCRAFT_CHROMIUM to its path.',
  );
}

/** Chromium without its windows, which opens a page for less. A browser that was asked for by name comes first. */
export function findHeadlessShell() {
  return process.env.SPELLCRAFT_CHROMIUM ? undefined : onPath(SHELL);
}
