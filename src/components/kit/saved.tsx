import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { download } from '../../client/download.ts';
import { Unopenable } from '../../client/storage/saved-format.ts';
import { IMPORT_STEP, type Store } from '../../client/storage/store.ts';
import { Notice } from './results.tsx';

const LARGEST_IMPORT_BYTES = 5_000_000;

/** The store's state. The component is drawn again on each change, in this tab or another. */
export function useStore<State>(store: Store<State>): State {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(undefined)), [store]);
  return store.state;
}

function save<State>({ format }: Store<State>, text: string, suffix: string = ''): void {
  download({ name: `${format.name.replace('/', '-')}${suffix}.json`, type: 'application/json', text });
}

/** Says why changes are not being kept, if they are not. It belongs at the top of a tool. */
export function StoreTrouble<State>({ store }: { store: Store<State> }): JSX.Element | null {
  useStore(store);
  const { trouble, unopened } = store;
  if (!trouble) return null;
  return (
    <Notice tone="error">
      <p>{trouble}</p>
      {unopened !== undefined && (
        <div class="actions">
          <button type="button" class="button" onClick={() => save(store, unopened, '-stored')}>
            Download what is stored
          </button>
          <button type="button" class="button" onClick={() => store.setAside()}>
            Set it aside and save again
          </button>
        </div>
      )}
    </Notice>
  );
}

export function UndoButton<State>({ store }: { store: Store<State> }): JSX.Element {
  useStore(store);
  const { lastStep } = store;
  return (
    <button type="button" class="button" disabled={lastStep === undefined} onClick={() => store.undo()}>
      Undo{lastStep && <small>{lastStep}</small>}
    </button>
  );
}

/** Keeps undo in reach while the page scrolls. */
export function UndoBar<State>({ store }: { store: Store<State> }): JSX.Element {
  return (
    <div class="undo-bar">
      <UndoButton store={store} />
    </div>
  );
}

/** Export to a file, and import from one. */
export function StoreFiles<State>({ store }: { store: Store<State> }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useStore(store);

  async function open(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_IMPORT_BYTES) throw new Unopenable('it is larger than 5 MB');
      store.importText(await file.text());
      setRefusal(undefined);
    } catch (error) {
      const reason = error instanceof Unopenable ? error.message : 'it could not be read';
      setRefusal(`${file.name} was not imported: ${reason}. Nothing has changed.`);
    }
  }

  return (
    <>
      <div class="actions">
        <button type="button" class="button" onClick={() => save(store, store.exportText())}>
          Export
        </button>
        <button type="button" class="button" onClick={() => input.current?.click()}>
          Import
        </button>
        <input
          ref={input}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void open(file).finally(() => (currentTarget.value = ''));
          }}
        />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {/* Read from the store, since an import can redraw the whole tool. */}
      {!refusal && store.lastStep === IMPORT_STEP && (
        <Notice tone="success">Imported. Undo takes it back.</Notice>
      )}
    </>
  );
}
