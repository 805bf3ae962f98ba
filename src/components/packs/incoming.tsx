import type { JSX } from 'preact';
import { pricesOf, type PricedPack } from '../../client/packs/added.ts';
import { namesake } from '../../client/packs/changes.ts';
import { pricePack } from '../../client/packs/price.ts';
import { storedPacks, type StoredPack } from '../../client/packs/store.ts';
import type { Pack } from '../../compiler/pack/pack.ts';
import { readPack } from '../../compiler/pack/read-pack.ts';
import { capitalised, counted, someOf } from '../../model/text/wording.ts';
import { changesBetween } from '../../output/pack-files.ts';
import { LeftOut, MOST_NAMED } from './pack-report.tsx';

/** A pack that has come as a file or a link, checked and set against any that it would update. */
export interface IncomingPack {
  pack: Pack;
  priced: PricedPack;
  updates?: StoredPack;
  /** A line for each sort of change: "Added: Ember Lash". */
  changes: string[];
}

/** Throws `PackError`. Nothing is stored. */
export async function readIncoming(text: string): Promise<IncomingPack> {
  const { pack } = readPack(text);
  const priced = await pricePack(text);
  const updates = namesake(await storedPacks(), pack.title);
  if (!updates) return { pack, priced, changes: [] };

  const [was, is] = [await pricesOf(updates), priced].map(
    ({ entries }) => new Map(entries.map(({ entry }) => [entry.id, entry])),
  );
  function described(id: string): string {
    const [before, after] = [was?.get(id), is?.get(id)];
    const moved = after?.checks.flatMap(({ key, variant, label, effective }) => {
      const old = before?.checks.find((check) => check.key === key);
      return old && !variant && old.effective !== effective
        ? `${label} ${old.effective ?? '?'} → ${effective ?? '?'}`
        : [];
    });
    return `${(after ?? before)?.name ?? id}${moved?.length ? ` (${moved.join(', ')})` : ''}`;
  }
  const changes = Object.entries(changesBetween(updates.pack.files, pack.files)).flatMap(([sort, ids]) =>
    ids.length > 0 ? `${capitalised(sort)}: ${someOf(ids.map(described), MOST_NAMED)}` : [],
  );
  return { pack, priced, updates, changes };
}

export function IncomingReport({ priced, updates, changes }: IncomingPack): JSX.Element {
  const names = priced.entries.map(({ entry }) => entry.name);
  return (
    <>
      {!updates ? (
        <p>
          {counted(names.length, 'entry', 'entries')}
          {names.length > 0 && `: ${someOf(names, MOST_NAMED)}`}
        </p>
      ) : (
        <ul class="reasons">
          {changes.length === 0 && <li>No entry differs from your copy.</li>}
          {changes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <LeftOut priced={priced} />
    </>
  );
}
