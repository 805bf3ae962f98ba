/** What a form is set to. It is no part of a character and no step to undo, but outlives a change of view or a reload. */
import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../client/storage/keys.ts';

const KEY = 'form-settings';

let settings: Record<string, unknown> | undefined;
const listeners = new Set<() => void>();

const all = (): Record<string, unknown> =>
  (settings ??= JSON.parse(recall('sessionStorage', KEY) ?? '{}') as Record<string, unknown>);

export function settingOf<Value>(name: string, initial: Value): Value {
  return (all()[name] as Value | undefined) ?? initial;
}

export function useSetting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState(0);
  useEffect(() => {
    const listener = (): void => redraw((count) => count + 1);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  function set(value: Value): void {
    all()[name] = value;
    remember('sessionStorage', KEY, JSON.stringify(all()));
    for (const listener of listeners) listener();
  }
  return [settingOf(name, initial), set];
}
