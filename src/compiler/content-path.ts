import type { Page } from '../model/compendium.ts';
import type { Kind, System } from '../model/system.ts';
import { slugify } from '../model/text/fold.ts';
import { didYouMean } from '../model/text/near-miss.ts';
import { bareError, LIMITS, bytesIn, type BareDiagnostic, type ContentFile } from './content-file.ts';
import type { Input } from './input.ts';

type SystemFolder = Pick<System, 'id' | 'name' | 'kinds'>;

/** What a file's place in the content folder makes it. */
export interface ContentPath<Of extends SystemFolder = SystemFolder> {
  system: Of;
  /** Set for an entry. */
  kind?: Kind;
  /** A kind's id, one of `BOOK_FOLDERS`, or empty for a file at the top of the system's folder. */
  folder: string;
  slug: string;
  id: string;
  isMdx: boolean;
}

export interface SourceFile<Of extends SystemFolder = SystemFolder> extends ContentPath<Of> {
  input: Input;
}

export function pageOf(
  { id, system, slug, input }: SourceFile,
  source: string,
  aliases: string[] = [],
): Page {
  const { file, path, layer } = input.file;
  const origin = { file, path, layer };
  return { id, system: system.id, slug, aliases, source, origin, backlinks: { first: [], count: 0 } };
}

export const BOOK_FOLDERS = ['rules', 'glossary', 'tables', 'rulings', 'search', 'kinds'];
const BOOK_FILES = ['system', 'sources', 'comparison'];

export const CONTENT_NAME = /^(.*)\.(ya?ml|mdx)$/is;
export const PICTURE_NAME = /\.(png|jpe?g|webp)$/i;

function folderError({ system, folder, slug }: ContentPath, depth: number): BareDiagnostic | undefined {
  const known = [...system.kinds.map(({ id }) => id), ...BOOK_FOLDERS];
  const wrong = (message: string, hint?: string): BareDiagnostic => bareError('wrong-folder', message, hint);
  if (depth === 0 && !BOOK_FILES.includes(slug))
    return wrong(
      'The file is in no folder for a kind of entry.',
      `Move it into one, such as ${system.id}/${known[0]}/.`,
    );
  if (depth > 0 && !known.includes(folder))
    return wrong(`${system.name} has no folder "${folder}".`, didYouMean(folder, known));
  if (depth > 1) return wrong('The file lies a folder too deep.', `Move it up into ${system.id}/${folder}/.`);
  return undefined;
}

/** Why a page in this folder cannot have the slug. */
export function slugError(slug: string, { kind }: ContentPath): BareDiagnostic | undefined {
  const bad = (message: string, hint: string): BareDiagnostic => bareError('bad-file-name', message, hint);
  if (!slug || slug.length > LIMITS.slugLength) {
    const message = `A file's name needs 1 to ${LIMITS.slugLength} letters or digits.`;
    return bad(message, 'Name it after the entry, as in ember-lash.yaml.');
  }
  if (bytesIn(slug) > LIMITS.slugBytes)
    return bad(`A file's name may take at most ${LIMITS.slugBytes} bytes.`, 'Shorten it.');
  const isTaken = kind?.facets.some(({ id }) => slug === `by-${id}`);
  return isTaken ? bad(`The name "${slug}" is taken by a page of the list.`, 'Rename the file.') : undefined;
}

function typeError({ kind, folder, isMdx }: ContentPath): BareDiagnostic | undefined {
  if (kind || isMdx === (folder === 'rules')) return undefined;
  const message = `A file here must end in ${isMdx ? '.yaml' : '.mdx'}.`;
  return bareError('wrong-file-type', message, 'Rename it, or move it.');
}

/** What a file is, or why it does not belong where it lies. Letter case and spaces in names do not matter. */
export function parsePath<Of extends SystemFolder>(
  file: ContentFile,
  systems: readonly Of[],
): ContentPath<Of> | BareDiagnostic {
  const parts = file.path.split('/');
  const [, name, extension] = CONTENT_NAME.exec(parts.pop() ?? '') ?? [];
  if (name === undefined) {
    const hint =
      'Rename it, or move it out of the content folder. A picture must be a PNG, JPEG or WebP file.';
    return bareError('wrong-file-type', 'Only .yaml, .yml and .mdx files are read.', hint);
  }
  const [top, ...folders] = parts.map(slugify);
  const system = systems.find(({ id }) => id === top);
  if (!system) {
    const ids = systems.map(({ id }) => id);
    const message = top ? `"${top}" is not the folder of a system.` : "The file is in no system's folder.";
    const example = `${ids[0]}/${systems[0]?.kinds[0]?.id}/${name}.${extension}`;
    const hint = `A file lies at <system>/<kind>/, as in ${example}. ${didYouMean(top ?? '', ids) ?? ''} A new system needs a system.yaml in its folder.`;
    return bareError('wrong-folder', message, hint);
  }
  const slug = slugify(name);
  const folder = folders[0] ?? '';
  const isMdx = extension?.toLowerCase() === 'mdx';
  const kind = system.kinds.find(({ id }) => id === folder);
  const path = { system, kind, folder, slug, id: `${system.id}/${folder}/${slug}`, isMdx };
  if (file.layer === 'added' && !file.declares && !folder && slug === 'comparison') {
    const message = 'A content folder cannot add to or change "comparison".';
    return bareError('built-in-only', message, 'Write it as a chapter in rules/.');
  }
  return folderError(path, folders.length) ?? slugError(slug, path) ?? typeError(path) ?? path;
}
