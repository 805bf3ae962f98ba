import { hasErrors } from '../../model/diagnostic.ts';
import { outlineOf } from '../../model/site/outline.ts';
import type { PackedEntry, PricedPack } from './added.ts';
import { checkPack } from './check.ts';

/** What the site shows of a pack's text: its legal entries, and why each other file is left out. */
export async function pricePack(text: string): Promise<PricedPack> {
  const { pack, entries, refused, hosts } = await checkPack(text);
  const kinds = new Map([...hosts].map(([id, { system }]) => [id, outlineOf(system).kinds]));
  const legal = entries.flatMap(({ entry, source, restsOn, diagnostics }): PackedEntry[] => {
    const kind = entry && kinds.get(entry.system)?.find(({ id }) => id === entry.kind);
    if (!entry || !kind || !source || hasErrors(diagnostics)) return [];
    // Lists and search show and filter by this, so whatever source an entry claims, it is marked as a pack's.
    entry.view.facets.source = [`Pack: ${pack.title}`];
    return [{ entry, kind, source, restsOn, pack: pack.title }];
  });
  const findings = [...refused, ...entries.flatMap(({ diagnostics }) => diagnostics)];
  return { entries: legal, leftOut: findings.filter(({ severity }) => severity === 'error') };
}
