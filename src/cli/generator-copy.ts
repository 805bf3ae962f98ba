/** A table's `.github/`: a copy of the generator with its lockfile, and the workflows that run it. */
import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { unzipSync } from 'fflate';
import { INSTALLATION, manifestOf } from '../astro/installation.ts';
import { attempt } from '../model/fields/read-error.ts';
import { writeFile, zipOf } from './files.ts';
import { print, say } from './terminal.ts';

export const STARTER = join(INSTALLATION, 'starter');

/** Where the workflows find the generator. */
const OWN_COPY = '.github/spellcraft.zip';

export function filesIn(folder: string, patterns: string[]): [string, Buffer][] {
  return globSync(patterns, { cwd: folder })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]);
}

/** This release's source. GitHub could not reach a tarball or a local repository that it was installed from. */
function ownCopy(): Uint8Array {
  const sources = manifestOf(INSTALLATION).files.filter((name) => name !== 'lib' && name !== 'docs');
  const patterns = sources.flatMap((name) => [name, `${name}/**`]);
  return zipOf(filesIn(INSTALLATION, [...patterns, 'package.json', 'npm-shrinkwrap.json', 'LICENSE*']));
}

/** By path. npm leaves some hidden files out of a package, so the starter's folder has no dot. */
export function generatorFiles(): [string, Uint8Array][] {
  const workflows = filesIn(STARTER, ['github/**']).map(([path, bytes]): [string, Buffer] => [
    `.${path}`,
    bytes,
  ]);
  return [...workflows, [OWN_COPY, ownCopy()]];
}

/** A workflow that the table has edited or deleted stays that way. */
export function renewGenerator(folder: string): void {
  if (!existsSync(join(folder, OWN_COPY))) return;
  // The copy holds the workflows that were written with it.
  const filter = ({ name }: { name: string }): boolean => name.startsWith('starter/github/');
  const written = attempt(() => unzipSync(readFileSync(join(folder, OWN_COPY)), { filter })) ?? {};
  const linesOf = (bytes?: Uint8Array): string | undefined =>
    bytes && Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
  for (const [path, bytes] of generatorFiles()) {
    const present = existsSync(join(folder, path)) ? linesOf(readFileSync(join(folder, path))) : undefined;
    if (present === linesOf(bytes)) continue;
    if (path === OWN_COPY || present === linesOf(written[`starter/${path.slice(1)}`])) {
      writeFile(join(folder, path), bytes);
      print(`${path}  renewed`);
    } else if (present)
      say(`Kept ${path}, which you have edited. For ours, delete it and run "spellcraft init ."`);
  }
}
