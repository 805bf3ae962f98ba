import { useMemo, useRef, useState } from 'preact/hooks';

interface Outcome<Value> {
  /** While a request is pending, the value of the one before it. */
  value?: Value;
  isPending?: boolean;
  hasFailed?: boolean;
  error?: unknown;
}

/** Calls `load` when its inputs change. A value that needs no waiting is there in the same render. */
export function useRequest<Value>(
  load: () => Promise<Value> | Value | undefined,
  inputs: unknown[],
): Outcome<Value> {
  const latest = useRef<Outcome<Value>>({});
  const [, redraw] = useState<Outcome<Value>>();
  useMemo(() => {
    const request = import.meta.env.SSR ? undefined : load();
    if (!(request instanceof Promise)) return (latest.current = { value: request });
    const pending = (latest.current = { value: latest.current.value, isPending: true });
    const settle = (outcome: Outcome<Value>): unknown =>
      latest.current === pending && redraw((latest.current = outcome));
    request.then(
      (value) => settle({ value }),
      (error: unknown) => settle({ hasFailed: true, error }),
    );
  }, inputs);
  return latest.current;
}
