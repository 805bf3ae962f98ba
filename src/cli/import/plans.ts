/** What each sort of file would add to a content folder. Nothing here writes. */
import { loadContent } from '../../astro/content/load.ts';
import type { Settings } from '../../astro/settings.ts';
import { compileEntry } from '../../compiler/compile-entry.ts';
import type { CompiledSite } from '../../compiler/compile-site.ts';
import { parsePath } from '../../compiler/content-path.ts';
import { isFormatFile } from '../../compiler/format-file.ts';
import { importText } from '../../compiler/import/importer.ts';
import { readRows, type Header } from '../../compiler/import/spreadsheet.ts';
import { readPack } from '../../compiler/pack/read-pack.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import { UsageError } from '../../model/fields/read-error.ts';
import type { System } from '../../model/system.ts';
import { slugFor, numberer } from '../../model/text/fold.ts';
import { counted, withHint } from '../../model/text/wording.ts';
import { entryYaml } from '../../output/entry-yaml.ts';

/** A file to write, or why a part of the input gives none. `place` names that part, such as "spells.csv row 4". */
type Planned = { place: string } & ({ path: string; text: string; notes: string[] } | { refusal: string });

export interface Plan {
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
export function planPack(packText: string, site: CompiledSite, isNewFolder: boolean): Plan {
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
export function planStatBlocks(
  text: string,
  file: string,
  site: CompiledSite,
  system: System,
  kind?: string,
): Plan {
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
export function planSpreadsheet(text: string, file: string, header: Header, settings: Settings): Plan {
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
