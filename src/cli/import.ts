/** `spellcraft import`: plans what a file would add to a content folder, and then writes that. */
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadContent, systemIds } from '../astro/content/load.ts';
import { decoded, shownPath } from '../astro/content/read-folder.ts';
import type { Settings } from '../astro/settings.ts';
import { compileEntry } from '../compiler/compile-entry.ts';
import type { CompiledSite } from '../compiler/compile-site.ts';
import { LIMITS } from '../compiler/content-file.ts';
import { parsePath } from '../compiler/content-path.ts';
import { isFormatFile } from '../compiler/format-file.ts';
import { importText } from '../compiler/import/importer.ts';
import { findHeader, readRows, type SheetKind, type Header } from '../compiler/import/spreadsheet.ts';
import { PACK_LIMITS } from '../compiler/pack/pack.ts';
import { readPack } from '../compiler/pack/read-pack.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { ReadError, UsageError } from '../model/fields/read-error.ts';
import type { System } from '../model/system.ts';
import { slugify, slugFor, numberer } from '../model/text/fold.ts';
import { counted, withHint } from '../model/text/wording.ts';
import { entryYaml } from '../output/entry-yaml.ts';
import { filesByIdIn, holdsContent, writeNew, settingsForWriting } from './files.ts';
import { kindNamed } from './new/arguments.ts';
import { print, say } from './terminal.ts';

interface Options {
  out: string;
  system?: string;
  kind?: string;
}

const TOO_LARGE = 'The file is larger than the limit of 1 MB, or 5 MB for a pack or a spreadsheet.';

/** No stat block or spreadsheet starts as JSON does, or names the format. */
const PACK = /^\s*\{\s*"|^[^]{0,1000}"spellcraft\/pack"/;

/** A line of a post may start with "Name", but only a header names this many fields. */
const SURE_HEADER = 3;

async function textIn(file: string): Promise<string> {
  const stats = file === '-' ? undefined : statSync(file, { throwIfNoEntry: false });
  if (file !== '-' && !stats?.isFile()) throw new ReadError('There is no such file.');
  if (stats && stats.size > PACK_LIMITS.bytes) throw new ReadError(TOO_LARGE);
  if (/\.(xlsx?|ods|numbers)$/i.test(file))
    throw new ReadError('Save the spreadsheet as CSV, and import that.');
  const bytes = stats ? readFileSync(file) : await buffer(process.stdin);
  const text = bytes.length > PACK_LIMITS.bytes ? { message: TOO_LARGE } : decoded(bytes);
  if (typeof text !== 'string') throw new ReadError(withHint(text));
  return text;
}

/** A file to write, or why a part of the input gives none. `place` names that part, such as "spells.csv row 4". */
type Planned = { place: string } & ({ path: string; text: string; notes: string[] } | { refusal: string });

interface Plan {
  /** What the input is made of: "row". */
  unit: string;
  parts: Planned[];
  /** What to say of the whole. */
  notes: string[];
}

/** Gives each entry a path of its own. Entries with one name are numbered. */
function pathMaker(): (folder: string, name: unknown) => string {
  const numbered = numberer('-');
  return (folder, name) => `${numbered(`${folder}/${slugFor(String(name ?? '')) || 'untitled'}`)}.yaml`;
}

/** A pack's files as they are, but that those of an older format are migrated. Throws `PackError`. */
function planPack(packText: string, site: CompiledSite, isNewFolder: boolean): Plan {
  const { pack, format, refused } = readPack(packText);
  // Another version would say something false of the folder's other files.
  const files = Object.entries(pack.files).filter(([path]) => isNewFolder || !isFormatFile({ path }));
  const parts = files.map(([path, text]): Planned => {
    if (isFormatFile({ path })) return { place: path, path, text, notes: [] };
    const place = parsePath({ file: path, path, layer: 'added' }, site.systems);
    if ('code' in place) return { place: path, refusal: place.message };
    const compiled = place.kind && compileEntry(text, path, { ...site.contextOf(place.system), format });
    const notes =
      compiled?.diagnostics.flatMap(({ code, message }) => (code === 'migrated' ? message : [])) ?? [];
    return { place: path, path, text: compiled?.migratedText ?? text, notes };
  });
  const reasons = new Map(refused.map(({ file, message }) => [file, message]));
  const refusals = [...reasons].map(([place, refusal]) => ({ place, refusal }));
  return { unit: 'file', parts: [...refusals, ...parts], notes: [] };
}

/** Every block is written, since a post cannot be corrected and its file can. */
function planStatBlocks(text: string, file: string, site: CompiledSite, system: System, kind?: string): Plan {
  const { importer, name } = system;
  if (!importer || (kind && !importer.kinds.includes(kind)))
    throw new UsageError(
      `Stat blocks of ${name} ${kind ?? 'entries'} cannot be imported. A spreadsheet (.csv) can.`,
    );
  const context = site.contextOf(system);
  const { entries, foreign, passedOver } = importText(text, importer, context.ruleset, kind);
  const pathOf = pathMaker();
  const blocks = entries.map((entry) => ({
    place: `${file}:${entry.line}`,
    path: pathOf(`${system.id}/${entry.kind}`, entry.fields.name),
    text: entryYaml(entry),
    notes: entry.notes.map(({ line, message }) => `line ${line}: ${message}`),
  }));
  const others = foreign.map(({ line, title, labels }) => ({
    place: `${file}:${line}`,
    refusal: `${title ? `"${title}"` : 'This'} is no ${name} stat block. Its labels are: ${labels.join(', ')}.`,
  }));
  const invalid = blocks.filter(({ text, path }) => hasErrors(compileEntry(text, path, context).diagnostics));
  const lines = passedOver.length > 12 ? `the first at line ${passedOver[0]}` : `at ${passedOver.join(', ')}`;
  const notes = [
    passedOver.length > 0 &&
      `Passed over ${counted(passedOver.length, 'line')} outside any stat block, ${lines}.`,
    invalid.length > 0 &&
      `The check finds errors in ${invalid.length} of the files. Their comments say what to correct.`,
    blocks.length === 0 &&
      `A ${name} stat block is a title, then lines of "Label: value" with the labels of its rulebook.`,
  ];
  return { unit: 'stat block', parts: [...blocks, ...others], notes: notes.filter((note) => note !== false) };
}

/** Only rows that pass the check are written. They are checked together, since they may link to one another. */
function planSpreadsheet(text: string, file: string, header: Header, settings: Settings): Plan {
  const { folder } = header.kind;
  const pathOf = pathMaker();
  const rows = readRows(text, header).map(({ number, fields, slug, error }) => ({
    place: `${file} row ${number}`,
    path: pathOf(folder, slug ?? fields.name),
    text: entryYaml({ fields }),
    errors: error ? [error] : [],
  }));
  const byPlace = new Map(rows.map((row) => [row.place, row]));
  // Leaving a row out can break another that links to it, so the rest are checked again.
  for (let isSettled = false; !isSettled;) {
    const sound = rows.filter(({ errors }) => errors.length === 0);
    const files = sound.map(({ place: file, path, text }) => ({ file, path, text, layer: 'added' as const }));
    const found = loadContent(settings, files).diagnostics.filter(
      ({ severity, code, file }) => severity === 'error' && code !== 'duplicate-id' && byPlace.has(file),
    );
    for (const error of found) byPlace.get(error.file)?.errors.push(withHint(error).replaceAll('\n', ' '));
    isSettled = found.length === 0;
  }
  const parts = rows.map(({ errors, ...row }) =>
    errors.length > 0 ? { place: row.place, refusal: errors.join(' ') } : { ...row, notes: [] },
  );
  const note = `The rows were read as ${folder}. For another kind, add --system and --kind.`;
  return { unit: 'row', parts, notes: [note] };
}

/** The table's own systems come first, and so win where a header fits several kinds. */
function sheetKinds({ systems, contextOf }: CompiledSite, only?: string): SheetKind[] {
  return systems
    .toSorted((one, other) => Number(other.declaration?.isOwn ?? 0) - Number(one.declaration?.isOwn ?? 0))
    .flatMap((system) =>
      system.kinds
        .filter((kind) => !only || kind.id === only)
        .map((kind) => ({
          folder: `${system.id}/${kind.id}`,
          labels: kind.labels,
          schema: kind.schema(contextOf(system).ruleset),
        })),
    );
}

function planOf(text: string, file: string, { out, ...options }: Options): Plan & { site: CompiledSite } {
  const usual = settingsForWriting(out);
  const ids = systemIds(usual.content);
  const named = options.system ?? /^(.*)\//.exec(options.kind ?? '')?.[1];
  if (named && !ids.includes(slugify(named)))
    throw new UsageError(`There is no system "${named}". Choose from: ${ids.join(', ')}.`);
  const settings = { ...usual, site: { ...usual.site, systems: ids } };
  const site = loadContent(settings);
  const systems = site.systems.filter(({ id }) => !named || id === slugify(named));
  // A system whose declaration has errors is not there, and its spreadsheet would be read as another's.
  const needed = named ? [slugify(named)] : usual.site.systems.filter((id) => ids.includes(id));
  const broken = needed.find((id) => !systems.some((system) => system.id === id));
  const [first] = systems;
  if (broken || !first)
    throw new UsageError(`The system "${broken}" has errors. Run: spellcraft check ${out}`);
  if (PACK.test(text)) return { site, ...planPack(text, site, !holdsContent(out)) };

  const kind = options.kind && kindNamed(options.kind, systems).kind.id;
  const header = findHeader(text, sheetKinds({ ...site, systems }, kind));
  const isSheet = /\.[ct]sv$/i.test(file);
  if (header && (isSheet || header.known >= SURE_HEADER))
    return { site, ...planSpreadsheet(text, file, header, settings) };
  const hint = 'Put the fields’ names above the entries.';
  if (isSheet) throw new ReadError('No row has a cell "Name", so there is no header.', hint);
  if (text.length > LIMITS.fileBytes) throw new ReadError(TOO_LARGE);
  const system = systems.find(({ importer }) => importer) ?? first;
  return { site, ...planStatBlocks(text, file, site, system, kind) };
}

/** Writes what is planned, and never over another file. */
function write({ unit, parts, notes, site }: ReturnType<typeof planOf>, out: string): void {
  const fileWithId = filesByIdIn(resolve(out));
  const builtIn = new Set(site.files.flatMap(({ layer, path }) => (layer === 'built-in' ? path : [])));
  const outcomes = parts.map((part) => {
    if ('refusal' in part) return part;
    const typed = part.path.replace(/\.\w+$/, '').split('/');
    const id = typed.map(slugify).join('/');
    const rival =
      fileWithId(id) ?? fileWithId([...typed.slice(0, -1), slugify(typed.at(-1) ?? '')].join('/'));
    const path = rival ?? join(resolve(out), part.path);
    const shown = shownPath(path, process.cwd());
    if (rival ? readFileSync(rival, 'utf8') !== part.text : !writeNew(path, part.text))
      return { place: part.place, refusal: `${shown} is already there, and is never overwritten.` };
    print(`${part.place}  ${rival ? 'unchanged' : 'wrote'} ${shown}`);
    if (typed.length > 2 && builtIn.has(`${id}.yaml`))
      print('  It replaces the built-in entry of that name.');
    for (const note of part.notes) print(`  ${note}`);
    return part;
  });
  // Last, so that they do not scroll away behind thousands of files.
  const refused = outcomes.filter((part) => 'refusal' in part);
  for (const { place, refusal } of refused) print(`${place}  not imported: ${refusal}`);

  const written = parts.length - refused.length;
  say(`Imported ${counted(written, unit)}${refused.length > 0 ? `, and left ${refused.length} out` : ''}.`);
  notes.forEach((note) => say(note));
  if (written > 0) say(`Next, run: spellcraft check ${out}`);
  if (refused.length > 0 || written === 0) process.exitCode = 1;
}

export async function importFile(file: string, options: Options): Promise<void> {
  try {
    write(planOf(await textIn(file), file, options), options.out);
  } catch (error) {
    throw error instanceof ReadError ? new UsageError(`${file}: ${withHint(error)}`) : error;
  }
}
