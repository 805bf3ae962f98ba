import { readFolder } from '../../src/astro/content/read-folder.ts';
import { BUILT_IN_CONTENT, INSTALLATION } from '../../src/astro/installation.ts';
import { checkContent, type Checked } from '../../src/compiler/compile-site.ts';
import { readSystems } from '../../src/compiler/declarations/read-systems.ts';
import { rememberReadings } from '../../src/compiler/remembered.ts';
import { rulesetFrom } from '../../src/rules/ruleset.ts';
import { codedSystems } from '../../src/systems/index.ts';
import { ADDED_ENTRIES } from './added-entries.ts';

// The built-in files are checked many times over, and need be parsed only once.
rememberReadings();

const builtInFiles = [
  ...readFolder(BUILT_IN_CONTENT, 'built-in', INSTALLATION).files,
  ...Object.entries(ADDED_ENTRIES).map(([path, text]) => ({
    file: `content/${path}`,
    path,
    text,
    layer: 'built-in' as const,
  })),
];

/** The built-in systems, each with its declared kinds. */
export const { systems } = readSystems(builtInFiles, codedSystems);

let builtIn: Checked | undefined;

/** The built-in content, checked. It holds `ADDED_ENTRIES` too, as if they had been contributed. */
export function builtInCompendium() {
  builtIn ??= checkContent(builtInFiles, codedSystems);
  return builtIn.compendium;
}

/** The rulebook's own entries in a folder, such as `dresden-d6/spells`. No contribution changes them. */
export function bookEntries(folder: string) {
  return builtInCompendium().entries.filter(
    ({ id, source }) => id.startsWith(`${folder}/`) && source === 'rulebook',
  );
}

export function tablesOf(system: string) {
  return builtInCompendium().books.find((book) => book.system === system)!.tables;
}

export function rulesetOf(system: string) {
  return rulesetFrom({ tables: tablesOf(system) });
}

export function entryOf(id: string, compendium = builtInCompendium()) {
  const entry = compendium.entries.find((each) => each.id === id);
  if (!entry) throw new Error(`There is no entry ${id}.`);
  return entry;
}

/**
 * Checks files, given by their paths in a content folder, on top of the built-in content of their codedSystems.
 * Each call checks that content again: give a property test's files in one call.
 */
export function checkFiles(files: Record<string, string>) {
  const paths = Object.keys(files);
  const named = codedSystems.filter(({ id }) => paths.some((path) => path.startsWith(`${id}/`)));
  const chosen = named.length > 0 ? named : codedSystems;
  const below = builtInFiles.filter(({ path }) => chosen.some(({ id }) => path.startsWith(`${id}/`)));
  const added = Object.entries(files).map(([path, text]) => ({
    file: path,
    path,
    text,
    layer: 'added' as const,
  }));
  const { compendium, diagnostics } = checkContent([...below, ...added], chosen);
  return { compendium, diagnostics: diagnostics.filter(({ file }) => file in files) };
}
