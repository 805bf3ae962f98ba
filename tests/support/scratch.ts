import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFiles, type Files } from './write-files.ts';

export { writeFiles, type Files };

/** For a folder that several tests share: `const folder = lastingScratch(); afterAll(folder.remove)`. */
export function lastingScratch(files: Files = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'spellcraft-test-')));
  writeFiles(path, files);
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A folder holding these files, removed when the running test ends. */
export function scratch(files: Files = {}) {
  const { path, remove } = lastingScratch(files);
  onTestFinished(remove);
  return path;
}
