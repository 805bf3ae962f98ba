/** Which content the person running a command may write to. */
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { BUILT_IN_CONTENT, INSTALLATION } from '../installation.ts';
import type { Settings } from '../settings.ts';

function isWithin(path: string, folder: string): boolean {
  return (realpathSync(path) + sep).startsWith(realpathSync(folder) + sep);
}

function isInCheckout({ cwd }: Settings): boolean {
  return !INSTALLATION.split(sep).includes('node_modules') && isWithin(cwd, INSTALLATION);
}

/** Where new entries go: the table's own folder, or the project's in a checkout. It may not exist yet. */
export function ownContent(settings: Settings): string {
  return settings.content ?? (isInCheckout(settings) ? BUILT_IN_CONTENT : join(settings.cwd, 'content'));
}

export function isOwnContent(path: string, settings: Settings): boolean {
  const folder = ownContent(settings);
  return existsSync(folder) && isWithin(path, folder);
}
