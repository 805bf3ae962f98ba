import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Set by `.ci/run`. */
export const NEEDS_ALL_BROWSERS = Boolean(process.env.SPELLCRAFT_ALL_BROWSERS);

export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** What `find` finds, after installing Debian's packages if it finds nothing and we are allowed to. */
export function findOrInstall(find: () => string | undefined, packages: string[]) {
  const isRoot = process.getuid?.() === 0;
  if (find() || !onPath('apt-get') || !(isRoot || NEEDS_ALL_BROWSERS)) return find();
  console.error(`The browser tests need Debian's ${packages.join(', ')}: installing.`);
  const apt = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  for (const task of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    const [command, ...args] = [...(isRoot ? [] : ['sudo', '--non-interactive']), ...apt, ...task];
    spawnSync(command!, args, { stdio: ['ignore', 'ignore', 2] });
  }
  return find();
}
