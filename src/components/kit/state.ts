/** Where a tool's state comes from, each as a hook: the browser's storage, the address, the tab and the network. */
import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { recall, remember } from '../../client/storage/keys.ts';
import type { Roster } from '../../client/storage/roster.ts';
import type { RosterStore } from '../../client/storage/store.ts';
import { ReadError, tryRead } from '../../model/fields/read-error.ts';
import { readInteger, type Bounds } from '../../model/fields/readers.ts';
import { inputsOf, linkWith } from '../../model/links.ts';
import { withHint } from '../../model/text/wording.ts';
import { useRequest } from '../list/use-request.ts';
import type { FieldProps } from './controls.tsx';

export type StoreProps = { store: RosterStore };

/** The store's state. The component is drawn again on each change, in this tab or another. */
export function useStore<Character, Shared>(
  store: RosterStore<Character, Shared>,
): Roster<Character, Shared> {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(undefined)), [store]);
  return store.state;
}

/** The address's inputs as state, so that a reload or a shared link restores them. `push` makes a step for the back button. */
export function useQuery(): [URLSearchParams, (query: URLSearchParams, push?: boolean) => void] {
  const [query, setQuery] = useState(() => inputsOf(location.href));
  useEffect(() => {
    function restore(): void {
      const link = linkWith(location.pathname, query);
      // A jump within the page has put its anchor in place of inputs that were in the fragment.
      const isJump = link.includes('#') && !location.search && /^#[^=]+$/.test(location.hash);
      if (isJump) setTimeout(() => setAddress(link));
      else setQuery(inputsOf(location.href));
    }
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, [query]);
  return [
    query,
    (next, push = false) => {
      setQuery(next);
      setAddress(linkWith(location.pathname, next), push);
    },
  ];
}

/** Gives `receive` the address's fragment as the page opens, and whenever a link within the page changes it. */
export function useFragment(receive: (hash: string) => void): void {
  useEffect(() => {
    const listener = (): void => receive(location.hash);
    listener();
    addEventListener('hashchange', listener);
    return () => removeEventListener('hashchange', listener);
  }, []);
}

/** A tool's inputs that stand in its address, each tied to a control: `<NumberField {...number('tn', 'TN', bounds, 5)} />`. */
export interface Inputs {
  /** Its value is the `usual` one if it is not given, or if it cannot be read and so has an `error`. */
  input<Value>(key: string, label: string, read: (typed: string) => Value, usual: Value): FieldProps<Value>;
  number(key: string, label: string, bounds: Bounds, usual: number): FieldProps<number> & Bounds;
}

export function inputsIn(query: URLSearchParams, write: (key: string, text: string) => void): Inputs {
  const input: Inputs['input'] = (key, label, read, usual) => {
    const typed = query.get(key)?.trim();
    const value = typed ? tryRead(() => read(typed)) : usual;
    const reading = value instanceof ReadError ? { value: usual, error: withHint(value) } : { value };
    return { label, ...reading, onChange: (next) => write(key, String(next)) };
  };
  return {
    input,
    number: (key, label, bounds, usual) => ({
      ...bounds,
      ...input(key, label, (typed) => readInteger(typed, bounds), usual),
    }),
  };
}

export function useInputs(): Inputs & { query: URLSearchParams; write: (key: string, text: string) => void } {
  const [query, setQuery] = useQuery();
  const write = (key: string, text: string): void =>
    setQuery(new URLSearchParams({ ...Object.fromEntries(query), [key]: text }));
  return { ...inputsIn(query, write), query, write };
}

const KEY = 'form-settings';

let settings: Record<string, unknown> | undefined;
const listeners = new Set<() => void>();

const all = (): Record<string, unknown> =>
  (settings ??= JSON.parse(recall('sessionStorage', KEY) ?? '{}') as Record<string, unknown>);

/** What a form is set to. It is no part of a character and no step to undo, but outlives a change of view or a reload. */
export function useSetting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState(0);
  // An ordinary effect waits for the next frame, and what is typed before that would not be drawn.
  useLayoutEffect(() => {
    const listener = (): void => redraw((count) => count + 1);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  function set(value: Value): void {
    all()[name] = value;
    remember('sessionStorage', KEY, JSON.stringify(all()));
    for (const listener of listeners) listener();
  }
  return [(all()[name] as Value | undefined) ?? initial, set];
}

/** What went wrong, for a player. */
export function reasonOf(error: unknown): string {
  if (error instanceof ReadError) return error.message;
  return error instanceof DOMException
    ? 'This browser’s storage is full or blocked, so nothing has changed.'
    : 'Something could not be loaded. Reload the page when you are online.';
}

/** As `useRequest`, with a failure in words for a player. */
export function useAsync<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; failure?: string } {
  const { value, hasFailed, error } = useRequest(load, inputs);
  return { value, failure: hasFailed ? reasonOf(error) : undefined };
}
