/** The reader's packs, each with its entries, and the ways to share, remove and restore it. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { pricesOf } from '../../client/packs/added.ts';
import { withChangeUndone, withoutEntry, withRemoved } from '../../client/packs/changes.ts';
import type { StoredPack } from '../../client/packs/store.ts';
import type { PricedPack } from '../../client/packs/check.ts';
import { actOncePerTap } from '../../client/single-tap.ts';
import { packedPath, path } from '../../client/site.ts';
import { compareNames } from '../../model/text/fold.ts';
import { counted } from '../../model/text/wording.ts';
import { entriesIn } from '../../compiler/pack/pack.ts';
import { listOf } from '../../output/records.ts';
import { valueOf } from '../../search/list/facets.ts';
import { Button } from '../kit/button.tsx';
import { Fold } from '../kit/controls.tsx';
import { Notice, Row } from '../kit/results.tsx';
import { AddPack, FileNotes } from './add-pack.tsx';
import { SharePack } from './share-pack.tsx';
import { useAsync } from '../kit/state.ts';
import { usePacks, type Packs } from './use-packs.ts';

interface Props extends Pick<Packs, 'act'> {
  stored: StoredPack;
}

function Entries({ stored, entries, act }: Props & Pick<PricedPack, 'entries'>): JSX.Element[] {
  const legal = new Map(entries.map((packed) => [packed.idInPack, packed]));
  const rows = [...entriesIn(stored.pack.files)]
    .map(([id, file]) => ({ id, packed: legal.get(id), name: legal.get(id)?.entry.name ?? file.path }))
    .sort((one, other) => compareNames(one.name, other.name));
  return rows.map(({ id, packed, name }) => {
    const title = packed ? <a href={path(packedPath(packed.entry.id))}>{name}</a> : name;
    const takeOut = (): void => void act((packs) => withoutEntry(packs, stored.id, id, name));
    return (
      <Row key={id} title={title} notes={[packed?.kind.name ?? 'Left out']}>
        <Button aria-label={`Take out ${name}`} onClick={takeOut} children="Take out" />
      </Row>
    );
  });
}

function PackPanel({ stored, act }: Props): JSX.Element {
  const { id, title, pack, before } = stored;
  const { value: priced, failure } = useAsync(() => pricesOf(stored), [stored.revision]);
  const entries = priced?.entries ?? [];
  const lists = new Map(entries.map(({ entry, kind }) => [listOf(entry.id), kind]));
  const count = (list: string): number => entries.filter(({ entry }) => listOf(entry.id) === list).length;
  return (
    <section class="panel pack" aria-label={title}>
      <h2>{title}</h2>
      {failure && <Notice tone="error">{failure}</Notice>}
      {!priced && !failure && <p>Checking…</p>}
      <p class="chips">
        {[...lists].map(([list, kind]) => (
          <a key={list} href={path(`${list}/?source=${valueOf(`Pack: ${title}`)}`)}>
            {counted(count(list), kind.name.toLowerCase(), kind.plural.toLowerCase())}
          </a>
        ))}
      </p>
      {priced && <FileNotes {...priced} />}
      <Fold summary="Entries" children={<Entries stored={stored} entries={entries} act={act} />} />
      <Fold summary="Share this pack" children={<SharePack pack={pack} as="pack" />} />
      <div class="actions">
        <Button onClick={() => void act((packs) => withRemoved(packs, id, true))}>Remove</Button>
        {before && (
          <Button onClick={() => void act((packs) => withChangeUndone(packs, id))}>
            Undo {before.label}
          </Button>
        )}
      </div>
    </section>
  );
}

export default function PacksPage(): JSX.Element {
  const all = usePacks();
  const { packs, failure, act } = all;
  useEffect(actOncePerTap, []);
  function destroy(id: string, title: string): void {
    if (confirm(`Delete “${title}” for good? This cannot be undone.`))
      void act((stored) => stored.filter((each) => each.id !== id));
  }
  return (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <AddPack {...all} />
      {packs?.length === 0 && (
        <p>This browser has no pack yet. To make one, open “Share as a card” in any designer.</p>
      )}
      {packs?.map((stored) => {
        const { id, title, isRemoved } = stored;
        if (!isRemoved) return <PackPanel key={id} stored={stored} act={act} />;
        return (
          <Notice key={id}>
            <p>“{title}” is removed. Journals keep what they took from it.</p>
            <div class="actions">
              <Button onClick={() => void act((each) => withRemoved(each, id, false))}>Bring it back</Button>
              <Button onClick={() => destroy(id, title)}>Delete for good</Button>
            </div>
          </Notice>
        );
      })}
    </>
  );
}
