import type { Backlinks, Compendium, Entry } from '../model/compendium.ts';
import { hasErrors, type Diagnostic, type Place } from '../model/diagnostic.ts';
import { groupBy } from '../model/group-by.ts';
import type { System } from '../model/system.ts';
import { compareNames } from '../model/text/fold.ts';
import { linksIn } from '../model/text/prose.ts';
import type { EntryContext } from './compile-fields.ts';
import { diagnosticAt, type ContentFile } from './content-file.ts';
import { readSystems } from './declarations/read-systems.ts';
import { reportHouseEffects } from './house-rules/house-effects.ts';
import { playersFiles } from './secrets/players-files.ts';
import { compileFolder } from './site/compile-folder.ts';
import { parseFolder, type FolderFile } from './site/parse-folder.ts';
import { SiteIndex } from './site/site-index.ts';

export interface Checked {
  /** All that could be read. With errors among the diagnostics it is not fit to publish. */
  compendium: Compendium;
  diagnostics: Diagnostic[];
}

export interface CompiledSite extends Checked {
  /** Those in code and those that the content declares, in the site's order. */
  systems: System[];
  /** For `compileEntry`: checks one more entry against the site's rules, sources, entries and pages. */
  contextOf: (system: System) => EntryContext;
  /** All that was read, secrets included. */
  files: readonly ContentFile[];
}

export interface CheckOptions {
  spellbook?: boolean;
  gm?: boolean;
  /** The home page's text, whose links are checked with the content's. */
  introduction?: { text: string; file: string; place: Place };
}

export function byPlace(one: Diagnostic, other: Diagnostic): number {
  return compareNames(one.file, other.file) || one.line - other.line || one.column - other.column;
}

const MOST_BACKLINKS = 24;

/** For each id, what links to it, in the order of the linkers. */
function backlinksOf(
  linkers: Backlinks['first'],
  linksFrom: ReadonlyMap<string, Iterable<string>>,
): Map<string, Backlinks> {
  const backlinks = new Map<string, Backlinks>();
  for (const linker of linkers) {
    for (const target of linksFrom.get(linker.id) ?? []) {
      if (target === linker.id) continue;
      const found = backlinks.get(target) ?? { first: [], count: 0 };
      backlinks.set(target, found);
      if (found.count++ < MOST_BACKLINKS) found.first.push(linker);
    }
  }
  return backlinks;
}

/** Removes the built-in entries of a source marked `spellbook`, but for those that anything left links to. */
function leaveOutSpellbook(site: SiteIndex): void {
  const isOurs = ({ system, source, origin }: Entry): boolean | undefined =>
    origin.layer === 'built-in' && site.bookOf({ id: system }).sources[source]?.spellbook;
  const unwanted = new Set([...site.entries.values()].filter(isOurs).map(({ id }) => id));
  const kept = [...site.linksFrom.keys()].filter((id) => !unwanted.has(id));
  for (const id of kept) {
    for (const target of site.linksFrom.get(id) ?? []) if (unwanted.delete(target)) kept.push(target);
  }
  for (const id of unwanted) site.entries.delete(id);
}

function compendiumOf(site: SiteIndex): Compendium {
  const { systems } = site;
  const chapters = systems.flatMap(({ id }) =>
    [...site.chapters.values()]
      .filter(({ system }) => system === id)
      .sort((one, other) => one.order - other.order || compareNames(one.title, other.title)),
  );
  const byKind = groupBy(site.entries.values(), ({ system, kind }) => `${system}/${kind}`);
  const lists = systems.flatMap(({ id, kinds }) =>
    kinds.map((kind) => ({ label: kind.name, entries: byKind.get(`${id}/${kind.id}`) ?? [] })),
  );
  const entries = lists.flatMap((list) =>
    list.entries.sort((one, other) => compareNames(one.name, other.name)),
  );
  const linkers = [
    ...chapters.map(({ id, title, hidden }) => ({ id, name: title, label: hidden ? 'Hidden' : 'Rules' })),
    ...lists.flatMap(({ label, entries }) =>
      entries.map(({ id, name, data }) => ({ id, name, label: data.hidden ? 'Hidden' : label })),
    ),
  ];
  const backlinks = backlinksOf(linkers, site.linksFrom);
  const { moved } = site.links;
  const formerIds = groupBy(moved.keys(), (former) => moved.get(former) ?? former);
  for (const page of [...chapters, ...entries]) {
    page.backlinks = backlinks.get(page.id) ?? page.backlinks;
    page.formerIds = formerIds.get(page.id);
  }

  const books = systems.map((system) => site.bookOf(system));
  for (const book of books) {
    book.rulings.sort((one, other) => compareNames(one.id, other.id));
    for (const term of book.terms) term.formerIds = formerIds.get(`${book.system}/glossary/${term.slug}`);
    book.terms.sort((one, other) => compareNames(one.name, other.name));
    const cited = [...backlinks].filter(
      ([id]) => id.startsWith(`${book.system}/rulings/`) || id.startsWith(`${book.system}/tables/`),
    );
    book.backlinks = Object.fromEntries(cited);
  }
  return { books, entries, chapters };
}

function checkIntroduction(
  { text, file, place }: NonNullable<CheckOptions['introduction']>,
  site: SiteIndex,
): Diagnostic[] {
  const home = `${site.systems[0]?.id}/`;
  const outcomes = linksIn(text).map((link) => site.links.follow(link, home));
  site.linksFrom.set(home, new Set(outcomes.filter((each) => typeof each === 'string')));
  return outcomes.flatMap((each) => (typeof each === 'string' ? [] : diagnosticAt({ file }, place, each)));
}

/** The codes of a chart, ruling or list of sources that could not be taken in. */
const UNREAD = /^(broken-yaml|repeated-key|invalid-file|missing-field|unknown-value|bad-cell)$/;
/** The codes that a page can owe to no other file. */
const OWN_SLIP = /^(broken-|mdx-|misplaced-|unknown-field|repeated-key|no-front-matter|wiki-link)/;
/** All that a table's house rule or list of sources can cause in a page: what it would have added is missing. */
const MISSES_NAME = /^(unknown-source|unknown-value|dangling-link)$/;

/** One slip is one diagnostic. Every page depends on its system's charts, rulings and sources, and would echo theirs. */
function withoutEchoes(files: readonly FolderFile[]): Diagnostic[] {
  const isShared = ({ folder }: FolderFile): boolean => ['', 'tables', 'rulings'].includes(folder);
  const causes = files.filter(
    (file) => isShared(file) && hasErrors(file.input.diagnostics.filter(({ code }) => UNREAD.test(code))),
  );
  const isEcho = (file: FolderFile, code: string): boolean =>
    causes.some(({ system, input: { file: cause } }) => {
      if (system !== file.system || isShared(file)) return false;
      return cause.layer === 'built-in' || cause.declares ? !OWN_SLIP.test(code) : MISSES_NAME.test(code);
    });
  return files.flatMap((file) => file.input.diagnostics.filter(({ code }) => !isEcho(file, code)));
}

/** A misnamed folder is reported once, on its first file. */
function oncePerFolder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = (each: Diagnostic): string | Diagnostic =>
    each.code === 'wrong-folder' && each.message.includes('"')
      ? each.file.replace(/[^/]*$/, '') + each.message
      : each;
  return [...groupBy(diagnostics, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

/**
 * Parses, links and checks content. The built-in files are checked among themselves, before the added ones,
 * so that a table which replaces an entry never gets a diagnostic on a file that it cannot edit.
 */
function compile(
  files: readonly ContentFile[],
  coded: readonly System[],
  { spellbook = true, introduction }: CheckOptions,
): [CompiledSite, FolderFile[]] {
  const declared = readSystems(files, coded);
  const { systems } = declared;
  const site = new SiteIndex(systems);
  const folders = (['built-in', 'added'] as const).map((name) => {
    const own = declared.files.filter(({ layer }) => layer === name);
    const folder = parseFolder(own, systems);
    compileFolder(folder.files, site);
    return folder;
  });
  const onHomePage =
    introduction && declared.diagnostics.length === 0 ? checkIntroduction(introduction, site) : [];
  if (!spellbook) leaveOutSpellbook(site);
  const parsed = folders.flatMap((folder) => folder.files);
  reportHouseEffects(parsed, site);
  const misplaced = oncePerFolder(folders.flatMap((folder) => folder.diagnostics));
  const diagnostics = [...misplaced, ...withoutEchoes(parsed), ...declared.diagnostics, ...onHomePage];
  diagnostics.sort(byPlace);
  const contextOf = (system: System): EntryContext => ({ system, ...site.rulesFor(`${system.id}/`) });
  return [{ compendium: compendiumOf(site), diagnostics, systems, contextOf, files }, parsed];
}

/** The players' site, or with `gm` the whole. The diagnostics are the same for both. `systems` are those in code. */
export function checkContent(
  files: readonly ContentFile[],
  systems: readonly System[],
  options: CheckOptions = {},
): CompiledSite {
  const [whole, parsed] = compile(files, systems, options);
  const forPlayers = playersFiles(files, parsed, whole.diagnostics);
  if (!forPlayers) return whole;
  const [players] = compile(forPlayers.files, systems, options);
  const diagnostics = [...whole.diagnostics, ...forPlayers.exposed(players.diagnostics)].sort(byPlace);
  return { ...(options.gm ? whole : players), diagnostics, files };
}
