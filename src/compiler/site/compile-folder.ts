import { chapterSchema } from '../../model/book-schemas.ts';
import type { Body } from '../../model/compendium.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import { decoded } from '../../model/links.ts';
import { slugify } from '../../model/text/fold.ts';
import { rowIds } from '../../rules/stock.ts';
import { bareError, TOP, type BareDiagnostic } from '../content-file.ts';
import { PICTURE_NAME, pageOf } from '../content-path.ts';
import { checkSource } from '../entry/validate-entry.ts';
import { addHouseRules, isHouseRule } from '../house-rules/read-house-rules.ts';
import { Input } from '../input.ts';
import { checkLinks, proseLinks, linksOf } from '../links/data-links.ts';
import { addFormerIds, followMoves, reportTakenOver } from '../links/former-ids.ts';
import { bodyOf } from '../mdx/body.ts';
import { remembered } from '../remembered.ts';
import { addToBook, refill } from './books.ts';
import { compileEntries } from './compile-entries.ts';
import type { FolderFile } from './parse-folder.ts';
import type { SiteIndex } from './site-index.ts';

/** Undefined where they are not known, as in a chapter that has errors. Links to them are then not checked. */
function anchorsOf({ system, folder, slug, scan, input }: FolderFile, site: SiteIndex): string[] | undefined {
  const table = folder === 'tables' && site.bookOf(system).tables[slug];
  if (table) return rowIds(table);
  return folder === 'rules' && !hasErrors(input.diagnostics)
    ? scan?.passages.flatMap(({ anchor }) => anchor || [])
    : undefined;
}

function wikiLinkError(typed: string, { system }: FolderFile, site: SiteIndex): BareDiagnostic {
  const [target = '', label] = typed.replace(/^!?\[\[|\]\]$/g, '').split('|');
  const [name = '', heading] = target.split('#');
  const pages = [...site.chapters.values(), ...site.entries.values()].filter(
    (page) => page.system === system.id,
  );
  const page = pages.find((each) =>
    [each.slug, slugify('title' in each ? each.title : each.name)].includes(slugify(name)),
  );
  const link = name && (page?.id.slice(system.id.length + 1) ?? `rules/${slugify(name)}`);
  const form = PICTURE_NAME.test(name)
    ? `![What it shows](${name.includes(' ') ? `<${name}>` : name})`
    : `[${label ?? (name || heading)}](${link}${heading ? `#${slugify(heading)}` : ''})`;
  const message = `${typed} is Obsidian's kind of link, and would be printed as it is.`;
  return { ...bareError('wiki-link', message, `Write ${form}.`), actual: typed };
}

/** A body with any error is left out whole, so that nothing unchecked is ever compiled. */
function checkedBody(file: FolderFile, site: SiteIndex, title?: string): Body | undefined {
  const { id, system, input, scan } = file;
  if (!scan) return undefined;
  const book = site.bookOf(system);
  const isBuiltIn = input.file.layer === 'built-in';
  const { body, links } = bodyOf(input, scan, { system, book, find: site.rulesFor(id).find, isBuiltIn });
  checkLinks(file, links, site.links);
  for (const { typed, place } of scan.wikiLinks) input.reportAt(place, wikiLinkError(typed, file, site));
  for (const { link } of scan.links) {
    const present = site.links.presentLink(link, id);
    if (present !== link) (body.movedLinks ??= {})[decoded(link)] = present;
  }
  for (const { link, under } of links) {
    if (!under || title === undefined || !/^(tables|rulings)\//.test(link)) continue;
    const name = under.heading ? `${title}: ${under.heading}` : title;
    (book.printedIn[`${system.id}/${link}`] ??= []).push({ id, anchor: under.anchor, name });
  }
  return hasErrors(input.diagnostics) ? undefined : body;
}

function compileChapter(file: FolderFile, site: SiteIndex): void {
  const { id, system, input } = file;
  const fields = input.readAs(chapterSchema);
  const source = checkSource(file, fields?.source, site.bookOf(system).sources);
  checkLinks(file, proseLinks({ secret: fields?.secret }), site.links);
  const body = checkedBody(file, site, fields?.title);
  if (!fields || !body) return;
  // The chapters of a table's own game are that game's rules.
  if (input.file.declares && !('part' in Object(input.data))) fields.part = 'Rules';
  site.chapters.set(id, { ...fields, ...pageOf(file, source, fields.aliases), body });
}

function replaceBuiltIn({ id, system, input }: FolderFile, site: SiteIndex): void {
  if (!site.pageAt(id)) return;
  const message = `This file replaces the built-in "${id}".`;
  input.reportAt(TOP, { severity: 'notice', code: 'replaces-built-in', message });
  const { printedIn } = site.bookOf(system);
  for (const [printed, places] of Object.entries(printedIn))
    printedIn[printed] = places.filter((place) => place.id !== id);
}

function compilePages(files: readonly FolderFile[], site: SiteIndex): void {
  compileEntries(files, site);
  for (const file of files.filter(({ isMdx }) => isMdx)) {
    file.input.guard(() => {
      if (file.folder === 'rules') return compileChapter(file, site);
      const body = checkedBody(file, site);
      const entry = site.entries.get(file.id);
      if (entry) entry.body = body;
    });
  }
  for (const { id, input, pictures } of files) {
    const page = site.pageAt(id);
    if (pictures?.length && page?.origin.file === input.file.file) page.pictures = pictures;
  }
}

/** Compiles the built-in pages again. They are copies, since a built-in file's own diagnostics are those by the book. */
function applyHouseRules(site: SiteIndex): void {
  site.recompiled = site.builtIn
    .filter(({ system }) => site.bookOf(system).houseRules)
    .map((file) => ({ ...file, input: new Input(file.input.file, file.input.data) }));
  for (const file of site.recompiled) {
    site.bookOf(file.system).printedIn = {};
    refill(site.bookOf(file.system), file);
  }
  compilePages(site.recompiled, site);
}

/** Adds the files of one content folder to the site, checking each against all that is there. */
export function compileFolder(files: readonly FolderFile[], site: SiteIndex): void {
  const bookFiles = files.filter(({ kind, isMdx }) => !kind && !isMdx);
  const stated = bookFiles.filter((file) => !isHouseRule(file));
  // Charts come first, since house rules change them and the other files may print their cells.
  for (const file of stated) if (file.folder === 'tables') addToBook(site.bookOf(file.system), file);
  addHouseRules(bookFiles.filter(isHouseRule), site);
  for (const book of site.systems.map((system) => site.bookOf(system))) {
    // Charts that are as they were keep their Ruleset, and so all that is remembered under it.
    const name = `charts ${files[0]?.input.file.layer} ${book.system}`;
    book.tables = remembered(name, [JSON.stringify(book.tables)], () => book.tables);
  }
  applyHouseRules(site);
  for (const file of stated) if (file.folder !== 'tables') addToBook(site.bookOf(file.system), file);
  const linkable = files.filter(({ folder }) => folder !== 'search' && folder !== 'kinds');
  for (const file of linkable) {
    reportTakenOver(file, site.links);
    replaceBuiltIn(file, site);
    site.linksFrom.set(file.id, file.input.links);
    site.links.add(file.id, anchorsOf(file, site));
  }
  addFormerIds(linkable, site.links);
  for (const system of site.systems) followMoves(site.bookOf(system), site.links);
  for (const file of bookFiles) checkLinks(file, linksOf(file.input), site.links);

  compilePages(files, site);
  site.builtIn.push(...files.filter(({ input }) => input.file.layer === 'built-in'));
}
