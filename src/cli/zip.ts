import { zipSync } from 'fflate';

/** The same files give the same bytes. */
export function zipOf(files: Iterable<[path: string, bytes: Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });
}
