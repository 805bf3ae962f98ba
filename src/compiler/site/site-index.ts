import type { Book, Chapter, Entry } from '../../model/compendium.ts';
import type { System } from '../../model/system.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { COMMON_SOURCES, type EntryRules } from '../entry/validate-entry.ts';
import type { ReadRule } from '../house-rules/read-house-rules.ts';
import { LinkIndex } from '../links/link-index.ts';
import type { FolderFile } from './parse-folder.ts';

/** All that has been compiled so far, by id. The built-in content goes in first, then a table's own. */
export class SiteIndex {
  readonly systems: readonly System[];
  readonly links: LinkIndex;
  readonly entries = new Map<string, Entry>();
  readonly chapters = new Map<string, Chapter>();
  /** The full ids that each file links to. */
  readonly linksFrom = new Map<string, Set<string>>();
  readonly builtIn: FolderFile[] = [];
  /** Copies of those that were compiled again under house rules, with the diagnostics of that second time. */
  recompiled: FolderFile[] = [];
  readonly houseRules: ReadRule[] = [];
  readonly #books = new Map<string, Book>();

  constructor(systems: readonly System[]) {
    this.systems = systems;
    this.links = new LinkIndex(systems);
  }

  bookOf({ id }: Pick<System, 'id'>): Book {
    const game = this.systems.find((system) => system.id === id)?.declaration;
    const book = this.#books.get(id) ?? {
      system: id,
      tables: {},
      rulings: [],
      terms: [],
      vocabulary: { synonyms: [], asks: [] },
      sources: { ...COMMON_SOURCES, ...(game?.isOwn && { [id]: { title: game.name, credit: '' } }) },
      comparison: { cost: '', failure: '', storage: '' },
      printedIn: {},
      backlinks: {},
    };
    this.#books.set(id, book);
    return book;
  }

  pageAt(id: string): Entry | Chapter | undefined {
    return this.entries.get(id) ?? this.chapters.get(id);
  }

  /** What the file with the id `from` is checked against. */
  rulesFor(from: string): EntryRules {
    const { links, entries } = this;
    const { tables, sources } = this.bookOf({ id: from.slice(0, from.indexOf('/')) });
    return {
      ruleset: rulesetFrom({ tables }),
      sources,
      links,
      find: (link) => entries.get(links.idOf(link, from)),
    };
  }
}
