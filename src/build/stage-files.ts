import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { INSTALLATION } from './installation.ts';

const SITE_SOURCE = ['src', 'public', 'tsconfig.json'];

/**
 * Makes the stage a package with our dependencies and no others. Each is linked by itself,
 * since npm may have put it beside our installation or inside it. Gives their folders.
 */
export function linkDependencies(root: string): string[] {
  const { dependencies } = JSON.parse(readFileSync(join(INSTALLATION, 'package.json'), 'utf8')) as {
    dependencies: Record<string, string>;
  };
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  return Object.keys(dependencies).map((name) => {
    const manifest = findPackageJSON(name, import.meta.url);
    if (!manifest) throw new Error(`The package ${name} is not installed.`);
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dirname(manifest), link, 'junction');
    return dirname(manifest);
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
  for (const name of SITE_SOURCE) {
    rmSync(join(root, name), { recursive: true, force: true });
    cpSync(join(INSTALLATION, name), join(root, name), { recursive: true });
  }
  return root;
}
