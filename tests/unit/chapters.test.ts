import { expect, test } from 'vitest';
import { derivedLinks, proseLinks, rulingLink } from '../../src/compiler/links/data-links.ts';
import { builtInCompendium } from '../support/content.ts';

const { books, chapters, entries } = builtInCompendium();
const fullChapters = new Set(chapters.filter(({ sheet }) => !sheet).map(({ id }) => id));

/** A quick reference does not count: it has no room to explain what it prints. */
function isPrinted(system: string, link: string) {
  const { printedIn } = books.find((book) => book.system === system)!;
  return (printedIn[`${system}/${link}`] ?? []).some(({ id }) => fullChapters.has(id));
}

test.each(books)('every chart of $system is printed in a chapter', ({ system, tables }) => {
  expect(Object.keys(tables).filter((table) => !isPrinted(system, `tables/${table}`))).toEqual([]);
});

test('every Dresden D6 ruling that affects play is printed beside a rule or cited by an entry', () => {
  const system = 'dresden-d6';
  const cited = new Set(
    entries
      .filter((entry) => entry.system === system)
      .flatMap(({ checks, slips, view, data }) => [
        ...derivedLinks(checks, view),
        ...proseLinks(data).map(({ link }) => link),
        ...slips.flatMap(({ ruling }) => (ruling ? rulingLink(ruling) : [])),
      ]),
  );
  const unplaced = books
    .find((book) => book.system === system)!
    .rulings.map(({ id }) => rulingLink(id))
    .filter((link) => !isPrinted(system, link) && !cited.has(link));

  expect(unplaced).toEqual([]);
});
