import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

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
