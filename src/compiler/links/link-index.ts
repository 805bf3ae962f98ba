import { decoded, isExternal, targetOf, withSlugOf } from '../../model/links.ts';
import type { System } from '../../model/system.ts';
import { nearest } from '../../model/text/near-miss.ts';
import { bareError, type BareDiagnostic } from '../content-file.ts';

const SYSTEM_PAGES = ['rules', 'tools', 'errata', 'rulings', 'charts', 'tables', 'glossary', 'our-table'];

export function danglingLink(link: string, hint?: string): BareDiagnostic {
  return { ...bareError('dangling-link', `The link "${link}" leads nowhere.`, hint), actual: link };
}

export function unsafeLink(link: string): BareDiagnostic | undefined {
  if (isExternal(link) || !/^[^/?#]*:|^\/\//.test(link)) return undefined;
  const hint = 'Link by id, or to an https:// address.';
  return bareError('unsafe-link', `"${link}" is not a link that content may hold.`, hint);
}

/** Everything that a link may lead to. */
export class LinkIndex {
  readonly #systems: string[];
  /** Each id with its anchors, or undefined where they are not known and so not checked. */
  readonly #anchors = new Map<string, readonly string[] | undefined>();

  /** By each former id: the present one, to which its links lead. */
  readonly moved = new Map<string, string>();

  /** The links that held so far, by system and link: every entry's working repeats the same few. */
  readonly #sound = new Map<string, Map<string, string>>();

  constructor(systems: readonly System[]) {
    this.#systems = systems.map(({ id }) => id);
    for (const { id, kinds, tools } of systems) {
      const own = [...kinds.map((kind) => kind.id), ...tools.map((tool) => `tools/${tool.id}`)];
      this.add(id);
      for (const page of [...SYSTEM_PAGES, ...own]) this.add(`${id}/${page}`);
    }
  }

  add(id: string, anchors?: readonly string[]): void {
    this.#anchors.set(id, anchors);
    this.moved.delete(id);
    this.#sound.clear();
  }

  has(id: string): boolean {
    return this.#anchors.has(id);
  }

  /** A link with its page's present slug in the place of a former one, and all else as it was written. */
  presentLink(link: string, from: string): string {
    const id = this.moved.get(this.#writtenId(link, from));
    return id === undefined ? link : withSlugOf(id, link);
  }

  /** The full id that a link leads to, as written in the file with the id `from`. */
  idOf(link: string, from: string): string {
    const id = this.#writtenId(link, from);
    return this.moved.get(id) ?? id;
  }

  #writtenId(link: string, from: string): string {
    return link.startsWith('#') ? from : targetOf(link, from.slice(0, from.indexOf('/')), this.#systems).id;
  }

  /** The full id that a link leads to, or why it leads nowhere. */
  follow(link: string, from: string): string | BareDiagnostic {
    const system = from.slice(0, from.indexOf('/'));
    const sound = this.#sound.get(system) ?? new Map<string, string>();
    const known = sound.get(link);
    if (known !== undefined) return known;
    const outcome = this.#faultOf(link, from) ?? this.idOf(link, from);
    if (typeof outcome === 'string' && outcome !== from) this.#sound.set(system, sound.set(link, outcome));
    return outcome;
  }

  #faultOf(link: string, from: string): BareDiagnostic | undefined {
    if (isExternal(link)) return undefined;
    const unsafe = unsafeLink(link);
    if (unsafe) return unsafe;
    const id = this.idOf(link, from);
    if (id !== from && !this.has(id)) {
      const system = id.slice(0, id.indexOf('/') + 1);
      const folder = id.slice(0, id.lastIndexOf('/') + 1);
      const siblings = [...this.#anchors.keys()].flatMap((known) =>
        known.startsWith(folder) ? known.slice(folder.length) : [],
      );
      const guess = nearest(id.slice(folder.length), siblings);
      const hint = guess
        ? `Did you mean "${folder.slice(system.length)}${guess}"?`
        : "A link is a folder and a file's name without its ending.";
      return danglingLink(link, hint);
    }
    const anchor = link.split('#')[1];
    const anchors = this.#anchors.get(id);
    if (!anchor || !anchors || anchors.includes(decoded(anchor))) return undefined;
    const guess = nearest(anchor, anchors);
    const listed = anchors.length > 0 ? `It has: ${anchors.join(', ')}.` : undefined;
    const message = `"${id}" has no heading or row "#${anchor}".`;
    return { ...danglingLink(link, guess ? `Did you mean "#${guess}"?` : listed), message };
  }
}
