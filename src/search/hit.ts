import type { Card } from './list/card.ts';

/** In the order in which hits that match equally well are offered. */
export const HIT_TYPES = [
  'entry',
  'chapter',
  'section',
  'term',
  'tool',
  'list',
  'page',
  'chart',
  'ruling',
] as const;

export interface Hit {
  /** From the site's base. */
  url: string;
  name: string;
  /** Empty for a page of the whole site. */
  system: string;
  type: (typeof HIT_TYPES)[number];
  /** "Spell", "Rules", "Glossary". */
  label: string;
  /** The chapter that a section belongs to. */
  within?: string;
  card?: Card;
  /** How its text begins. */
  gist?: string;
  /** The part of its text that the query found, in pieces of which every second is a word to mark. */
  excerpt?: string[];
  /** The sentence that answers, for the page to open at. */
  sentence?: string;
  /** The words of the query that were left out to find it. */
  lacks?: string[];
}

/** What is shown of a record that has been found. */
export interface Passage {
  hit: Hit;
  text: string;
}
