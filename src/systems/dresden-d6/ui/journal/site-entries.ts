/** The site's entries, fetched a kind at a time when the journal first needs them. */
import { useMemo } from 'preact/hooks';
import { openPrintPage } from '../../../../client/print-link.ts';
import { loadRecords } from '../../../../client/records.ts';
import { useRecordLists, useRecords, type Loaded } from '../../../../client/use-records.ts';
import type { EntryRecord } from '../../../../output/records.ts';
import type { Ruleset } from '../../charts.ts';
import type { Pin } from '../../play/journal.ts';
import { latestKey } from '../../play/kept-entries.ts';
import { playIn } from '../../play/wizard.ts';

export const KINDS = {
  spells: 'Spells',
  'focus-items': 'Focus items',
  'enchanted-items': 'Enchanted items',
  potions: 'Potions',
  'items-of-power': 'Items of Power',
  feats: 'Feats',
  skills: 'Skills',
};

export interface SiteEntry extends Pin {
  record: EntryRecord;
}

/** What the site says today of the entries that the journal keeps. */
export interface SiteEntries {
  latest: ReadonlyMap<string, SiteEntry>;
  isLoading: (pin: Pin) => boolean;
  /** `unchecked` when its list could not be loaded: being offline is no proof that an entry is `gone`. */
  statusOf: (pin: Pin) => 'current' | 'loading' | 'unchecked' | 'gone';
}

const linkTo = (id: string): string => id.slice(id.indexOf('/') + 1);

/** Where today's copy comes from: a design's link, or the list of its kind. */
const sourceOf = ({ id, design }: Pin): string => design ?? `dresden-d6/${id.slice(0, id.indexOf('/'))}`;

const LISTS = Object.keys(KINDS).map((kind) => `dresden-d6/${kind}`);

function siteEntry(record: EntryRecord): SiteEntry {
  return { id: linkTo(record.id), name: record.name, record, play: playIn(record.view.dataset) };
}

/** Each under its id and its former ids. */
export function entriesById(records: EntryRecord[]): Map<string, SiteEntry> {
  const entries = records.map(siteEntry);
  return new Map([
    ...entries.flatMap((entry) => (entry.record.formerIds ?? []).map((id) => [linkTo(id), entry] as const)),
    ...entries.map((entry) => [entry.id, entry] as const),
  ]);
}

/** All the entries of one kind, to choose from. */
export function useEntries(kind: keyof typeof KINDS): Loaded & { loading: boolean; entries: SiteEntry[] } {
  const list = useRecords(`dresden-d6/${kind}`);
  return { ...list, entries: useMemo(() => list.records?.map(siteEntry) ?? [], [list.records]) };
}

export function useSiteEntries(kept: Pin[], ruleset: Ruleset): SiteEntries {
  const sources = new Set(kept.filter((pin) => pin.design ?? LISTS.includes(sourceOf(pin))).map(sourceOf));
  const loaded = useRecordLists([...sources].sort(), async (source) => {
    const design = kept.find((pin) => pin.design === source);
    if (!design) return loadRecords(source);
    // Today's charts price it again. The compiler loads only for a journal that holds a design.
    const record = await (await import('../designer/design-record.ts')).designRecord(design, ruleset);
    return record ? [record] : [];
  });
  const latest = useMemo(() => {
    const entries = Object.entries(loaded).flatMap(([source, { records = [] } = {}]) =>
      LISTS.includes(source)
        ? [...entriesById(records)]
        : records.map((record) => [source, siteEntry(record)] as const),
    );
    return new Map(entries);
  }, [loaded]);
  const statusOf: SiteEntries['statusOf'] = (pin) => {
    if (latest.has(latestKey(pin))) return 'current';
    const list = loaded[sourceOf(pin)];
    if (!list && sources.has(sourceOf(pin))) return 'loading';
    return list?.failed ? 'unchecked' : 'gone';
  };
  return { latest, statusOf, isLoading: (pin) => statusOf(pin) === 'loading' };
}

/** A design that no longer adds up goes by its id, so that the print page names it as left out. */
export function printEntries(entries: Pin[], { latest }: SiteEntries): void {
  const designs = entries.flatMap(({ design }) => latest.get(design ?? '')?.record ?? []);
  const ids = entries.flatMap(({ id, design }) => (latest.has(design ?? '') ? [] : `dresden-d6/${id}`));
  openPrintPage(ids, designs);
}
