import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../model/text/wording.ts';
import { search, type Answer, type Request } from '../../search/search.ts';
import type { Manifest } from '../../search/site-index.ts';
import { siteIndex } from './site-index.ts';

export interface Found extends Answer {
  /** The request that this answers. An earlier answer stays in view until the next one comes. */
  request: Request;
  systems: Manifest['systems'];
  status: 'partial' | 'done' | 'failed';
}

async function ask(request: Request, tell: (found: Found) => void): Promise<void> {
  let latest: Found = { request, systems: [], hits: [], more: false, status: 'partial' };
  const report = (news: Partial<Found>): void => tell((latest = { ...latest, ...news }));
  try {
    const index = await siteIndex();
    latest.systems = (await index.catalog()).systems;
    report({ ...(await search(index, request, report)), status: 'done' });
  } catch {
    report({ status: 'failed' });
  }
}

export function useSearch(asked: Request): { found?: Found; isBusy: boolean; retry: () => void } {
  const { text, system, prefer, limit } = asked;
  const [attempt, setAttempt] = useState(0);
  const [found, setFound] = useState<Found>();
  const typed = text.trim();
  useLayoutEffect(() => {
    if (!typed) return setFound(undefined);
    let isCurrent = true;
    void ask({ text: typed, system, prefer, limit }, (news) => {
      // While more of the same hits are fetched, those in view stay.
      const isShorter = ({ request, hits }: Found): boolean =>
        request.text === typed && request.system === system && news.hits.length < hits.length;
      if (isCurrent)
        setFound((before) => (before && news.status === 'partial' && isShorter(before) ? before : news));
    });
    return () => (isCurrent = false);
  }, [typed, system, prefer, limit, attempt]);

  const { request, status } = found ?? {};
  const isAnswered = request?.text === typed && request.system === system && request.limit === limit;
  const isBusy = typed !== '' && (!isAnswered || status === 'partial');
  return { found, isBusy, retry: () => setAttempt(attempt + 1) };
}

/** The answer in a sentence. */
export function outcomeOf({ request, hits, more, respelt, status }: Found): string {
  if (status === 'failed') return 'Search could not be loaded. Check your connection.';
  if (status === 'partial') return 'Searching…';
  if (hits.length === 0) return `No results for “${request.text}”.`;
  const tally = more ? `The first ${hits.length} results` : counted(hits.length, 'result');
  return `${tally} for “${respelt ?? request.text}”${respelt ? ', the nearest spelling' : ''}.`;
}
