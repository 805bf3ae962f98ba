/** Takes a pack's entries through `compileEntry`, under the rules of the site that receives it. */
import type { Entry, Source } from '../../model/compendium.ts';
import { hasErrors, type Diagnostic } from '../../model/diagnostic.ts';
import { targetOf, withSlugOf } from '../../model/links.ts';
import type { Found, System } from '../../model/system.ts';
import type { Ruleset } from '../../model/table.ts';
import { oncePerRuleset } from '../../rules/ruleset.ts';
import { compileEntry } from '../compile-entry.ts';
import { refused } from '../compile-fields.ts';
import { bareError } from '../content-file.ts';
import type { PackEntry, ReadPack } from './read-pack.ts';

/** One system, as the receiving site has it. */
export interface Host {
  system: System;
  ruleset: Ruleset;
  sources: Record<string, Source>;
  /** An entry from outside the pack, by its full id. */
  find(id: string): Promise<Found | undefined>;
}

/** Its `text` is in today's content format, whatever the pack's. */
export interface CheckedFile extends PackEntry {
  /** There whenever figures can be worked out. It is legal only if no diagnostic is an error. */
  entry?: Entry;
  source?: Source;
  diagnostics: Diagnostic[];
  /** The ids of all the entries that were read to check it, as its file gives them. */
  restsOn: string[];
}

type Compiled = ReturnType<typeof compileEntry>;

const ENTRIES_BETWEEN_PAUSES = 100;

interface Options {
  /** The id that an entry is to have in place of the one in the pack. Links between the pack's entries follow. */
  idFor?: (idInPack: string) => string;
  /** Called now and then, to let a page draw. */
  pause?: () => Promise<void>;
}

/** In the pack's order. An entry may depend on the site's entries, and on the pack's legal ones. */
export async function compilePack(
  read: ReadPack,
  hosts: ReadonlyMap<string, Host>,
  { idFor = (id) => id, pause }: Options = {},
): Promise<CheckedFile[]> {
  const idsInPack = new Map(read.entries.map(({ id }) => [idFor(id), id]));
  const files = new Map(read.entries.map((file) => [file.id, file]));
  const checked = new Map<string, CheckedFile>();
  const found = new Map<string, Found | undefined>();
  const underWay = new Set<string>();

  const sourcesOf = oncePerRuleset((host: Host) => ({
    ...read.sources.get(host.system.id),
    ...host.sources,
  }));

  async function lookUp(id: string, host: Host): Promise<Found | undefined> {
    const file = files.get(id);
    if (!file) return host.find(id);
    const { entry, diagnostics } = await check(file);
    return hasErrors(diagnostics) ? undefined : entry;
  }

  /** An engine cannot wait for an entry to load, so it runs again once all that it asked for is here. */
  async function compile(file: PackEntry, host: Host, asked: Set<string>): Promise<Compiled> {
    const find = (link: string): Found | undefined => {
      const target = targetOf(link, file.system);
      const id = idsInPack.get(target.id) ?? target.id;
      asked.add(id);
      return found.get(id);
    };
    const presentLink = (link: string): string => {
      const { id } = targetOf(link, file.system);
      return files.has(id) ? withSlugOf(idFor(id), link) : link;
    };
    const context = { ...host, sources: sourcesOf(host), find, presentLink, format: read.format };
    const result = compileEntry(file.text, file.path, context);
    const wanted = [...asked].filter((id) => !found.has(id));
    const circle = wanted.find((id) => underWay.has(id));
    if (circle)
      return refused(file.path, bareError('circular-link', `Its link to "${circle}" leads back to it.`));
    for (const id of wanted) found.set(id, await lookUp(id, host));
    return wanted.length > 0 ? compile(file, host, asked) : result;
  }

  async function check(file: PackEntry): Promise<CheckedFile> {
    const known = checked.get(file.id);
    if (known) return known;
    underWay.add(file.id);
    // Waiting, even for nothing, keeps a long chain of links off the call stack.
    const isDue = (checked.size + 1) % ENTRIES_BETWEEN_PAUSES === 0;
    await (isDue ? pause?.() : undefined);
    const host = hosts.get(file.system);
    const asked = new Set<string>();
    const {
      entry,
      diagnostics,
      migratedText: text = file.text,
    }: Compiled = host
      ? await compile(file, host, asked)
      : refused(file.path, bareError('wrong-folder', `This site has no system "${file.system}".`));
    const source = entry && host && sourcesOf(host)[entry.source];
    const result = { ...file, text, entry, source, diagnostics, restsOn: [...asked] };
    underWay.delete(file.id);
    checked.set(file.id, result);
    return result;
  }

  const results: CheckedFile[] = [];
  for (const file of read.entries) results.push(await check(file));
  return results;
}
