import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { addPack, freeTitle } from '../../client/packs/changes.ts';
import { checkPackSize } from '../../compiler/pack/pack.ts';
import { packTextOf } from '../../output/pack-link.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Notice } from '../kit/results.tsx';
import { IncomingReport, readIncoming, type IncomingPack } from './incoming.tsx';
import { reasonOf } from './use-async.ts';
import type { Packs } from './use-packs.ts';

type State =
  | { step: 'idle' | 'checking' }
  | { step: 'refused'; reason: string }
  | { step: 'asking' | 'added'; incoming: IncomingPack };

/** A chosen file is added at once. A link asks first, and so does whatever would replace the reader's own work. */
export function AddPack({ packs = [], act }: Packs): JSX.Element {
  const [state, setState] = useState<State>({ step: 'idle' });
  const latest = useRef(0);

  function settle(next: State): void {
    if (location.hash) setAddress(location.pathname);
    setState(next);
  }

  async function add(incoming: IncomingPack, title?: string): Promise<void> {
    const pack = { ...incoming.pack, title: title ?? incoming.pack.title };
    const isKept = await act(() => addPack(pack, title ? undefined : incoming.priced));
    settle(
      isKept
        ? { step: 'added', incoming: title ? { ...incoming, pack, updates: undefined } : incoming }
        : { step: 'idle' },
    );
  }

  async function receive(read: () => Promise<string>, isChosen: boolean): Promise<void> {
    const turn = ++latest.current;
    setState({ step: 'checking' });
    try {
      const incoming = await readIncoming(await read());
      if (turn !== latest.current) return;
      if (isChosen && !incoming.updates?.isOwn && incoming.priced.entries.length > 0) await add(incoming);
      else setState({ step: 'asking', incoming });
    } catch (error) {
      if (turn === latest.current) setState({ step: 'refused', reason: reasonOf(error) });
    }
  }

  function receiveFile(file: File): Promise<void> {
    return receive(() => (checkPackSize(file.size), file.text()), true);
  }

  useEffect(() => {
    function receiveLink(): void {
      const { hash } = location;
      if (hash && !document.getElementById(hash.slice(1))) void receive(() => packTextOf(hash), false);
    }
    receiveLink();
    addEventListener('hashchange', receiveLink);
  }, []);

  function report(incoming: IncomingPack, isAdded: boolean): JSX.Element {
    const { pack, updates } = incoming;
    const verb = updates ? ['Update', 'Updated'] : ['Add', 'Added'];
    return (
      <section class="panel arrival">
        <h2>{isAdded ? `${verb[1]} “${pack.title}”` : `${verb[0]} “${pack.title}”?`}</h2>
        {!isAdded && updates?.isOwn && (
          <p>You have worked on a pack of that name here. This copy would take its place.</p>
        )}
        <IncomingReport {...incoming} />
        {!isAdded && (
          <div class="actions">
            <Button primary onClick={() => void add(incoming)}>
              {verb[0]} the pack
            </Button>
            {updates && (
              <Button onClick={() => void add(incoming, freeTitle(packs, pack.title))}>Keep both</Button>
            )}
            <Button onClick={() => settle({ step: 'idle' })}>No, thanks</Button>
          </div>
        )}
      </section>
    );
  }

  return (
    <>
      <div aria-live="polite">
        {state.step === 'checking' && <Notice>Checking the pack…</Notice>}
        {state.step === 'refused' && <Notice tone="error">{state.reason} Nothing was added.</Notice>}
        {'incoming' in state && report(state.incoming, state.step === 'added')}
      </div>
      <div class="actions">
        <FileButton onFile={receiveFile}>Add a pack from a file</FileButton>
      </div>
    </>
  );
}
