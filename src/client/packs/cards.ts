/** A card: a pack whose first entry is shown, and whose other files are what that entry rests on. */
import type { CheckedFile, Host } from '../../compiler/pack/compile-pack.ts';
import { PackError, type Pack } from '../../compiler/pack/pack.ts';
import { readPack } from '../../compiler/pack/read-pack.ts';
import type { Source } from '../../model/compendium.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import { entriesIn, packOf, sourcesYaml, withFreeId } from '../../output/pack-files.ts';
import { packFragment, packTextOf } from '../../output/pack-link.ts';
import { recordOf, type EntryRecord } from '../../output/records.ts';
import { CARD_LINK } from '../site.ts';
import { packedEntries, packedRecord, type PackedEntry } from './added.ts';
import { checkPack, hostsFor, isOnSite } from './check.ts';
import { hasPacked } from './held.ts';
import { storedPacks } from './store.ts';

export interface Card extends Pick<CheckedFile, 'text' | 'diagnostics' | 'restsOn'> {
  pack: Pack;
  /** A link by id, for `href`. */
  link: string;
  /** Left out where the entry cannot be read. */
  record?: EntryRecord;
  host?: Host;
}

/** Each link holds the whole card again. */
const MOST_CARRIED_LINKS = 20;

const inPacks = async (id: string): Promise<PackedEntry | undefined> =>
  hasPacked() ? (await packedEntries()).get(id) : undefined;

/** The files of these entries of the reader's packs, with all that they rest on and credit. */
async function filesOf(ids: readonly string[], host: Host | undefined): Promise<Pack['files']> {
  const files: Pack['files'] = {};
  const sources: Record<string, Source> = {};
  const wanted = new Set(ids);
  for (const id of wanted) {
    const packed = await inPacks(id);
    if (!packed) continue;
    const stored = (await storedPacks()).find(
      ({ pack, isRemoved }) => !isRemoved && pack.title === packed.pack,
    );
    const { entry, source, restsOn } = packed;
    files[entry.origin.path] = stored?.pack.files[entry.origin.path] ?? '';
    if (!Object.hasOwn(host?.sources ?? {}, entry.source)) sources[entry.source] = source;
    for (const other of restsOn) wanted.add(other);
  }
  return host && Object.keys(sources).length > 0
    ? { ...files, [`${host.system.id}/sources.yaml`]: sourcesYaml(sources) }
    : files;
}

/**
 * Checks and prices a card. Throws `PackError`. A namesake of one of the site's entries gets an id of its own,
 * and what it needs from the reader's packs is taken in, so that the card can be handed on whole.
 */
export async function openCard(text: string): Promise<Card> {
  const read = readPack(text);
  await hostsFor(read.entries);
  const own = withFreeId(read.pack, isOnSite);
  const { entries, hosts } = await checkPack(JSON.stringify(own), async (id) => (await inPacks(id))?.entry);
  const [shown] = entries;
  if (!shown)
    throw new PackError('not-a-pack', `This card holds no entry. ${read.refused[0]?.message ?? ''}`);
  const { entry, source, restsOn, diagnostics } = shown;
  const host = hosts.get(shown.system);
  const carried = entriesIn(own.files);
  const borrowed = await filesOf(
    restsOn.filter((id) => !carried.has(id)),
    host,
  );
  const title = entry?.name ?? own.title;
  const pack = { ...own, title, files: { ...own.files, ...borrowed, ...own.files } };
  const link = CARD_LINK + (await packFragment(pack));
  const record = entry &&
    source && { ...recordOf(entry, { sources: { [entry.source]: source } }, ''), url: link };
  return {
    pack,
    link,
    restsOn,
    text: shown.text,
    diagnostics,
    record,
    host,
  };
}

/** By id: a link to each entry that a card's own rests on and carries. */
export async function carriedBy({ pack, restsOn }: Card): Promise<[string, string][]> {
  const carried = [...entriesIn(pack.files)]
    .filter(([id]) => restsOn.includes(id))
    .slice(0, MOST_CARRIED_LINKS);
  return Promise.all(
    carried.map(async ([id, { path, text }]): Promise<[string, string]> => [
      id,
      CARD_LINK + (await packFragment({ ...pack, files: { [path]: text, ...pack.files } })),
    ]),
  );
}

/** What a link by id to a card shows, if this site's rules allow it. */
export async function cardRecord(link: string): Promise<EntryRecord | undefined> {
  const { record, diagnostics } = await openCard(await packTextOf(link.slice(CARD_LINK.length)));
  return hasErrors(diagnostics) ? undefined : record;
}

/** The card of an entry of the reader's packs. */
export async function packedCard(id: string): Promise<Card | undefined> {
  const packed = await inPacks(id);
  if (!packed) return undefined;
  const { system, name, origin } = packed.entry;
  const host = (await hostsFor([packed.entry])).get(system);
  const stored = (await storedPacks()).find(
    ({ pack, isRemoved }) => !isRemoved && pack.title === packed.pack,
  );
  const { format } = readPack(JSON.stringify(stored?.pack));
  const pack = packOf(name, { ...(await filesOf([id], host)), 'format.yaml': `version: ${format}\n` });
  const link = CARD_LINK + (await packFragment(pack));
  return {
    pack,
    link,
    restsOn: [],
    text: pack.files[origin.path] ?? '',
    diagnostics: [],
    record: packedRecord(packed),
    host,
  };
}
