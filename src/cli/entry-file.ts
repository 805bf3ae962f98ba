import { existsSync, globSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CONTENT_NAME } from '../compiler/content-path.ts';
import { slugify } from '../model/text/fold.ts';

/** The file that already has this id in a content folder, whatever its ending and letter case. */
export function takenFile(content: string, id: string): string | undefined {
  const folder = join(content, dirname(id));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const name = names.find((each) => slugify(CONTENT_NAME.exec(each)?.[1] ?? '') === basename(id));
  return name && join(folder, name);
}

/** Writes a file that is not there yet, and says whether it did. */
export function writeNew(path: string, text: string | Uint8Array): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Whether a content folder holds any entry, chapter or other file of a system. */
export function holdsContent(content: string): boolean {
  return existsSync(content) && globSync('*/**/*.{yaml,yml,mdx}', { cwd: content }).length > 0;
}
