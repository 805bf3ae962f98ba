import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { recall, remember } from '../../client/storage/keys.ts';
import { Button, DownloadButton } from './button.tsx';
import { ImportReport } from './import-report.tsx';
import { Notice } from './results.tsx';
import { useStore, type StoreProps } from './state.ts';
import { backUp, bringBackButton, fileNameOf, lastBackup } from './store-files.tsx';

const WARNED = 'warned-of-eviction';

function SaveError({ store }: StoreProps): JSX.Element {
  const { saveError, unopened: text } = store;
  return (
    <div class="save-error">
      <Notice tone="error">
        <p>{saveError}</p>
        <div class="actions">
          {text !== undefined ? (
            <>
              <DownloadButton
                label="Download what is stored"
                name={fileNameOf(store, 'stored')}
                text={text}
              />
              <Button onClick={() => store.setAside()}>Set it aside and save again</Button>
            </>
          ) : (
            <Button onClick={() => backUp(store)}>Save a backup</Button>
          )}
        </div>
      </Notice>
    </div>
  );
}

function EvictionWarning({ store }: StoreProps): JSX.Element {
  const [isDue, setDue] = useState(false);
  const hasWork = store.state.members.length > 0;
  useEffect(() => {
    if (!hasWork || recall('localStorage', WARNED)) return;
    void Promise.resolve(navigator.storage?.persisted?.())
      .catch(() => false)
      .then((isPersistent) => setDue(!isPersistent));
  }, [hasWork]);

  // It comes with the first save, and must not push away the control that is in use.
  const place = useRef<HTMLDivElement>(null);
  const hadWork = useRef(hasWork).current;
  const bottom = place.current?.getBoundingClientRect().bottom;
  useLayoutEffect(() => {
    if (isDue && place.current && bottom !== undefined && !hadWork)
      scrollBy(0, place.current.getBoundingClientRect().bottom - bottom);
  }, [isDue]);

  function dismiss(): void {
    remember('localStorage', WARNED, 'yes');
    setDue(false);
  }
  return (
    <div ref={place}>
      {isDue && !store.saveError && (
        <aside class="notice warning backup-warning" aria-label="Keep a backup">
          <p>
            <strong>This browser may erase what you keep here.</strong> Safari does after seven days of use
            without a visit to this site. A Home Screen app is spared, but starts empty: import a backup
            there. {lastBackup(store)}
          </p>
          <div class="actions">
            <Button onClick={() => (backUp(store), dismiss())}>Save a backup</Button>
            <Button onClick={dismiss}>Got it</Button>
          </div>
        </aside>
      )}
    </div>
  );
}

function DeletedElsewhere({ store }: StoreProps): JSX.Element {
  const { deletedElsewhere: step, names } = store;
  return (
    <Notice tone="warning">
      <p>What you had open here was deleted in another tab.</p>
      <div class="actions">
        {typeof step === 'object' && bringBackButton(store, step)}
        <Button onClick={() => store.choose(undefined)}>{names.length > 0 ? 'Open another' : 'Close'}</Button>
      </div>
    </Notice>
  );
}

/** For the top of a tool: all that the store has to say. It also opens a character's link. */
export function StoreNotices({ store }: StoreProps): JSX.Element {
  useStore(store);
  return (
    <>
      {store.saveError && <SaveError store={store} />}
      {store.deletedElsewhere && <DeletedElsewhere store={store} />}
      <EvictionWarning store={store} />
      <ImportReport store={store} />
    </>
  );
}
