import { join } from 'node:path';
import { byPlace, checkContent, type CompiledSite } from '../../compiler/compile-site.ts';
import { TOP, type ContentFile } from '../../compiler/content-file.ts';
import { readSystems } from '../../compiler/declarations/read-systems.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { System } from '../../model/system.ts';
import { asText, tally } from '../../output/report.ts';
import { codedSystems } from '../../systems/index.ts';
import { BUILT_IN_CONTENT } from '../installation.ts';
import type { Settings } from '../settings.ts';
import { declaredIn, readFolder, shownPath, type Folder } from './read-folder.ts';

/** The ids of the systems that a site with this content folder can include. */
export function systemIds(content?: string): string[] {
  return [...new Set([...codedSystems.map(({ id }) => id), ...declaredIn(BUILT_IN_CONTENT, content)])];
}

function readFolders(cwd: string, content: string | undefined, skipped?: string[]): Folder {
  const folders = [readFolder(BUILT_IN_CONTENT, 'built-in', cwd, skipped)];
  if (content) folders.push(readFolder(content, 'added', cwd, skipped));
  return {
    files: folders.flatMap(({ files }) => files),
    diagnostics: folders.flatMap(({ diagnostics }) => diagnostics),
  };
}

/** Every system with all its kinds, without checking any entry. One whose declaration has an error is left out. */
export function loadSystems(content?: string, skipped: string[] = []): System[] {
  const coded = codedSystems.filter(({ id }) => !skipped.includes(id));
  return readSystems(readFolders(process.cwd(), content, skipped).files, coded).systems;
}

/** An author who declares a second game would otherwise see it neither checked nor built, and not know why. */
function leftOutNotices({ cwd, content = '', site }: Settings): Diagnostic[] {
  const ids = declaredIn(content).filter((id) => !site.systems.includes(id));
  return ids.map((id) => ({
    ...TOP,
    file: shownPath(join(content, id, 'system.yaml'), cwd),
    severity: 'notice',
    code: 'system-left-out',
    message: `"${id}" is neither checked nor built, since "systems" in the settings leaves it out.`,
    hint: 'To show it, add it there.',
  }));
}

/** The YAML parser reads `process.env` for each token. That is slow, and a plain copy saves a fifth of its time. */
function withPlainEnvironment<T>(work: () => T): T {
  const { env } = process;
  process.env = { ...env };
  try {
    return work();
  } finally {
    process.env = env;
  }
}

/**
 * Reads and checks all the content. Every command and every build goes through here, so none can disagree.
 * The `extra` files are checked as if they lay in the added folder, each in place of any file at its path.
 */
export function loadContent(settings: Settings, extra: ContentFile[] = []): CompiledSite {
  const { cwd, content, site, spellbook, introduction } = settings;
  const skipped = systemIds(content).filter((id) => !site.systems.includes(id));
  const { files, diagnostics: unread } = readFolders(cwd, content, skipped);
  const replaced = new Set(extra.map(({ path }) => path));
  const { diagnostics, ...compiled } = withPlainEnvironment(() =>
    checkContent(
      [...files.filter(({ layer, path }) => layer !== 'added' || !replaced.has(path)), ...extra],
      codedSystems.filter(({ id }) => site.systems.includes(id)),
      { spellbook, introduction, gm: site.gm },
    ),
  );
  return { ...compiled, diagnostics: [...unread, ...leftOutNotices(settings), ...diagnostics].sort(byPlace) };
}

export function reportOn({ diagnostics }: CompiledSite): string {
  return `${asText(diagnostics)}\nThe content has ${tally(diagnostics)}.`.trimStart();
}
