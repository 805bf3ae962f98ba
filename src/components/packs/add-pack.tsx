import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { keepPrices, pricesOf } from '../../client/packs/added.ts';
import { arrived, matchOf, withRemoved, withStored, type Match } from '../../client/packs/changes.ts';
import { pricePack, type PricedPack } from '../../client/packs/check.ts';
import { storedPacks, type StoredPack } from '../../client/packs/store.ts';
import { checkPackSize, type Pack } from '../../compiler/pack/pack.ts';
import { readPack } from '../../compiler/pack/read-pack.ts';
import { groupBy } from '../../model/group-by.ts';
import { capitalised, counted, someOf } from '../../model/text/wording.ts';
import { changesBetween } from '../../output/pack-files.ts';
import { packTextOf } from '../../output/pack-link.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Notice } from '../kit/results.tsx';
import { PasteLink } from '../kit/store-files.tsx';
import { reasonOf, useFragment } from '../kit/state.ts';
import type { Packs } from './use-packs.ts';

const MOST_NAMED = 20;

/** The first thing that is wrong with each file that is left out, and each older value that is now read for it. */
export function FileNotes({ diagnostics }: PricedPack): JSX.Element | null {
  const errors = groupBy(
    diagnostics.filter(({ severity }) => severity === 'error'),
    ({ file }) => file,
  );
  const notes = [
    ...[...errors.values()].flatMap((all) => all.slice(0, 1)),
    ...diagnostics.filter(({ file }) => !errors.has(file)),
  ];
  if (notes.length === 0) return null;
  return (
    <Notice tone={errors.size > 0 ? 'warning' : undefined}>
      {errors.size > 0 && <p>{counted(errors.size, 'file is', 'files are')} left out.</p>}
      <ul class="reasons">
        {notes.slice(0, MOST_NAMED).map(({ file, line, message, hint }) => (
          <li>
            <strong>{file.slice(0, 200)}</strong> {line > 1 && `Line ${line}: `}
            {message} {hint}
          </li>
        ))}
        {notes.length > MOST_NAMED && <li>And {notes.length - MOST_NAMED} more.</li>}
      </ul>
    </Notice>
  );
}

/** A pack that has come as a file or a link, checked and set against any that it may update. */
interface Incoming {
  pack: Pack;
  match?: Match;
  /** As it would be stored, in the place of its match. */
  stored: StoredPack;
  priced: PricedPack;
  /** A line for each sort of change to the match: "Added: Ember Lash". */
  changes: string[];
}

async function changeLines(old: StoredPack, pack: Pack, priced: PricedPack): Promise<string[]> {
  const [was, is] = [await pricesOf(old), priced].map(
    ({ entries }) => new Map(entries.map(({ idInPack, entry }) => [idInPack, entry])),
  );
  function described(id: string): string {
    const [before, after] = [was?.get(id), is?.get(id)];
    const moved = after?.checks.flatMap(({ key, variant, label, effective }) => {
      const check = before?.checks.find((each) => each.key === key);
      return check && !variant && check.effective !== effective
        ? `${label} ${check.effective ?? '?'} → ${effective ?? '?'}`
        : [];
    });
    return `${(after ?? before)?.name ?? id}${moved?.length ? ` (${moved.join(', ')})` : ''}`;
  }
  return Object.entries(changesBetween(old.pack.files, pack.files)).flatMap(([sort, ids]) =>
    ids.length > 0 ? `${capitalised(sort)}: ${someOf(ids.map(described), MOST_NAMED)}` : [],
  );
}

/** Throws `PackError`. Nothing is stored. */
async function readIncoming(text: string): Promise<Incoming> {
  const { pack, refused } = readPack(text);
  const packs = await storedPacks();
  const match = matchOf(packs, pack);
  const stored = arrived(packs, pack, match?.stored.id);
  const priced = await pricePack(stored);
  const changes = match ? await changeLines(match.stored, pack, priced) : [];
  const diagnostics = [...refused, ...priced.diagnostics];
  return { pack, match, stored, priced: { ...priced, diagnostics }, changes };
}

function questionOf({ relation, stored: { title, isOwn } }: Match): string | undefined {
  if (relation === 'namesake')
    return `Your pack “${title}” has the same name. If this is a later copy of it, update yours. If it is someone else’s, keep both.`;
  if (relation !== 'differs') return undefined;
  return isOwn
    ? 'You have changed this pack here. Updating puts this copy in the place of yours.'
    : 'This copy may be older than the one that you have.';
}

interface State {
  isChecking?: boolean;
  refusal?: string;
  incoming?: Incoming;
  /** Left out while the reader is being asked. */
  done?: 'Added' | 'Updated' | 'You already have';
}

function contentsOf({ entries }: PricedPack): string {
  const names = entries.map(({ entry }) => entry.name);
  return [counted(names.length, 'entry', 'entries'), someOf(names, MOST_NAMED)].filter(Boolean).join(': ');
}

/** A chosen file is added at once. A link asks first, and so does whatever may replace something other than an earlier copy. */
export function AddPack({ packs = [], act }: Packs): JSX.Element {
  const [state, setState] = useState<State>({});
  const latest = useRef(0);

  function settle(next: State): void {
    if (location.hash) setAddress(location.pathname);
    setState(next);
  }

  async function add(incoming: Incoming, replaced?: string): Promise<void> {
    let { stored } = incoming;
    await keepPrices(stored, incoming.priced);
    const isKept = await act((all) => withStored(all, (stored = arrived(all, incoming.pack, replaced))));
    settle(isKept ? { incoming: { ...incoming, stored }, done: replaced ? 'Updated' : 'Added' } : {});
  }

  async function receive(read: () => Promise<string>, isChosen: boolean): Promise<void> {
    const turn = ++latest.current;
    setState({ isChecking: true });
    try {
      const incoming = await readIncoming(await read());
      if (turn !== latest.current) return;
      const { match, priced } = incoming;
      if (match?.relation === 'same') {
        const { stored } = match;
        if (stored.isRemoved) await act((all) => withRemoved(all, stored.id, false));
        settle({ incoming: { ...incoming, stored }, done: stored.isRemoved ? 'Added' : 'You already have' });
      } else if (isChosen && priced.entries.length > 0 && (!match || match.relation === 'later'))
        await add(incoming, match?.stored.id);
      else setState({ incoming });
    } catch (error) {
      if (turn === latest.current) settle({ refusal: reasonOf(error) });
    }
  }

  useFragment((hash) => {
    if (hash && !document.getElementById(hash.slice(1))) void receive(() => packTextOf(hash), false);
  });

  function report(incoming: Incoming, done: State['done']): JSX.Element | null {
    const { match, stored, priced, changes } = incoming;
    // What was done is told only while the pack is as it says: not after Undo, Remove or another change.
    const now = packs.find(({ id, isRemoved }) => id === stored.id && !isRemoved);
    if (done && now?.revision !== stored.revision) return null;
    const doubt = !done && match && questionOf(match);
    const verb = match ? 'Update' : 'Add';
    return (
      <section class="panel arrival">
        <h2>{done ? `${done} “${stored.title}”` : `${verb} “${(match?.stored ?? stored).title}”?`}</h2>
        {doubt && <Notice tone="warning">{doubt}</Notice>}
        {(changes.length > 0 && done !== 'Added' ? changes : [contentsOf(priced)]).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <FileNotes {...priced} />
        {!done && (
          <div class="actions">
            <Button primary={!doubt} onClick={() => void add(incoming, match?.stored.id)}>
              {verb} the pack
            </Button>
            {match && <Button onClick={() => void add(incoming)}>Keep both</Button>}
            <Button onClick={() => settle({})}>No, thanks</Button>
          </div>
        )}
      </section>
    );
  }

  return (
    <>
      <div aria-live="polite">
        {state.isChecking && <Notice>Checking the pack…</Notice>}
        {state.refusal && <Notice tone="error">{state.refusal} Nothing was added.</Notice>}
        {state.incoming && report(state.incoming, state.done)}
      </div>
      <div class="actions">
        <FileButton onFile={(file) => receive(() => (checkPackSize(file.size), file.text()), true)}>
          Add a pack from a file
        </FileButton>
      </div>
      <PasteLink what="a pack or a card" />
    </>
  );
}
