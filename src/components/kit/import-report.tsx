/** Taking characters in from a file or a link, and saying what became of each. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { isTaken, withArrival, type ImportedMember } from '../../client/storage/import.ts';
import { OpenError } from '../../client/storage/roster-format.ts';
import type { RosterStore } from '../../client/storage/store.ts';
import { ReadError } from '../../model/fields/read-error.ts';
import { Button } from './button.tsx';
import { Notice } from './results.tsx';
import { useFragment, type StoreProps } from './state.ts';

/** How the fragment of a character's link begins. The exported file follows, packed as a card is. */
export const CHARACTER_LINK = '#character-';

type Arrival = ImportedMember<unknown>;
type Report = ReturnType<RosterStore['importText']>;

const OUTCOMES: Record<Arrival['outcome'], string> = {
  added: 'added.',
  updated: 'updated.',
  same: 'already here.',
  older: 'not imported, since the copy here is newer.',
  differs: 'not imported, since both this copy and yours have changed.',
  namesake: 'not imported yet, since you have another of that name.',
  impossible: 'not imported.',
  'no-room': 'not imported, since the tool can hold no more.',
};

/** The last import's report, or why it was refused. It is no component's state, since an import can redraw the whole tool. */
let last: Report | string | undefined;

function show(store: RosterStore, report: typeof last): void {
  last = report;
  store.refresh();
}

export async function importFrom(
  store: RosterStore,
  name: string,
  read: () => Promise<string>,
): Promise<void> {
  try {
    show(store, store.importText(await read()));
  } catch (error) {
    const reason = error instanceof OpenError ? error.message : 'it could not be read';
    const failure = error instanceof ReadError ? error.message : `${name} was not imported: ${reason}.`;
    show(store, `${failure} Nothing has changed.`);
  }
}

function ArrivalLine({
  store,
  report,
  arrival,
}: StoreProps & { report: Report; arrival: Arrival }): JSX.Element {
  const { outcome, member, match, errors } = arrival;
  function take(inPlaceOf?: string): void {
    const made = store.update('Import', (roster) => withArrival(roster, member, inPlaceOf));
    const taken: Arrival = { ...arrival, outcome: inPlaceOf ? 'updated' : 'added' };
    const arrivals = report.arrivals.map((each) => (each === arrival ? taken : each));
    if (made[0]) store.choose(made[0].part);
    show(store, { ...report, arrivals, steps: [...report.steps, ...made] });
  }
  const isInDoubt = ['older', 'differs', 'namesake'].includes(outcome);
  const hasRoom = store.state.members.length < store.format.mostMembers;
  return (
    <li>
      <strong>{store.format.nameOf(member.character).trim() || 'Unnamed'}</strong>: {OUTCOMES[outcome]}{' '}
      {errors.join(' ')}
      <div class="actions">
        {isInDoubt && hasRoom && <Button onClick={() => take()}>Keep both</Button>}
        {isInDoubt && <Button onClick={() => take(match)}>Replace mine</Button>}
        {outcome === 'impossible' && <Button onClick={() => take(match)}>Take it anyway</Button>}
      </div>
    </li>
  );
}

function Outcome({ store, report }: StoreProps & { report: Report | string }): JSX.Element {
  const close = <Button onClick={() => show(store, undefined)}>Close</Button>;
  if (typeof report === 'string') return <Notice tone="error" children={[<p>{report}</p>, close]} />;
  const { arrivals, notes, steps } = report;
  const standing = steps.filter((step) => !store.isUndone(step));
  if (standing.length < steps.length) {
    const rest = standing.length > 0 ? ', except for what has been changed since' : '';
    return <Notice children={[<p>The import was undone{rest}.</p>, close]} />;
  }
  const isWhole = arrivals.every(isTaken);
  const canUndo = steps.some((step) => store.canReverse('undo', step));
  const takeBack = (): void => steps.toReversed().forEach((step) => store.reverse('undo', step));
  return (
    <Notice tone={isWhole ? 'success' : 'warning'}>
      <p>{steps.length > 0 ? `Imported${isWhole ? '' : ' in part'}.` : 'Nothing is imported.'}</p>
      <ul>
        {arrivals.map((arrival) => (
          <ArrivalLine key={arrival.member.id} {...{ store, report, arrival }} />
        ))}
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <div class="actions">
        {close}
        {canUndo && <Button onClick={takeBack}>Take the import back</Button>}
      </div>
    </Notice>
  );
}

/** It also imports the characters in the address, as the page opens or when a link is pasted. */
export function ImportReport({ store }: StoreProps): JSX.Element | null {
  useFragment((hash) => {
    if (!hash.startsWith(CHARACTER_LINK)) return;
    setAddress(location.pathname);
    void importFrom(store, 'The link', async () =>
      (await import('../../output/pack-link.ts')).packTextOf(hash.slice(CHARACTER_LINK.length)),
    );
  });
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: 'nearest' }), [last]);
  if (!last) return null;
  return (
    <div class="import-report" ref={place}>
      <Outcome store={store} report={last} />
    </div>
  );
}
