import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { folderOf, INSTALLATION, manifestOf } from './installation.ts';

/** Makes the stage a package with our dependencies and no others. Gives their folders. */
export function linkDependencies(root: string): string[] {
  const { dependencies } = manifestOf(INSTALLATION);
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  return Object.keys(dependencies).map((name) => {
    const [folder, link] = [folderOf(name), join(root, 'node_modules', name)];
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
    return folder;
  });
}

/**
 * The folder that holds the site's source. Vite takes whatever lies under node_modules for a finished
 * library, and Astro misreads paths far from its root, so the site is built from a copy. Only a checkout that
 * is also the working folder is built in place, and reloads on each edit.
 */
export function placeSource(root: string): string {
  if (root.startsWith(join(INSTALLATION, sep)) && !INSTALLATION.split(sep).includes('node_modules'))
    return INSTALLATION;
  for (const name of ['src', 'public', 'tsconfig.json']) {
    rmSync(join(root, name), { recursive: true, force: true });
    cpSync(join(INSTALLATION, name), join(root, name), { recursive: true });
  }
  return root;
}
