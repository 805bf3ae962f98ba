import { SUMMARY_LENGTH, summaryText, type Entry } from '../../model/compendium.ts';
import type { Check, Verdict } from '../../model/figure.ts';
import { plainText } from '../../model/text/prose.ts';
import { sourceLabel } from '../../model/verdict-wording.ts';
import type { Stat } from '../../model/view.ts';

/** What a list row or a search hit says of an entry besides its name. */
export interface Card {
  stats: KeyStat[];
  /** Only a book's error matters in play. */
  verdict?: Verdict;
  /** The title of its source, where it comes from a table's own content folder; or "Unofficial". */
  added?: string;
  /** It breaks a house rule. */
  illegal?: boolean;
  /** Its summary, shortened to fit. */
  gist?: string;
}

export interface KeyStat {
  label: string;
  /** Its tags, or else its one value. */
  parts: { text: string; icon?: string }[];
  /** Tags speak for themselves; the others are shown after their label. */
  type: 'tags' | 'figure' | 'text';
  /** For an erratum or a house rule, the figure that is not used: "book: 3". */
  aside?: string;
}

const LONGEST_GIST = 120;
const LONGEST_STAT = 48;

/** Plain text on one line, cut at a word. */
export function clip(prose: string, longest: number = LONGEST_GIST): string {
  const text = plainText(prose).replace(/\s+/g, ' ').trim();
  return text.length <= longest ? text : `${text.slice(0, longest).replace(/[\s,;:.]+\S*$/, '')}…`;
}

function asideOf(check: Check | undefined): string | undefined {
  if (check?.stock !== undefined) return `our table; book ${check.stock}`;
  if (check?.verdict !== 'erratum') return undefined;
  return check.effective === check.printed ? `charts: ${check.computed}` : `book: ${check.printed}`;
}

function keyStatOf({ label, value, short = value, figure, tags }: Stat, checks: readonly Check[]): KeyStat {
  if (!tags?.length) {
    const aside = asideOf(checks.find(({ key }) => key === figure));
    return { label, parts: [{ text: clip(short, LONGEST_STAT) }], type: figure ? 'figure' : 'text', aside };
  }
  const parts = tags.map((tag) => ({
    text: tag.doubted && !tag.label.endsWith('?') ? `${tag.label}?` : tag.label,
    icon: tag.icon,
  }));
  return { label, parts, type: 'tags' };
}

export function cardOf(entry: Entry): Card {
  const { view, verdict, origin, system, source, checks } = entry;
  const stats = view.stats.filter(({ key }) => key).map((stat) => keyStatOf(stat, checks));
  const sources = view.facets.source;
  const title = Array.isArray(sources) ? sources[0] : source;
  return {
    stats,
    verdict: verdict === 'erratum' ? verdict : undefined,
    added: origin.layer === 'added' && source !== system ? title : sourceLabel(source, '') || undefined,
    illegal: entry.illegal && true,
    gist: clip(summaryText(entry), SUMMARY_LENGTH) || undefined,
  };
}
