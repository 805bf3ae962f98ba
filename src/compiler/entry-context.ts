import type { Compendium } from '../model/compendium.ts';
import type { System } from '../model/system.ts';
import { rulesetFrom } from '../rules/ruleset.ts';
import type { EntryContext } from './compile-fields.ts';
import { rulingLink } from './links/data-links.ts';
import { LinkIndex } from './links/link-index.ts';

/** The context in which one more entry of `system` is checked against a compiled site, with all its links. */
export function entryContext(
  { books, entries, chapters }: Compendium,
  system: System,
  systems: readonly System[] = [system],
): EntryContext {
  const links = new LinkIndex(systems);
  const add = (id: string, formerIds: string[] = [], anchors?: string[]): void => {
    links.add(id, anchors);
    for (const former of formerIds) links.move(former, id);
  };
  for (const { id, formerIds } of entries) add(id, formerIds);
  for (const { id, formerIds, body } of chapters)
    add(
      id,
      formerIds,
      body.passages.flatMap(({ anchor }) => anchor || []),
    );
  for (const { system: id, tables, rulings, terms } of books) {
    for (const [slug, { rows }] of Object.entries(tables))
      add(
        `${id}/tables/${slug}`,
        [],
        rows.map((row) => row.id),
      );
    for (const ruling of rulings) add(`${id}/${rulingLink(ruling.id)}`);
    for (const { slug, formerIds } of terms) add(`${id}/glossary/${slug}`, formerIds);
  }
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const { tables = {}, sources } = books.find((book) => book.system === system.id) ?? {};
  const find: EntryContext['find'] = (link) => byId.get(links.idOf(link, `${system.id}/`));
  return { system, ruleset: rulesetFrom(tables), sources, links, find };
}
