/** The checked content: what pages, search, exports and the command line read. All of it is plain JSON. */
import type { Derivation } from './derivation.ts';
import type { EntryFields } from './fields/entry-fields.ts';
import type { Check, Slip, Verdict } from './figure.ts';
import type { Tables } from './table.ts';
import type { View } from './view.ts';

export interface Compendium {
  books: Book[];
  entries: Entry[];
  chapters: Chapter[];
}

/** Where a page's content is kept. `layer` is `added` for a table's own content folder. */
export interface Origin {
  /** As findings name it. */
  file: string;
  /** From the top of its content folder: `<system>/spells/fuego.yaml`. */
  path: string;
  layer: 'built-in' | 'added';
}

/** What links to a page. Only the first few are named, so that no page grows with the compendium. */
export interface Backlinks {
  first: { id: string; name: string; label: string }[];
  count: number;
}

export interface Entry {
  /** `system/kind/slug`. */
  id: string;
  system: string;
  kind: string;
  slug: string;
  /** The ids that it had before, whose addresses lead here. */
  formerIds?: string[];
  name: string;
  aliases: string[];
  /** A key of the book's `sources`. */
  source: string;
  origin: Origin;
  /** The file's fields, in their clean form. */
  data: EntryFields;
  checks: Check[];
  slips: Slip[];
  /** The gravest verdict of its checks and slips; null where there is nothing to check. */
  verdict: Verdict | null;
  /** The engine's advice. */
  advice: string[];
  /** Its `facets` include `source` and, where there is one, `verdict`. */
  view: View;
  /** What follows the front matter of an MDX entry. */
  body?: Body;
  backlinks: Backlinks;
}

export interface Chapter {
  /** `system/rules/slug`. */
  id: string;
  system: string;
  slug: string;
  formerIds?: string[];
  title: string;
  summary: string;
  /** The heading that it stands under in the sidebar. */
  part: string;
  order: number;
  /** Set to print on one sheet. */
  sheet: boolean;
  aliases: string[];
  source: string;
  origin: Origin;
  body: Body;
  backlinks: Backlinks;
}

/** MDX that has passed the checks, and so holds no code. */
export interface Body {
  mdx: string;
  /** Its text, cut at each heading. The first has depth 0 and holds what comes before any heading. */
  passages: Passage[];
  /** What the engine gave for each of its components, by `resultKey`. */
  results: Record<string, Result>;
  /** By each link to a former id, as written: the link to the present one. */
  movedLinks?: Record<string, string>;
}

export interface Result {
  label: string;
  value: number | null;
  derivation: Derivation;
}

export function resultKey(props: Record<string, unknown>): string {
  return JSON.stringify(Object.entries(props).sort(([one], [other]) => (one < other ? -1 : 1)));
}

export interface Passage {
  depth: number;
  heading: string;
  anchor: string;
  /** Plain text, with the figures, charts and rulings that components print. */
  text: string;
}

/** What a system has besides its entries and chapters. */
export interface Book {
  system: string;
  tables: Tables;
  rulings: Ruling[];
  terms: Term[];
  vocabulary: Vocabulary;
  sources: Record<string, Source>;
  comparison: Comparison;
  /** By `system/tables/slug` and `system/rulings/slug`: the chapter sections that print it. */
  printedIn: Record<string, { id: string; anchor: string; name: string }[]>;
  /** By the same ids: what links to it. */
  backlinks: Record<string, Backlinks>;
}

export interface Ruling {
  /** `E01`. Its link is `rulings/e01`. */
  id: string;
  title: string;
  topic: string;
  type: 'gap' | 'contradiction' | 'ambiguity';
  /** Prose: what the book says, what we rule, and why. */
  book: string;
  ruling: string;
  why: string;
  /** The ruling brings a number that the book lacks. */
  'house-number'?: boolean;
}

export interface Term {
  slug: string;
  formerIds?: string[];
  name: string;
  aliases?: string[];
  definition: string;
  /** A link to the rule in full. */
  see?: string;
  /** The rulebook assumes the term from its base game and does not define it. */
  'base-game'?: boolean;
}

/** The players' words, gathered from every file in `search/`. */
export interface Vocabulary {
  /** `word` is the book's word or phrase. */
  synonyms: { word: string; others: string[] }[];
  asks: { link: string; questions: string[] }[];
}

export interface Source {
  /** Short: it labels rows and filters. */
  title: string;
  /** Prose. */
  credit: string;
  /** Only entries from a printed source may be errata or unverifiable. */
  printed?: boolean;
}

/** Prose for the page that compares the systems. */
export interface Comparison {
  cost: string;
  failure: string;
  storage: string;
}
