import { useEffect, useState } from 'preact/hooks';
import { PackError } from '../../compiler/pack/pack.ts';

/** What went wrong, for a player. */
export function reasonOf(error: unknown): string {
  if (error instanceof PackError) return error.message;
  return error instanceof DOMException
    ? 'This browser’s storage is full or blocked, so nothing has changed.'
    : 'Something could not be loaded. Reload the page once you have a network.';
}

export interface Outcome<Value> {
  value?: Value;
  failure?: string;
}

/** Runs `load` again whenever an input changes. The last outcome stays until the next one comes. */
export function useAsync<Value>(load: () => Promise<Value>, inputs: unknown[]): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setOutcome({ value }),
      (error: unknown) => isCurrent && setOutcome({ failure: reasonOf(error) }),
    );
    return () => (isCurrent = false);
  }, inputs);
  return outcome;
}
