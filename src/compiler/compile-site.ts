import type { Compendium } from '../model/compendium.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { System } from '../model/system.ts';
import { compareNames } from '../model/text/fold.ts';
import type { ContentFile } from './content-file.ts';
import { takeIn } from './intake.ts';
import { fileLayer } from './layer.ts';
import { Library } from './library.ts';
import { backlinksOf } from './links/backlinks.ts';

export interface Checked {
  /** All that could be read. With errors among the findings it is not fit to publish. */
  compendium: Compendium;
  diagnostics: Diagnostic[];
}

export function byPlace(one: Diagnostic, other: Diagnostic): number {
  return compareNames(one.file, other.file) || one.line - other.line || one.column - other.column;
}

function compendiumOf(library: Library): Compendium {
  const { systems } = library;
  const ranks = new Map(
    systems
      .flatMap(({ id, kinds }) => [id, ...kinds.map((kind) => `${id}/${kind.id}`)])
      .map((id, rank) => [id, rank]),
  );
  const rankOf = (id: string): number => ranks.get(id) ?? 0;
  const labels = new Map(
    systems.flatMap(({ id, kinds }) => kinds.map((kind) => [`${id}/${kind.id}`, kind.name])),
  );

  const chapters = [...library.chapters.values()].sort(
    (one, other) =>
      rankOf(one.system) - rankOf(other.system) ||
      one.order - other.order ||
      compareNames(one.title, other.title),
  );
  const entries = [...library.entries.values()].sort(
    (one, other) =>
      rankOf(`${one.system}/${one.kind}`) - rankOf(`${other.system}/${other.kind}`) ||
      compareNames(one.name, other.name),
  );
  const linksOf = (id: string): Iterable<string> => library.links.get(id) ?? [];
  const backlinks = backlinksOf([
    ...chapters.map(({ id, title }) => ({ id, name: title, label: 'Rules', links: linksOf(id) })),
    ...entries.map(({ id, name, system, kind }) => ({
      id,
      name,
      label: labels.get(`${system}/${kind}`) ?? kind,
      links: linksOf(id),
    })),
  ]);
  for (const page of [...chapters, ...entries]) page.backlinks = backlinks.get(page.id) ?? page.backlinks;

  const formerIds = library.catalogue.formerIds();
  for (const [id, former] of formerIds) {
    const page = library.entries.get(id) ?? library.chapters.get(id);
    if (page) page.formerIds = former;
  }

  const books = systems.map((system) => library.bookOf(system));
  for (const book of books) {
    book.rulings.sort((one, other) => compareNames(one.id, other.id));
    for (const term of book.terms) {
      const former = formerIds.get(`${book.system}/glossary/${term.slug}`);
      if (former) term.formerIds = former;
    }
    book.terms.sort((one, other) => compareNames(one.name, other.name));
    const cited = [...backlinks].filter(
      ([id]) => id.startsWith(`${book.system}/rulings/`) || id.startsWith(`${book.system}/tables/`),
    );
    book.backlinks = Object.fromEntries(cited);
  }
  return { books, entries, chapters };
}

/**
 * Parses, links and checks content. The built-in files are checked among themselves, before the added ones,
 * so that a table which replaces an entry never gets a finding on a file that it cannot edit.
 */
export function checkContent(files: readonly ContentFile[], systems: readonly System[]): Checked {
  const library = new Library(systems);
  const diagnostics = (['built-in', 'added'] as const).flatMap((name) => {
    const { filed, diagnostics: misplaced } = fileLayer(
      files.filter(({ layer }) => layer === name),
      systems,
    );
    takeIn(library, filed);
    return [...misplaced, ...filed.flatMap(({ draft }) => draft.diagnostics)];
  });
  return { compendium: compendiumOf(library), diagnostics: diagnostics.sort(byPlace) };
}
