import type { Body } from '../model/compendium.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { decoded } from '../model/links.ts';
import { chapterSchema } from './book-schemas.ts';
import { addToBook } from './books.ts';
import { TOP } from './content-file.ts';
import { takeInEntries } from './entry-intake.ts';
import type { Filed } from './layer.ts';
import type { Library } from './library.ts';
import { proseLinks } from './links/data-links.ts';
import { addFormerIds, followMoves, reportTakenOver } from './links/former-ids.ts';
import { bodyOf } from './mdx/body.ts';

function isBookFile({ system, folder }: Filed): boolean {
  return folder !== 'rules' && !system.kinds.some(({ id }) => id === folder);
}

function anchorsOf({ system, folder, slug, draft }: Filed, library: Library): string[] | undefined {
  if (folder === 'tables') return library.bookOf(system).tables[slug]?.rows.map(({ id }) => id);
  return folder === 'rules' ? draft.scan?.passages.flatMap(({ anchor }) => anchor || []) : undefined;
}

/** A body with any error is left out whole, so that nothing unchecked is ever compiled. */
function checkedBody(filed: Filed, library: Library, title?: string): Body | undefined {
  const { id, system, draft } = filed;
  if (!draft.scan) return undefined;
  const book = library.bookOf(system);
  const { body, links } = bodyOf(draft, draft.scan, {
    system,
    book,
    find: (link) => library.entries.get(library.catalogue.idOf(link, id)),
  });
  library.link(filed, links);
  for (const { link } of draft.scan.links) {
    const present = library.catalogue.presentLink(link, id);
    if (present !== link) (body.movedLinks ??= {})[decoded(link)] = present;
  }
  for (const { link, under } of links) {
    if (!under || title === undefined || !/^(tables|rulings)\//.test(link)) continue;
    const name = under.heading ? `${title}: ${under.heading}` : title;
    (book.printedIn[`${system.id}/${link}`] ??= []).push({ id, anchor: under.anchor, name });
  }
  return hasErrors(draft.diagnostics) ? undefined : body;
}

function takeInChapter(filed: Filed, library: Library): void {
  const { id, system, slug, draft } = filed;
  const fields = draft.readAs(chapterSchema);
  const source = library.sourceOf(filed, fields?.source);
  const body = checkedBody(filed, library, fields?.title);
  if (!fields || !body) return;
  const { file, path, layer } = filed.file;
  library.chapters.set(id, {
    ...fields,
    id,
    system: system.id,
    slug,
    aliases: fields.aliases ?? [],
    source,
    origin: { file, path, layer },
    body,
    backlinks: { first: [], count: 0 },
  });
}

function makeWayFor({ id, system, draft }: Filed, library: Library): void {
  const old = library.entries.get(id) ?? library.chapters.get(id);
  if (!old) return;
  draft.reportAt(TOP, {
    severity: 'notice',
    code: 'replaces-built-in',
    message: `This file replaces the built-in "${id}".`,
  });
  library.links.delete(id);
  const { printedIn } = library.bookOf(system);
  for (const [printed, places] of Object.entries(printedIn))
    printedIn[printed] = places.filter((place) => place.id !== id);
}

/** Takes the files of one content folder into the library, checking each against all that is there. */
export function takeIn(library: Library, layer: readonly Filed[]): void {
  const bookLinks = layer.filter(isBookFile).map((filed) => {
    const typed = addToBook(library.bookOf(filed.system), filed, filed.draft);
    return { filed, links: [...typed, ...proseLinks(filed.draft.data)] };
  });
  const linkable = layer.filter(({ folder }) => folder !== 'search');
  for (const filed of linkable) {
    reportTakenOver(filed, library.catalogue);
    makeWayFor(filed, library);
    library.catalogue.add(filed.id, anchorsOf(filed, library));
  }
  addFormerIds(linkable, library.catalogue);
  for (const system of library.systems) followMoves(library.bookOf(system), library.catalogue);
  for (const { filed, links } of bookLinks) library.link(filed, links);

  takeInEntries(library, layer);
  for (const filed of layer.filter(({ isMdx }) => isMdx)) {
    filed.draft.guard(() => {
      if (filed.folder === 'rules') return takeInChapter(filed, library);
      const body = checkedBody(filed, library);
      const entry = library.entries.get(filed.id);
      if (entry) entry.body = body;
    });
  }
}
