import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASE_1 = join(import.meta.dirname, '../fixtures/release-1');

/** A JSON file that was captured from the first release, by its path without the ending. */
export function released<Shape>(name: string): Shape {
  return JSON.parse(readFileSync(join(RELEASE_1, `${name}.json`), 'utf8'));
}
