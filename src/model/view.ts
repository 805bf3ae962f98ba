/** How an entry reads. Pages, lists, search hits, cards and exports are all made from this. */
export interface View {
  /** Prose: a sentence or two under the name. */
  lead?: string;
  /** The stat block, in reading order. */
  stats: Stat[];
  sections: Section[];
  /** By facet id: the labels that a choice facet finds the entry under, or a number facet's value. */
  facets: Record<string, string[] | number | null>;
  /** Links that act on this entry: "Make a variant". `link` is a tool's id, with a query if need be. */
  actions?: { label: string; link: string }[];
  /** Short values for the system's page script, given as `data-*` attributes on the entry's page and list row. */
  dataset?: Record<string, string>;
}

export interface Stat {
  label: string;
  /** Prose on one line. Where there are tags, the same thing as plain words. */
  value: string;
  /** The key of the check that this shows. It is set large, with its verdict, and links to the working. */
  figure?: string;
  /** Shown in list rows and search hits too. Four or five at most. */
  key?: boolean;
  /** The value as a row shows it, where the whole would be too long. */
  short?: string;
  /** Shown in place of the value on a page, each with its icon. */
  tags?: Tag[];
  /** All or part of the value is our guess, and the value says so. */
  guessed?: boolean;
}

export interface Tag {
  label: string;
  /** A key of the system's `icons`. */
  icon?: string;
  link?: string;
  /** The source is itself unsure. */
  doubted?: boolean;
}

export interface Section {
  heading: string;
  /** For the game master alone. */
  secret?: boolean;
  /** Prose. */
  text?: string;
  /** Named parts, such as powers. `badge` is a short figure beside the name. */
  items?: { name: string; badge?: string; text?: string }[];
}

/** A line of a stat block, or none where it would be empty. */
export function stat(label: string, value: string | undefined, key?: true, short?: string): Stat[] {
  return value ? [{ label, value: value.replaceAll('\n', ' '), key, short }] : [];
}

/** The first icon of its tags, which stands for the entry. */
export function iconOf({ stats }: View): string | undefined {
  return stats.flatMap(({ tags = [] }) => tags).find(({ icon }) => icon)?.icon;
}

export function secretSection(text: string): Section {
  return { heading: 'Secret', text, secret: true };
}
