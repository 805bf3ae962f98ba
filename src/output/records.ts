/** An entry as the JSON API publishes it. Pages, exports and printed cards are made from the same records. */
import { summaryText, type Book, type Entry, type Passage } from '../model/compendium.ts';
import { sumOf, type Step } from '../model/derivation.ts';
import type { Check, Slip } from '../model/figure.ts';
import type { Found } from '../model/system.ts';
import type { Block } from '../model/text/blocks.ts';
import { plainText } from '../model/text/prose.ts';
import type { View } from '../model/view.ts';

type CheckSummary = Omit<
  CheckRecord,
  'key' | 'label' | 'reason' | 'fitted' | 'ruling' | 'steps' | 'tableSteps'
>;

export type CheckRecord = Omit<Check, 'derivation'> & { steps: Step[] };

/** An item of `/api/v1/entries.json`. */
export interface EntrySummary extends Pick<Entry, 'id' | 'system' | 'kind' | 'name'> {
  url: string;
  checks: CheckSummary[];
}

/** An item of `/api/v1/<system>/<kind>.json`. */
export interface EntryRecord extends EntrySummary, Pick<Entry, 'aliases' | 'formerIds' | 'data' | 'verdict'> {
  source: { id: string; title: string; credit: string; printed?: boolean };
  checks: CheckRecord[];
  slips: Slip[];
  advice?: string[];
  /** The table's house rules that it breaks. */
  illegal?: string[];
  view: View;
  /** The text of an MDX entry's body, under its headings. */
  body?: Pick<Passage, 'heading' | 'text' | 'secret'>[];
  /** The same body, with its lists, tables, emphasis and links. */
  blocks?: Block[];
  /** The title of the pack that it comes from. Only a browser's records have one. */
  pack?: string;
  /** Its id among that pack's files, which another pack's entry may share. */
  idInPack?: string;
}

function checkSummary({ field, variant, printed, computed, effective, stock, verdict }: Check): CheckSummary {
  return { field, variant, printed, computed, effective, stock, verdict };
}

export function summaryOf({ id, system, kind, name, checks }: Entry, base: string): EntrySummary {
  return { id, system, kind, name, url: `${base}${id}/`, checks: checks.map(checkSummary) };
}

export function recordOf(entry: Entry, { sources }: Pick<Book, 'sources'>, base: string): EntryRecord {
  const { aliases, source, verdict, data, slips, view, body } = entry;
  const { title = source, credit = '', printed } = sources[source] ?? {};
  return {
    ...summaryOf(entry, base),
    aliases,
    formerIds: entry.formerIds,
    source: { id: source, title, credit: plainText(credit), printed },
    verdict,
    data: { ...data, summary: summaryText(entry) },
    checks: entry.checks.map(({ derivation, ...check }) => ({ ...check, steps: derivation.steps })),
    slips,
    advice: entry.advice.length > 0 ? entry.advice : undefined,
    illegal: entry.illegal,
    view,
    body: body?.passages
      .filter(({ heading, text, secret }) => heading || text || secret)
      .map(({ heading, text, secret }) => ({ heading, text, secret })),
    blocks: body?.blocks,
  };
}

/** A record as an engine reads a linked entry. */
export function foundOf({ name, data, checks }: EntryRecord): Found {
  return { name, data, checks: checks.map((check) => ({ ...check, derivation: sumOf(check.steps) })) };
}

/** The `system/kind` of an entry's id. */
export function listOf(id: string): string {
  return id.slice(0, id.lastIndexOf('/'));
}

/**
 * The record that has this id or had it, or else the only pack's entry that has it within its pack, as older links do.
 * A stored id may be decomposed, as release 1.0's Korean ones are.
 */
export function recordAt(id: string, records: readonly EntryRecord[]): EntryRecord | undefined {
  const sought = id.normalize();
  const record = records.find((each) => each.id === sought || each.formerIds?.includes(sought));
  if (record) return record;
  const packed = records.filter(({ idInPack }) => idInPack === sought);
  return packed.length === 1 ? packed[0] : undefined;
}
