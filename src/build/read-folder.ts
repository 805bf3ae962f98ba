import { readFileSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { TOP, diagnosticAt, fault, type ContentFile, type Finding } from '../compendium/content-file.ts';
import { LIMITS } from '../compendium/limits.ts';
import { CONTENT_NAME } from '../compendium/shelving.ts';
import type { Origin } from '../core/compendium.ts';
import type { Diagnostic } from '../core/diagnostic.ts';
import { slugify } from '../core/fold.ts';

export interface Folder {
  files: ContentFile[];
  diagnostics: Diagnostic[];
}

/** What editors, file managers and this program leave beside the content. */
const PASSED_OVER =
  /^(\..*|.*~|node_modules|readme(\..*)?|thumbs\.db|desktop\.ini|spellcraft\.config\.ya?ml)$/i;

/** Written into each site that we build. */
export const BUILD_MARK = '.spellcraft-build';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function textOf(path: string): string | Finding {
  const stats = statSync(path);
  if (!stats.isFile()) return fault('unreadable', 'This is not an ordinary file.');
  if (stats.size > LIMITS.fileBytes) return fault('too-large', 'The file is larger than the limit of 1 MB.');
  const bytes = readFileSync(path);
  try {
    return utf8.decode(bytes);
  } catch {
    return fault('not-utf-8', 'The file is not UTF-8 text.', 'Save it again, and choose the encoding UTF-8.');
  }
}

/** A path as findings name it: from the working folder where it lies within that. */
export function shownPath(path: string, cwd: string): string {
  const short = relative(cwd, path);
  return (short.startsWith('..') ? path : short).split(sep).join('/');
}

/** Reads a content folder, but for the folders of the systems in `skipped`. */
export function readFolder(
  folder: string,
  layer: Origin['layer'],
  cwd: string,
  skipped: readonly string[] = [],
): Folder {
  const root = realpathSync(folder);
  const shownRoot = shownPath(folder, cwd);
  const found: Folder = { files: [], diagnostics: [] };

  function read(item: Dirent, parents: string[], above: string[]): void {
    const path = [...parents, item.name].join('/');
    const file: ContentFile = { file: shownRoot ? `${shownRoot}/${path}` : path, path, layer };
    const refuse = (finding: Finding): void => void found.diagnostics.push(diagnosticAt(file, TOP, finding));
    try {
      const place = join(item.parentPath, item.name);
      const real = item.isSymbolicLink() ? realpathSync(place) : place;
      if (!real.startsWith(root + sep) || above.includes(real)) {
        const message = 'This symbolic link leaves the content folder, or leads back into itself.';
        return refuse(fault('unsafe-link', message, 'Put a copy of the file in its place.'));
      }
      if (item.isSymbolicLink() ? statSync(real).isDirectory() : item.isDirectory()) {
        return walk(real, [...parents, item.name], [...above, real]);
      }
      const isContent = CONTENT_NAME.test(item.name);
      if (!isContent && parents.length === 0) return;
      found.files.push(file);
      const text = isContent ? textOf(real) : '';
      if (typeof text === 'string') file.text = text;
      else refuse(text);
    } catch (error) {
      refuse(fault('unreadable', `This cannot be read (${(error as NodeJS.ErrnoException).code}).`));
    }
  }

  function walk(directory: string, parents: string[], above: string[]): void {
    const items = readdirSync(directory, { withFileTypes: true }).sort((one, other) =>
      one.name < other.name ? -1 : 1,
    );
    if (items.some(({ name }) => name === BUILD_MARK)) return;
    for (const item of items) {
      if (PASSED_OVER.test(item.name) || (parents.length === 0 && skipped.includes(slugify(item.name))))
        continue;
      read(item, parents, above);
    }
  }

  walk(root, [], [root]);
  return found;
}
