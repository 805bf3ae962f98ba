/** Checks a pack by this site's rules. Each system's code and charts load when a pack first needs them. */
import type { DraftBase } from '../../compiler/house-rules/draft.ts';
import { compilePack, type CheckedFile, type Host } from '../../compiler/pack/compile-pack.ts';
import { readPack, type ReadPack } from '../../compiler/pack/read-pack.ts';
import type { Book, Entry, Source } from '../../model/compendium.ts';
import { hasErrors, type Diagnostic } from '../../model/diagnostic.ts';
import { outlineOf, type KindOutline } from '../../model/site/outline.ts';
import type { KindDeclaration, SystemDeclaration } from '../../model/declaration.ts';
import type { Found, System } from '../../model/system.ts';
import { slugFor, slugify } from '../../model/text/fold.ts';
import { foundOf, listOf, recordAt } from '../../output/records.ts';
import { systemFrom, withKinds } from '../../rules/declared/system.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { fetchJson, loadSiteRecords } from '../fetch-json.ts';
import { site } from '../site.ts';
import { checksum } from '../storage/roster.ts';
import type { StoredPack } from './store.ts';

/** `/<system>/ruleset.json`. */
export interface SiteRules extends DraftBase, Pick<Book, 'sources'> {
  /** Of the site's entries, present and former. */
  ids: string[];
  /** The system itself, where it has no code, and its kinds that have none. */
  declaration?: SystemDeclaration;
  kinds: KindDeclaration[];
}

type SiteHost = Host & { ids: Set<string>; rules: SiteRules };

const systemModules = import.meta.glob<Record<string, System>>('../../systems/*/index.ts');
const loaded = new Map<string, SiteHost>();

async function loadHost(id: string): Promise<SiteHost> {
  const [module, rules] = await Promise.all([
    systemModules[`../../systems/${id}/index.ts`]?.(),
    fetchJson<SiteRules>(`${id}/ruleset.json`),
  ]);
  const base = rules.declaration
    ? systemFrom(rules.declaration)
    : Object.values(module ?? {}).find((each) => each.id === id);
  if (!base) throw new Error(`The rules of ${id} could not be loaded.`);
  const system = withKinds(base, rules.kinds, rules.tables);

  const ids = new Set(rules.ids);
  const find = async (sought: string): Promise<Found | undefined> => {
    const record = ids.has(sought) ? recordAt(sought, await loadSiteRecords(listOf(sought))) : undefined;
    return record && foundOf(record);
  };
  return { system, ruleset: rulesetFrom(rules), sources: rules.sources, ids, rules, find };
}

/** The systems of these entries, less those that the site lacks. */
export async function hostsFor(entries: readonly { system: string }[]): Promise<Map<string, SiteHost>> {
  const wanted = site.systems.filter((id) => entries.some(({ system }) => system === id));
  await Promise.all(wanted.map(async (id) => loaded.set(id, loaded.get(id) ?? (await loadHost(id)))));
  return loaded;
}

/** Right once `hostsFor` has loaded the entry's system. */
export function isOnSite(id: string): boolean {
  return loaded.get(id.slice(0, id.indexOf('/')))?.ids.has(id) ?? false;
}

type CheckedPack = Omit<ReadPack, 'entries'> & { entries: CheckedFile[]; hosts: ReadonlyMap<string, Host> };

interface Options {
  /** Finds what neither the pack nor the site has. */
  elsewhere?: Host['find'];
  idFor?: (idInPack: string) => string;
}

/** Throws `PackError` where the whole is refused. */
export async function checkPack(text: string, { elsewhere, idFor }: Options): Promise<CheckedPack> {
  const sites = await hostsFor(readPack(text).entries);
  const hosts = new Map(
    [...sites].map(([id, host]): [string, Host] => [
      id,
      { ...host, find: async (sought) => (await host.find(sought)) ?? elsewhere?.(sought) },
    ]),
  );
  const read = readPack(text, isOnSite);
  const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));
  return { ...read, entries: await compilePack(read, hosts, { idFor, pause }), hosts };
}

export interface PackedEntry {
  /** Its id is its pack's alone, so two packs' Fireballs are two spells. */
  entry: Entry;
  idInPack: string;
  text: string;
  kind: KindOutline;
  source: Source;
  restsOn: string[];
  /** Its pack's title. */
  pack: string;
  packId: string;
}

export interface PricedPack {
  entries: PackedEntry[];
  /** Why each other file is left out, and how a value of an older format was read. */
  diagnostics: Diagnostic[];
}

/** What the site shows of a pack: its legal entries, and why each other file is left out. */
export async function pricePack({ id: packId, title, pack, plainIds }: StoredPack): Promise<PricedPack> {
  const idFor = (id: string): string =>
    `${listOf(id)}/${slugFor(id.slice(id.lastIndexOf('/')))}-${checksum([packId, id])}`;
  const { entries, refused, hosts } = await checkPack(JSON.stringify(pack), { idFor });
  const kinds = new Map([...hosts].map(([id, { system }]) => [id, outlineOf(system).kinds]));
  const own = new Set(entries.map(({ id }) => id));
  const plain = new Set(plainIds);
  const legal = entries.flatMap(({ id, text, entry, source, restsOn, diagnostics }): PackedEntry[] => {
    const kind = entry && kinds.get(entry.system)?.find((each) => each.id === entry.kind);
    if (!entry || !kind || !source || hasErrors(diagnostics)) return [];
    // Lists and search show and filter by this, so whatever source an entry claims, it is marked as a pack's.
    entry.view.facets.source = [`Pack: ${title}`];
    const renamed = (entry.data.formerly ?? []).map((slug) => `${listOf(id)}/${slugify(slug)}`);
    const former = renamed.filter((each) => !own.has(each));
    // Journals follow these, so no pack may claim what they hold of the site's or of another pack's.
    const shownPlain = plain.has(id) ? [id, ...former] : former.filter((each) => plain.has(each));
    entry.formerIds = [...former.map(idFor), ...shownPlain.filter((each) => !isOnSite(each))];
    const needed = restsOn.map((each) => (own.has(each) ? idFor(each) : each));
    return [{ entry, idInPack: id, text, kind, source, restsOn: needed, pack: title, packId }];
  });
  const diagnostics = [...refused, ...entries.flatMap((each) => each.diagnostics)];
  const isShown = ({ severity, code }: Diagnostic): boolean => severity === 'error' || code === 'migrated';
  return { entries: legal, diagnostics: diagnostics.filter(isShown) };
}
