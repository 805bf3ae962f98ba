/** What a reader does to packs. Each change can be taken back. */
import { del } from 'idb-keyval';
import { NEWEST_FORMAT_FILE, writePack, type Pack } from '../../compiler/pack/pack.ts';
import { readPack } from '../../compiler/pack/read-pack.ts';
import { fold } from '../../model/text/fold.ts';
import { entriesIn, packOf, withCard, withFreeId } from '../../output/pack-files.ts';
import { newId } from '../storage/roster.ts';
import { keepPrices, pricesKey, type PricedPack } from './added.ts';
import { isOnSite } from './check.ts';
import { changePacks, database, type StoredPack } from './store.ts';

/** A pack is known by its title, whatever its letter case. */
export function namesake(packs: readonly StoredPack[], title: string): StoredPack | undefined {
  return packs.find(({ pack, isRemoved }) => !isRemoved && fold(pack.title) === fold(title));
}

export function freeTitle(packs: readonly StoredPack[], title: string): string {
  let free = title;
  for (let number = 2; namesake(packs, free); number++) free = `${title.slice(0, 190)} ${number}`;
  return free;
}

function changed(stored: StoredPack | undefined, label: string, pack: Pack, isOwn?: boolean): StoredPack {
  const before = stored && { label, pack: stored.pack, isOwn: stored.isOwn };
  return { id: stored?.id ?? newId(), pack, revision: newId(), isOwn, before };
}

/** Makes the pack of that title, or changes it where it stands. */
async function put(title: string, make: (stored?: StoredPack) => StoredPack): Promise<StoredPack> {
  let made!: StoredPack;
  await changePacks((packs) => {
    const stored = namesake(packs, title);
    made = make(stored);
    return stored ? packs.with(packs.indexOf(stored), made) : [...packs, made];
  });
  return made;
}

function alter(id: string, change: (stored: StoredPack, packs: StoredPack[]) => StoredPack): Promise<void> {
  return changePacks((packs) => packs.map((stored) => (stored.id === id ? change(stored, packs) : stored)));
}

/** Adds a pack, or updates its namesake. `priced` spares checking it twice. */
export async function addPack(pack: Pack, priced?: PricedPack): Promise<void> {
  const stored = await put(pack.title, (was) => changed(was, 'the update', pack));
  if (priced) await keepPrices(stored, priced);
}

export async function makePack(title: string): Promise<void> {
  await put(title, (was) => was ?? changed(was, '', packOf(title, NEWEST_FORMAT_FILE), true));
}

/** Throws `PackError` if the pack would pass its limits. With `beside`, an entry of the same id stays. */
export async function keepCard(title: string, card: Pack, beside: boolean): Promise<void> {
  await put(title, (was) => {
    const pack = readPack(JSON.stringify(was?.pack ?? packOf(title, { ...NEWEST_FORMAT_FILE })));
    const held = entriesIn(pack.pack.files);
    const kept = beside ? withFreeId(card, (id) => held.has(id) || isOnSite(id)) : card;
    const text = writePack(pack.pack.title, withCard(pack, readPack(JSON.stringify(kept))));
    return changed(was, `keeping ${card.title}`, JSON.parse(text) as Pack, true);
  });
}

export function takeOut(id: string, path: string, name: string): Promise<void> {
  return alter(id, (stored) => {
    const { [path]: _, ...files } = stored.pack.files;
    return changed(stored, `taking out ${name}`, { ...stored.pack, files }, true);
  });
}

export function undoChange(id: string): Promise<void> {
  return alter(id, ({ before, ...stored }) =>
    before ? { ...stored, pack: before.pack, isOwn: before.isOwn, revision: newId() } : stored,
  );
}

export function removePack(id: string): Promise<void> {
  return alter(id, (stored) => ({ ...stored, isRemoved: true }));
}

export function bringBack(id: string): Promise<void> {
  return alter(id, (stored, packs) => {
    if (!stored.isRemoved) return stored;
    const title = freeTitle(packs, stored.pack.title);
    const before = title === stored.pack.title ? stored.before : undefined;
    return { ...stored, before, pack: { ...stored.pack, title }, revision: newId(), isRemoved: false };
  });
}

export async function deleteForGood(id: string): Promise<void> {
  await changePacks((packs) => packs.filter((stored) => stored.id !== id));
  await del(pricesKey(id), database);
}
