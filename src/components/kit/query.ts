import { useEffect, useState } from 'preact/hooks';
import { setAddress } from '../../client/address.ts';
import { inputsOf, linkWith } from '../../model/links.ts';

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
