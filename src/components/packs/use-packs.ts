import { useEffect, useState } from 'preact/hooks';
import { packsNote } from '../../client/packs/held.ts';
import { storedPacks, type StoredPack } from '../../client/packs/store.ts';
import { reasonOf, useAsync } from './use-async.ts';

export interface Packs {
  /** Left out until they have been read. */
  packs?: StoredPack[];
  failure?: string;
  /** Makes a change, and says whether it was kept. */
  act(change: () => Promise<void>): Promise<boolean>;
}

/** The stored packs, as this tab and others change them. */
export function usePacks(): Packs {
  const [note, setNote] = useState(packsNote);
  const [changes, setChanges] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const { value: packs, failure } = useAsync(storedPacks, [note, changes]);
  useEffect(() => {
    const follow = (): void => setNote(packsNote());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  async function act(change: () => Promise<void>): Promise<boolean> {
    const reason = await change().then(() => undefined, reasonOf);
    setRefusal(reason);
    setChanges((count) => count + 1);
    return !reason;
  }
  return { packs, failure: refusal ?? failure, act };
}
