/** Where and how commands write to a user's folders. A file is written whole or not at all. */
import {
  existsSync,
  globSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { BUILT_IN_CONTENT, INSTALLATION } from '../astro/installation.ts';
import { settingsFor, type Settings } from '../astro/settings.ts';
import { CONTENT_NAME } from '../compiler/content-path.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { slugify } from '../model/text/fold.ts';
import writeFileAtomic from 'write-file-atomic';

function unwritten(path: string, error: unknown): UsageError {
  return new UsageError(`${path} could not be written, and is as it was. ${(error as Error).message}`);
}

/** Makes or replaces a file. The caller makes sure that whatever is there may be replaced. */
export function writeFile(path: string, contents: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The library's own write does not notice when a nearly full disk takes only part of the contents.
    writeFileAtomic.sync(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, contents) });
  } catch (error) {
    throw unwritten(path, error);
  }
}

/** Writes a file that is not there yet, and says whether it did. It has nothing to lose, so it is written in place. */
export function writeNew(path: string, contents: string | Uint8Array): boolean {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path);
    throw unwritten(path, error);
  }
}

/** Finds the file that has an id in a content folder, whatever its ending and letter case. Each folder is listed once. */
export function filesByIdIn(content: string): (id: string) => string | undefined {
  const listings = new Map<string, Map<string, string>>();
  const listing = (folder: string): [string, string][] =>
    (existsSync(folder) ? readdirSync(folder) : []).map((name) => [
      slugify(CONTENT_NAME.exec(name)?.[1] ?? ''),
      join(folder, name),
    ]);
  return (id) => {
    const folder = join(content, dirname(id));
    if (!listings.has(folder)) listings.set(folder, new Map(listing(folder)));
    return listings.get(folder)?.get(basename(id));
  };
}

/** Whether a content folder holds any entry, chapter or other file of a system. */
export function holdsContent(content: string): boolean {
  return existsSync(content) && globSync('*/**/*.{yaml,yml,mdx}', { cwd: content }).length > 0;
}

/** The same files give the same bytes. They are marked as made on Unix, or `unzip` reads their names as DOS text. */
export function zipOf(files: Iterable<[path: string, bytes: Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1), os: 3, attrs: 0o100644 << 16 });
}

/** A zip's first 14 bytes end in the date of its first file, and no other program gives the one that we do. */
export function isOurZip(bytes: Buffer): boolean {
  const markOf = (zip: Uint8Array): string => [...zip.subarray(0, 4), ...zip.subarray(10, 14)].join();
  return markOf(bytes) === markOf(zipOf([['a', new Uint8Array()]]));
}

function isWithin(path: string, folder: string): boolean {
  return (realpathSync(path) + sep).startsWith(realpathSync(folder) + sep);
}

/** For a command that writes into a content folder, which may not exist yet. */
export function settingsForWriting(content: string | undefined): Settings {
  const isNew = content !== undefined && !existsSync(content);
  return isNew ? { ...settingsFor({ gm: true }), content: undefined } : settingsFor({ content, gm: true });
}

/** Where new entries go: the table's own folder, or the project's in a checkout. It may not exist yet. */
export function ownContent({ content, cwd }: Settings): string {
  const isInCheckout = !INSTALLATION.split(sep).includes('node_modules') && isWithin(cwd, INSTALLATION);
  return content ?? (isInCheckout ? BUILT_IN_CONTENT : join(cwd, 'content'));
}

export function isOwnContent(path: string, settings: Settings): boolean {
  const folder = ownContent(settings);
  return existsSync(folder) && isWithin(path, folder);
}
