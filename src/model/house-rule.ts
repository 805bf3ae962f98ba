import { counted } from './text/wording.ts';

/** One file of a table's folder that changes the rules, and what it does. */
export interface HouseRule {
  /** `tables/rituals` or `rulings/e08`. */
  link: string;
  title: string;
  /** Prose. */
  why?: string;
  /** By chart: the ids of the rows that it changes, adds or removes. */
  rows: Record<string, string[]>;
  /** The ids of the entries whose figures it raises or lowers, or that it makes illegal. */
  raises: string[];
  lowers: string[];
  forbids: string[];
}

/** "It raises 12 entries, lowers 0 and makes 1 illegal." */
export function effectText({ raises, lowers, forbids }: HouseRule): string {
  const raised = counted(raises.length, 'entry', 'entries');
  return `It raises ${raised}, lowers ${lowers.length} and makes ${forbids.length} illegal.`;
}

/** Its place on the page `our-table`. */
export function houseRuleAnchor({ link }: HouseRule): string {
  return link.replace('/', '-');
}
