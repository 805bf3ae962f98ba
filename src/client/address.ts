/** The one way to write the address. Safari throws at the hundredth write in ten seconds. */

const WINDOW_MS = 10_000;
const MOST_AT_ONCE = 40;
const SLOW_PACE_MS = 250;

interface Write {
  /** Left out, the address stays. */
  url?: string;
  state: unknown;
  push: boolean;
}

let times: number[] = [];
let waiting: Write | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function forget(): void {
  clearTimeout(timer);
  waiting = timer = undefined;
}

function flush(): void {
  if (!waiting) return;
  const { url, state, push } = waiting;
  forget();
  times.push(Date.now());
  history[push ? 'pushState' : 'replaceState'](state, '', url);
}

function write(next: Write): void {
  waiting = { ...next, url: next.url ?? waiting?.url, push: next.push || Boolean(waiting?.push) };
  times = times.filter((time) => Date.now() - time < WINDOW_MS);
  if (times.length < MOST_AT_ONCE) return flush();
  timer ??= setTimeout(flush, SLOW_PACE_MS);
  addEventListener('popstate', forget);
  addEventListener('pagehide', flush);
}

/** `push` makes a step for the back button. In a long burst, writes are gathered and the last one stands. */
export function setAddress(url: string, push: boolean = false, state: unknown = null): void {
  write({ url, state, push });
}

/** Adds to what the back button will bring back with this address. */
export function keepInHistory(more: object): void {
  write({ state: { ...(waiting ? waiting.state : history.state), ...more }, push: false });
}

/** `location.search`, as it will be once a waiting write is made. */
export function currentSearch(): string {
  return new URL(waiting?.url ?? '', location.href).search;
}
