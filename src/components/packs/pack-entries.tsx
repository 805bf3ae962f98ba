import type { JSX } from 'preact';
import { packedEntries, type PackedEntry } from '../../client/packs/added.ts';
import { takeOut } from '../../client/packs/changes.ts';
import type { StoredPack } from '../../client/packs/store.ts';
import { packedPath, path } from '../../client/site.ts';
import { compareNames } from '../../model/text/fold.ts';
import { entriesIn } from '../../output/pack-files.ts';
import { useAsync } from './use-async.ts';
import type { Packs } from './use-packs.ts';

interface Props extends Pick<Packs, 'act'> {
  stored: StoredPack;
  /** By id. */
  legal: ReadonlyMap<string, PackedEntry>;
}

export function PackEntries({ stored, legal, act }: Props): JSX.Element {
  const { id, pack } = stored;
  const shown = useAsync(packedEntries, [stored]).value;
  const files = [...entriesIn(pack.files)].map(([entry, file]) => ({
    entry,
    ...file,
    name: legal.get(entry)?.entry.name ?? file.path,
  }));
  return (
    <ul class="pack-entries">
      {files
        .sort((one, other) => compareNames(one.name, other.name))
        .map(({ entry, name, path: file }) => {
          const holder = shown?.get(entry)?.pack ?? pack.title;
          return (
            <li key={entry}>
              <span>
                {legal.has(entry) ? <a href={path(packedPath(entry))}>{name}</a> : name}{' '}
                <small>
                  {holder === pack.title
                    ? (legal.get(entry)?.kind.name ?? 'Left out')
                    : `The copy in ${holder} is the one shown`}
                </small>
              </span>
              <button
                type="button"
                class="link"
                aria-label={`Take out ${name}`}
                onClick={() => void act(() => takeOut(id, file, name))}
              >
                Take out
              </button>
            </li>
          );
        })}
    </ul>
  );
}
