import type { Book, Chapter, Entry } from '../model/compendium.ts';
import type { System } from '../model/system.ts';
import { emptyBook } from './books.ts';
import type { Input } from './input.ts';
import { LinkIndex } from './links/link-index.ts';

/** All that has been compiled so far, by id. The built-in content goes in first, then a table's own. */
export class SiteIndex {
  readonly systems: readonly System[];
  readonly links: LinkIndex;
  readonly entries = new Map<string, Entry>();
  readonly chapters = new Map<string, Chapter>();
  /** The latest file of each id, for its links. */
  readonly inputs = new Map<string, Input>();
  /** The entries whose figures may differ from those that they had under format 1. */
  readonly moved = new Set<string>();
  readonly #books = new Map<string, Book>();

  constructor(systems: readonly System[]) {
    this.systems = systems;
    this.links = new LinkIndex(systems);
  }

  bookOf({ id }: Pick<System, 'id'>): Book {
    const book = this.#books.get(id) ?? emptyBook(id);
    this.#books.set(id, book);
    return book;
  }

  /** The entry that a link leads to, as written in the file with the id `from`. */
  find(link: string, from: string): Entry | undefined {
    return this.entries.get(this.links.idOf(link, from));
  }
}
