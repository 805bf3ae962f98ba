/** An entry as the JSON API publishes it. Exports and printed cards are made from the same records. */
import type { Book, Entry } from '../model/compendium.ts';
import { spellOut, type Step } from '../model/derivation.ts';
import type { Check, Slip } from '../model/figure.ts';
import { plainText, spansOf, type Span } from '../model/text/prose.ts';
import type { View } from '../model/view.ts';

export type CheckSummary = Pick<
  Check,
  'field' | 'variant' | 'printed' | 'computed' | 'effective' | 'verdict'
>;

/** An item of `/api/v1/entries.json`. */
export interface EntrySummary extends Pick<Entry, 'id' | 'system' | 'kind' | 'name'> {
  url: string;
  checks: CheckSummary[];
}

/** An item of `/api/v1/<system>/<kind>.json`. */
export interface EntryRecord extends EntrySummary, Pick<Entry, 'aliases' | 'formerIds' | 'data' | 'verdict'> {
  source: { id: string; title: string; credit: string };
  checks: (CheckSummary &
    Pick<Check, 'key' | 'label' | 'reason' | 'fitted' | 'ruling'> & { steps: Step[] })[];
  slips: Slip[];
  view: View;
  /** The text of an MDX entry's body, under its headings. */
  body?: { heading: string; text: string }[];
}

function checkSummary({ field, variant, printed, computed, effective, verdict }: Check): CheckSummary {
  return { field, variant, printed, computed, effective, verdict };
}

export function summaryOf({ id, system, kind, name, checks }: Entry, base: string): EntrySummary {
  return { id, system, kind, name, url: `${base}${id}/`, checks: checks.map(checkSummary) };
}

export function recordOf(entry: Entry, { sources }: Pick<Book, 'sources'>, base: string): EntryRecord {
  const { aliases, source, verdict, data, slips, view, body } = entry;
  const { title = source, credit = '' } = sources[source] ?? {};
  return {
    ...summaryOf(entry, base),
    aliases,
    formerIds: entry.formerIds,
    source: { id: source, title, credit: plainText(credit) },
    verdict,
    data,
    checks: entry.checks.map((check) => {
      const { key, label, reason, fitted, ruling, derivation } = check;
      return { ...checkSummary(check), key, label, reason, fitted, ruling, steps: derivation.steps };
    }),
    slips,
    view,
    body: body?.passages
      .filter(({ heading, text }) => heading || text)
      .map(({ heading, text }) => ({ heading, text })),
  };
}

/** The `system/kind` of an entry's id. */
export function listOf(id: string): string {
  return id.slice(0, id.lastIndexOf('/'));
}

/** The record that has this id, or had it. A stored id may be decomposed, as Korean ones once were. */
export function recordAt(id: string, records: readonly EntryRecord[]): EntryRecord | undefined {
  const sought = id.normalize();
  return records.find((record) => record.id === sought || record.formerIds?.includes(sought));
}

/** A record's text by heading: its sections, then its body. */
export function textsOf({ view, body = [] }: EntryRecord): { heading: string; lines: Span[][] }[] {
  return [
    ...view.sections.map(({ heading, text = '', items = [] }) => ({
      heading,
      lines: [
        ...text.split('\n'),
        ...items.map(
          ({ name, badge, text }) =>
            `- ${name}${badge ? ` (${badge})` : ''}${text ? `: ${text.replaceAll('\n', ' ')}` : ''}`,
        ),
      ]
        .filter((line) => line.trim())
        .map(spansOf),
    })),
    ...body.map(({ heading, text }) => ({ heading: heading || 'More', lines: [[{ text }]] })),
  ];
}

/** A check on one line: "Difficulty 14 (verified): base 5 + ...". */
export function workingLine({
  label,
  effective,
  printed,
  computed,
  verdict,
  steps,
  reason,
  fitted,
}: EntryRecord['checks'][number]): string {
  const figures = verdict === 'erratum' ? `: printed ${printed}, computed ${computed}` : '';
  const working = spellOut({ total: computed ?? 0, steps });
  return `${label} ${effective ?? 'unknown'} (${verdict}${fitted ? ', fitted' : ''}${figures}): ${working}.${reason ? ` ${plainText(reason)}` : ''}`;
}
