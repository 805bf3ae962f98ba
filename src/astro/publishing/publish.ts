import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../../model/fields/read-error.ts';
import { someOf } from '../../model/text/wording.ts';
import { BUILD_MARK } from '../content/read-folder.ts';
import type { Settings } from '../settings.ts';
import { HOSTS_OWN, pathsIn, servedAs } from './site-files.ts';

/** Without it, GitHub Pages runs a branch through Jekyll, which drops `_astro/`. */
const NO_JEKYLL = '.nojekyll';

/** What a file manager leaves wherever it looks. */
const LITTER = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

export interface BuildMark {
  base: string;
  /** All that the build wrote. Releases before this field list those files only in `sw.js`. */
  files?: string[];
}

/** The last step of a build. */
export function writeBuildMark(folder: string, base: string): void {
  writeFileSync(join(folder, NO_JEKYLL), '');
  const mark: BuildMark = { base, files: pathsIn(folder) };
  writeFileSync(join(folder, BUILD_MARK), `${JSON.stringify(mark)}\n`);
}

export function readBuildMark(folder: string): BuildMark | undefined {
  const path = join(folder, BUILD_MARK);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as BuildMark) : undefined;
}

/** The files of a folder that no build of ours wrote. */
function foreignFiles(folder: string): string[] {
  const mark = readBuildMark(folder);
  const worker =
    mark && !mark.files && existsSync(join(folder, 'sw.js'))
      ? readFileSync(join(folder, 'sw.js'), 'utf8')
      : '';
  const saved = new Set(worker.match(/(?<=")\/[^"]*(?=":\[)/g));
  const isInOlderBuild = (path: string): boolean =>
    /^(schemas\/|(sw\.js|sitemap\.xml|robots\.txt)$)/.test(path) ||
    saved.has(encodeURI(mark?.base + servedAs(path)));
  const written = new Set([BUILD_MARK, NO_JEKYLL, ...(mark?.files ?? [])]);
  return pathsIn(folder).filter(
    (path) => !written.has(path) && !LITTER.test(path) && !(worker && isInOlderBuild(path)),
  );
}

/** The game master's copy stays out of the folder that one uploads. */
export function defaultOut(gm?: boolean): string {
  return gm ? 'dist-gm' : 'dist';
}

/** The folder to build into. It is replaced whole, so it may hold only an earlier build and a host's files. */
export function outFolder(named: string, { cwd, content }: Settings): string {
  const path = resolve(cwd, named);
  if (!existsSync(path)) return path;
  const out = realpathSync(path);
  if (!statSync(out).isDirectory()) throw new UsageError(`"${named}" is a file. Name a folder for the site.`);
  const holdsWork = [cwd, content ?? cwd].some((folder) =>
    (realpathSync(folder) + sep).startsWith(join(out, sep)),
  );
  const foreign = holdsWork ? [] : foreignFiles(out);
  if (holdsWork || foreign.length > 0) {
    const what = holdsWork ? 'your own work' : `${someOf(foreign, 3)}, which no build of ours wrote`;
    throw new UsageError(
      `"${named}" holds ${what}, so it was left alone. Move that away, or name another folder.`,
    );
  }
  return out;
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
    rmSync(from, { recursive: true });
  }
}

/** Until the two renames, the previous site stands whole. */
function swap(next: string, out: string, previous: string): void {
  if (existsSync(out)) renameSync(out, previous);
  renameSync(next, out);
  for (const name of HOSTS_OWN)
    if (existsSync(join(previous, name))) renameSync(join(previous, name), join(out, name));
}

/** Puts a finished build in place. */
export function publish(built: string, out: string): void {
  mkdirSync(dirname(out), { recursive: true });
  // Beside the site, so that each last move is a rename.
  const beside = mkdtempSync(join(dirname(out), '.spellcraft-'));
  const [next, previous] = [join(beside, 'next'), join(beside, 'previous')];
  try {
    move(built, next);
    swap(next, out, previous);
  } catch (error) {
    if (!existsSync(previous)) rmSync(beside, { recursive: true });
    throw error;
  }
  rmSync(beside, { recursive: true });
}
