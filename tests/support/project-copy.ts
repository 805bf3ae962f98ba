import { cpSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { mustRun, projectRoot } from './cli.ts';

const GENERATED = ['.git', '.astro', 'node_modules', 'dist', 'lib'];

/** Copies the project as it stands, with nothing installed or built. */
export function copyProject(folder: string) {
  const filter = (path: string) => !GENERATED.includes(relative(projectRoot, path));
  cpSync(projectRoot, folder, { recursive: true, filter });
  return folder;
}

/** A copy to change and run: it shares our dependencies. Gives the path of its command. */
export function workingCopy(folder: string) {
  copyProject(folder);
  symlinkSync(join(projectRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return join(folder, 'bin/spellcraft.js');
}

export function git(cwd: string, ...args: string[]) {
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  return mustRun('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd });
}

/** Commits all that a folder holds, making it a repository first if need be. */
export async function commitAll(folder: string) {
  await git(folder, 'init', '--quiet');
  await git(folder, 'add', '--all');
  await git(folder, 'commit', '--quiet', '--message', 'Test');
}
