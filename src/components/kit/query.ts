import { useEffect, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';

/** The URL's query as state, so that a reload or a shared link restores it. `push` makes a step for the back button. */
export function useQuery(): [URLSearchParams, (query: URLSearchParams, push?: boolean) => void] {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  useEffect(() => {
    const restore = (): void => setQuery(new URLSearchParams(location.search));
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, []);
  return [
    query,
    (next, push = false) => {
      setQuery(next);
      setAddress(String(next) ? `?${next}` : location.pathname, push);
    },
  ];
}
