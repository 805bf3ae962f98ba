import type { z } from 'zod';
import type { Book, Chapter, Entry } from '../model/compendium.ts';
import type { Place } from '../model/diagnostic.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import type { Kind, Reference, System } from '../model/system.ts';
import type { Ruleset } from '../model/table.ts';
import { didYouMean } from '../model/text/near-miss.ts';
import { rulesetFrom } from '../rules/ruleset.ts';
import { DEFAULT_SOURCE, emptyBook } from './books.ts';
import { TOP } from './content-file.ts';
import type { Filed } from './layer.ts';
import { Catalogue } from './links/link-index.ts';

/** What the checks have taken in so far. The built-in content goes in first, then a table's own. */
export class Library {
  readonly systems: readonly System[];
  readonly catalogue: Catalogue;
  readonly entries = new Map<string, Entry>();
  readonly chapters = new Map<string, Chapter>();
  /** By the id of each file: the full ids that it links to. */
  readonly links = new Map<string, Set<string>>();
  /** The ids of the entries whose figures may differ from those that they had under format 1. */
  readonly moved = new Set<string>();
  readonly #books = new Map<System, Book>();
  readonly #schemas = new Map<Kind, z.ZodType<EntryFields>>();

  constructor(systems: readonly System[]) {
    this.systems = systems;
    this.catalogue = new Catalogue(systems);
  }

  bookOf(system: System): Book {
    const book = this.#books.get(system) ?? emptyBook(system);
    this.#books.set(system, book);
    return book;
  }

  rulesetOf(system: System): Ruleset {
    return rulesetFrom(this.bookOf(system).tables);
  }

  schemaOf(system: System, kind: Kind): z.ZodType<EntryFields> {
    const schema = this.#schemas.get(kind) ?? kind.schema(this.rulesetOf(system));
    this.#schemas.set(kind, schema);
    return schema;
  }

  /** The source that a file credits, reported if the system has none of that id. */
  sourceOf({ system, draft }: Filed, source: string = DEFAULT_SOURCE): string {
    const { sources } = this.bookOf(system);
    if (Object.hasOwn(sources, source)) return source;
    const hint =
      `${didYouMean(source, Object.keys(sources)) ?? ''} A new source goes in ${system.id}/sources.yaml.`.trim();
    draft.report({
      severity: 'error',
      code: 'unknown-source',
      path: ['source'],
      message: `There is no source "${source}".`,
      hint,
    });
    return DEFAULT_SOURCE;
  }

  /** Records a file's links and reports those that lead nowhere. Says whether all of them hold. */
  link(
    { id, system, draft }: Filed,
    links: readonly (Reference | { link: string; place: Place })[],
  ): boolean {
    const targets = this.links.get(id) ?? new Set();
    this.links.set(id, targets);
    let allHold = true;
    for (const each of links) {
      if (draft.isFull) return false;
      const finding = this.catalogue.follow(each.link, id, system.id);
      if (typeof finding === 'string') {
        targets.add(finding);
        continue;
      }
      allHold = false;
      // A view repeats the links of its entry's prose, with no place of their own.
      const isRepeat = draft.diagnostics.some(({ message }) => message === finding.message);
      if (isRepeat && 'place' in each && each.place === TOP) continue;
      if ('path' in each) draft.report({ ...finding, path: each.path });
      else draft.reportAt(each.place, finding);
    }
    return allHold;
  }
}
