import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadContent, systemIds } from '../astro/content/load.ts';
import { decoded, shownPath } from '../astro/content/read-folder.ts';
import { settingsFor } from '../astro/settings.ts';
import type { CompiledSite } from '../compiler/compile-site.ts';
import { LIMITS } from '../compiler/content-file.ts';
import { findHeader, type SheetKind } from '../compiler/import/spreadsheet.ts';
import { PACK_LIMITS, PackError } from '../compiler/pack/pack.ts';
import { ReadError, UsageError } from '../model/fields/read-error.ts';
import { slugify } from '../model/text/fold.ts';
import { counted, withHint } from '../model/text/wording.ts';
import { filesByIdIn, holdsContent, writeNew } from './files.ts';
import { planPack, planSpreadsheet, planStatBlocks, type Plan } from './import/plans.ts';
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
  const usual = settingsFor({ content: existsSync(out) ? out : undefined, gm: true });
  const content = existsSync(out) ? usual.content : undefined;
  const ids = systemIds(content);
  const named = options.system ?? /^(.*)\//.exec(options.kind ?? '')?.[1];
  if (named && !ids.includes(slugify(named)))
    throw new UsageError(`There is no system "${named}". Choose from: ${ids.join(', ')}.`);
  const settings = { ...usual, content, site: { ...usual.site, systems: ids } };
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
  if (isSheet)
    throw new ReadError(
      'No row has a cell "Name", so there is no header.',
      'Put the fields’ names above the entries.',
    );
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
    throw error instanceof ReadError || error instanceof PackError
      ? new UsageError(`${file}: ${withHint(error)}`)
      : error;
  }
}
