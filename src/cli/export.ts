import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { loadContent, systemIds } from '../astro/content/load.ts';
import { checkPictures, encodePicture } from '../astro/content/picture-files.ts';
import { DEFAULT_TITLE, settingsFor, type Settings } from '../astro/settings.ts';
import type { CompiledSite } from '../compiler/compile-site.ts';
import { CONTENT_NAME, PICTURE_NAME } from '../compiler/content-path.ts';
import { PackError, countEntries, packPlace, writePack, type Pack } from '../compiler/pack/pack.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { counted } from '../model/text/wording.ts';
import { playersPack, withoutPicture } from '../output/players-pack.ts';
import { vaultOf } from '../output/vault.ts';
import { isOurZip, writeFile, zipOf } from './files.ts';
import { print, say, showDiagnostics, fail } from './terminal.ts';

interface Options {
  out: string;
  format: 'pack' | 'obsidian';
  title?: string;
  gm?: boolean;
}

type Written = [contents: string | Uint8Array, holds: string];

const EXPORT_ID = 'export-';

/** Only its address tells a table from another with the same title, so one that has given none gets no id. */
function identityOf(
  { repository, origin, base, tableFolder, gm }: Settings['site'],
  title: string,
): Pick<Pack, 'id' | 'revised'> {
  const address = repository ?? (origin && origin + base);
  if (!address || !tableFolder) return {};
  const id = hash('sha256', JSON.stringify([address, tableFolder, title, gm])).slice(0, 20);
  return { id: EXPORT_ID + id, revised: new Date().toISOString() };
}

function packOf({ files, diagnostics }: CompiledSite, { content, site }: Settings, title: string): Written {
  const own = files.filter(({ layer }) => layer === (content ? 'added' : 'built-in'));
  const typed: Record<string, string> = {};
  for (const { file, path, text = '' } of own) {
    const place = packPlace(path);
    if ('code' in place) print(`${file}  left out: ${place.message}`);
    else typed[path] = site.gm && place.type === 'entry' ? withoutPicture(path, text) : text;
  }
  const { files: packed, withheld } = site.gm
    ? { files: typed, withheld: [] as string[] }
    : playersPack(typed);
  for (const { file, path } of own) {
    if (withheld.includes(path)) print(`${file}  left out: It is hidden from players.`);
    else if (
      packed[path] &&
      diagnostics.some((each) => each.file === file && each.code === 'replaces-built-in')
    )
      print(`${file}  replaces a built-in entry, which a pack cannot do in a browser.`);
  }
  return [
    writePack(title, packed, identityOf(site, title)),
    counted(countEntries(Object.keys(packed)), 'entry', 'entries'),
  ];
}

/** A map may be zoomed in Obsidian, so a vault's pictures are as large as WebP allows. */
const LONGEST_SIDE = 16_383;

async function zippedVault({ compendium, systems }: CompiledSite, { cwd, site }: Settings): Promise<Written> {
  const { notes, pictures } = vaultOf(compendium, systems, site);
  const files = new Map<string, Uint8Array>([...notes].map(([path, text]) => [path, Buffer.from(text)]));
  for (const [path, file] of pictures) files.set(path, await encodePicture(resolve(cwd, file), LONGEST_SIDE));
  return [zipOf(files), `${counted(notes.size, 'note')} and ${counted(pictures.size, 'picture')}`];
}

/** Whether a file is what an earlier run of this export wrote. A pack that a browser made has another sort of id. */
function isEarlierExport(bytes: Buffer, format: Options['format'], title: string): boolean {
  if (format === 'obsidian') return isOurZip(bytes);
  const start = writePack(title, {}).split('"files"')[0] ?? '';
  return [`${start}"files"`, `${start}"id": "${EXPORT_ID}`].some((each) => bytes.toString().startsWith(each));
}

export async function exportFolder(dir: string, { out, format, title, gm }: Options): Promise<void> {
  const ending = format === 'pack' ? '.json' : '.zip';
  if (CONTENT_NAME.test(out) || PICTURE_NAME.test(out))
    throw new UsageError(`--out: "${out}" is named like content. End it in ${ending}.`);
  const settings = settingsFor({ content: dir, gm });
  // A pack is the whole folder, whichever systems its site shows.
  if (format === 'pack') settings.site.systems = systemIds(settings.content);
  const checked = loadContent(settings);
  await checkPictures(checked, settings.cwd);
  showDiagnostics(checked.diagnostics.filter(({ severity }) => severity !== 'notice'));
  if (hasErrors(checked.diagnostics)) return fail('Fix the errors first. Nothing was written.');
  const name =
    title ?? (settings.site.title === DEFAULT_TITLE ? basename(resolve(dir)) : settings.site.title);
  if (existsSync(out) && !(statSync(out).isFile() && isEarlierExport(readFileSync(out), format, name)))
    throw new UsageError(`"${out}" is already there, and is no earlier export of this. Name another file.`);
  try {
    const [contents, holds] =
      format === 'pack' ? packOf(checked, settings, name) : await zippedVault(checked, settings);
    writeFile(out, contents);
    say(`Wrote ${out}, with ${holds}${gm ? ', secrets included' : ''}.`);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    fail(`${error.message} Nothing was written.`);
  }
}
