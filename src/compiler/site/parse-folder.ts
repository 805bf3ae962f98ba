import type { Picture } from '../../model/compendium.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { decoded } from '../../model/links.ts';
import type { System } from '../../model/system.ts';
import { nearest } from '../../model/text/near-miss.ts';
import { TOP, bareError, diagnosticAt, type BareDiagnostic, type ContentFile } from '../content-file.ts';
import { PICTURE_NAME, parsePath, type SourceFile } from '../content-path.ts';
import { isFormatFile, readFormat } from '../format-file.ts';
import { scanBody, type Scan } from '../mdx/scan.ts';
import { ParsedFile } from '../parsed-file.ts';
import { remembered } from '../remembered.ts';

export interface FolderFile extends SourceFile<System> {
  scan?: Scan;
  pictures?: Picture[];
}

/** A scan reports what it finds, so only that of a sound file can be used again. */
function scanOf(input: ParsedFile): Scan | undefined {
  const { layer, path, text } = input.file;
  return remembered(
    `body ${layer} ${path}`,
    [text],
    () => ({ scan: input.guard(() => scanBody(input)), isSound: input.diagnostics.length === 0 }),
    ({ isSound }) => isSound,
  ).scan;
}

/** Parses the files of one content folder. `diagnostics` holds the diagnostics on those that have no place in it. */
export function parseFolder(
  files: readonly ContentFile[],
  systems: readonly System[],
): { files: FolderFile[]; diagnostics: Diagnostic[] } {
  const byId = new Map<string, FolderFile>();
  const diagnostics = files.filter(isFormatFile).flatMap((file) => readFormat(file).diagnostics);
  const pictures = files.filter(({ path }) => PICTURE_NAME.test(path));
  for (const file of files) {
    if (isFormatFile(file) || PICTURE_NAME.test(file.path)) continue;
    const path = parsePath(file, systems);
    if ('code' in path) {
      diagnostics.push(diagnosticAt(file, TOP, path));
      continue;
    }
    const { id, kind, folder, isMdx } = path;
    const mayBeEmpty =
      file.layer === 'added' && ((folder === 'tables' && !file.declares) || folder === 'rulings');
    const dialect = { labels: kind?.labels, freeKeys: folder === 'search', mayBeEmpty };
    const input = new ParsedFile(file, dialect, isMdx);
    const scan = isMdx ? scanOf(input) : undefined;
    const twin = byId.get(id);
    if (twin) {
      const message = `This file and ${twin.input.file.file} both have the id "${id}".`;
      input.reportAt(TOP, bareError('duplicate-id', message, 'Rename or delete one of them.'));
      diagnostics.push(...input.diagnostics);
    } else byId.set(id, { ...path, input, scan, pictures: picturesOf(input, scan, pictures) });
  }
  return { files: [...byId.values()], diagnostics };
}

const AS_TEXT: BareDiagnostic = {
  severity: 'warning',
  code: 'picture-as-text',
  message: 'Within a field, this shows no picture.',
  hint: 'Give an entry the field "picture", with "file" and "alt", or put it in the text of an .mdx file.',
};

/** From the top of the content folder. Undefined where the way leaves it. */
function pathOf(typed: string, from: string): string | undefined {
  if (/^[/\\]|:/.test(typed)) return undefined;
  const parts = from.split('/').slice(0, -1);
  for (const part of typed.split(/[/\\]+/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function fileAt(typed: string, from: string, pictures: readonly ContentFile[]): ContentFile | BareDiagnostic {
  const path = pathOf(typed, from);
  if (path === undefined) {
    const hint = 'Put a copy beside this file, and name it alone, as in map.png.';
    return bareError('unsafe-picture', `The picture "${typed}" lies outside the content folder.`, hint);
  }
  if (!PICTURE_NAME.test(path))
    return bareError('wrong-file-type', `"${typed}" is not a PNG, JPEG or WebP file.`);
  const folded = (name: string): string => name.normalize().toLowerCase();
  const found =
    pictures.find((each) => each.path === path) ??
    pictures.find((each) => folded(each.path) === folded(path));
  if (found) return found;
  const up = '../'.repeat(from.split('/').length - 1);
  const folder = from.slice(0, from.lastIndexOf('/') + 1);
  const known = pictures.map(({ path }) => (path.startsWith(folder) ? path.slice(folder.length) : up + path));
  const guess = nearest(typed, known);
  const hint = guess ? `Did you mean "${guess}"?` : "The path starts at this file's folder.";
  return bareError('missing-picture', `There is no picture "${typed}".`, hint);
}

/** The pictures that a page shows, with any errors in naming them reported. */
function picturesOf(input: ParsedFile, scan: Scan | undefined, pictures: readonly ContentFile[]): Picture[] {
  const from = input.file.path;
  const shown: Picture[] = [];
  const own = (input.data as { picture?: { file?: unknown; alt?: unknown } } | undefined)?.picture;
  if (typeof own?.file === 'string') {
    const found = fileAt(own.file, from, pictures);
    if ('code' in found) input.report({ ...found, path: ['picture', 'file'] });
    else shown.push({ file: found.file, path: found.path, alt: String(own.alt) });
  }
  for (const [field, value] of Object.entries(input.data ?? {})) {
    if (typeof value === 'string' && /!\[[^\]\n]{0,200}\]\([^)\n]{1,200}\.(png|jpe?g|webp)\)/i.test(value))
      input.report({ ...AS_TEXT, path: [field] });
  }
  for (const { node, place } of scan?.pictures ?? []) {
    const { url, title, position } = node;
    // Obsidian puts a width after the text: ![A map|200](map.png).
    const alt = node.alt?.replace(/\|\d+(x\d+)?$/, '').trim() ?? '';
    const found = fileAt(decoded(url), from, pictures);
    const at: Picture['at'] = [position?.start.offset ?? 0, position?.end.offset ?? 0];
    if ('code' in found) input.reportAt(place, found);
    else shown.push({ file: found.file, path: found.path, alt, title: title ?? undefined, at });
    if (alt) continue;
    const hint = `Say in the brackets what it shows: ![A map of the docks](${url}).`;
    const message = 'The picture has no text for those who cannot see it.';
    input.reportAt(place, bareError('missing-alt', message, hint));
  }
  return shown;
}
