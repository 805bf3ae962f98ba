import { readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

/** The folder that holds this package, whether its code runs from `src/` or compiled from `lib/`. */
export const INSTALLATION: string = join(findPackageJSON(import.meta.url) ?? '', '..');

export const BUILT_IN_CONTENT: string = join(INSTALLATION, 'content');

export function manifestOf(folder: string): {
  version: string;
  files: string[];
  dependencies: Record<string, string>;
} {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as ReturnType<typeof manifestOf>;
}

/** Where a dependency lies: npm may have put it beside our installation or inside it. */
export function folderOf(dependency: string): string {
  const manifest = findPackageJSON(dependency, import.meta.url);
  if (!manifest) throw new Error(`The package ${dependency} is not installed.`);
  return dirname(manifest);
}
