/** The site's entries, fetched a kind at a time when the journal first needs them. */
import { useMemo } from 'preact/hooks';
import { CARD_LINK, packTitles } from '../../../../client/site.ts';
import { useRecordLists } from '../../../../client/use-records.ts';
import type { EntryRecord } from '../../../../output/records.ts';
import type { Pin, PlayStats } from '../../play/journal.ts';

export const KINDS = {
  spells: 'Spells',
  'focus-items': 'Focus items',
  'enchanted-items': 'Enchanted items',
  potions: 'Potions',
  'items-of-power': 'Items of Power',
  feats: 'Feats',
  skills: 'Skills',
};

export const kindOf = ({ id }: Pin): string => id.slice(0, id.indexOf('/'));

/** Absent while it loads. */
export type EntryLists = Partial<Record<string, Pin[] | 'failed'>>;

export const linkTo = (id: string): string => id.slice(id.indexOf('/') + 1);

/** By each former id of the entries that have loaded: the present one. */
const moved = new Map<string, string>();

function pinOf({ id, name, view, formerIds = [] }: EntryRecord): Pin {
  for (const former of formerIds) moved.set(linkTo(former), linkTo(id));
  const play = view.hooks?.play;
  return { id: linkTo(id), name, ...(play && { play: JSON.parse(play) as PlayStats }) };
}

export function useEntryLists(kinds: string[]): EntryLists {
  const wanted = Object.keys(KINDS).filter((kind) => kinds.includes(kind));
  const loadedLists = useRecordLists(wanted.map((kind) => `dresden-d6/${kind}`));
  return useMemo(
    () =>
      Object.fromEntries(
        Object.entries(loadedLists).map(([list, loaded]) => [
          linkTo(list),
          loaded?.records?.map(pinOf) ?? 'failed',
        ]),
      ),
    [loadedLists],
  );
}

export function entriesIn(lists: EntryLists, kind: string): Pin[] {
  const list = lists[kind];
  return Array.isArray(list) ? list : [];
}

export function presentId(id: string): string {
  return moved.get(id.normalize()) ?? id.normalize();
}

/** All that has loaded, under its present id and its former ones. */
export function entriesById(lists: EntryLists): Map<string, Pin> {
  const byId = new Map(
    Object.keys(lists).flatMap((kind) => entriesIn(lists, kind).map((pin) => [pin.id, pin])),
  );
  for (const [former, id] of moved) {
    const pin = byId.get(id);
    if (pin) byId.set(former, pin);
  }
  return byId;
}

/** Where an entry comes from, if not from the site. */
export function originOf({ id, design }: Pin): string | undefined {
  if (design) return design.startsWith(CARD_LINK) ? 'shared card' : 'your design';
  const pack = packTitles.get(`dresden-d6/${id}`);
  return pack && `Pack: ${pack}`;
}

/** Being offline is no proof: only a list that has loaded can show that an entry is gone. */
export function hasLeft(pin: Pin, lists: EntryLists): boolean {
  const list = lists[kindOf(pin)];
  if (pin.design) return false;
  return !Object.hasOwn(KINDS, kindOf(pin)) || (Array.isArray(list) && !list.some(({ id }) => id === pin.id));
}
