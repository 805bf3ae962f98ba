import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { addPack, freeTitle } from '../../client/packs/changes.ts';
import { checkPackSize } from '../../compiler/pack/pack.ts';
import { packTextOf } from '../../output/pack-link.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Notice } from '../kit/results.tsx';
import { ArrivalReport, arrivalOf, type Arrival } from './arrival.tsx';
import { reasonOf } from './use-async.ts';
import type { Packs } from './use-packs.ts';

type State =
  | { step: 'idle' | 'checking' }
  | { step: 'refused'; reason: string }
  | { step: 'asking' | 'added'; arrival: Arrival };

/** A chosen file is added at once. A link asks first, and so does whatever would replace the reader's own work. */
export function AddPack({ packs = [], act }: Packs): JSX.Element {
  const [state, setState] = useState<State>({ step: 'idle' });
  const latest = useRef(0);

  function settle(next: State): void {
    if (location.hash) setAddress(location.pathname);
    setState(next);
  }

  async function add(arrival: Arrival, title?: string): Promise<void> {
    const pack = { ...arrival.pack, title: title ?? arrival.pack.title };
    const isKept = await act(() => addPack(pack, title ? undefined : arrival.priced));
    settle(
      isKept
        ? { step: 'added', arrival: title ? { ...arrival, pack, updates: undefined } : arrival }
        : { step: 'idle' },
    );
  }

  async function receive(read: () => Promise<string>, isChosen: boolean): Promise<void> {
    const turn = ++latest.current;
    setState({ step: 'checking' });
    try {
      const arrival = await arrivalOf(await read());
      if (turn !== latest.current) return;
      if (isChosen && !arrival.updates?.isOwn && arrival.priced.entries.length > 0) await add(arrival);
      else setState({ step: 'asking', arrival });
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

  function report(arrival: Arrival, isAdded: boolean): JSX.Element {
    const { pack, updates } = arrival;
    const verb = updates ? ['Update', 'Updated'] : ['Add', 'Added'];
    return (
      <section class="panel arrival">
        <h2>{isAdded ? `${verb[1]} “${pack.title}”` : `${verb[0]} “${pack.title}”?`}</h2>
        {!isAdded && updates?.isOwn && (
          <p>You have worked on a pack of that name here. This copy would take its place.</p>
        )}
        <ArrivalReport {...arrival} />
        {!isAdded && (
          <div class="actions">
            <Button primary onClick={() => void add(arrival)}>
              {verb[0]} the pack
            </Button>
            {updates && (
              <Button onClick={() => void add(arrival, freeTitle(packs, pack.title))}>Keep both</Button>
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
        {'arrival' in state && report(state.arrival, state.step === 'added')}
      </div>
      <div class="actions">
        <FileButton onFile={receiveFile}>Add a pack from a file</FileButton>
      </div>
    </>
  );
}
