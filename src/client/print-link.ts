import type { EntryRecord } from '../output/records.ts';
import { path } from './site.ts';
import { recall, remember } from './storage/keys.ts';

const HELD = 'to-print';
const LONGEST_QUERY = 4000;

/** What to print: entries of the site, and a reader's own designs. */
export interface Selection {
  ids: string[];
  own: EntryRecord[];
}

/** A selection travels in the address where it fits, and otherwise stays with this tab. */
export function withSelection(query: URLSearchParams, { ids, own }: Selection): URLSearchParams {
  const next = new URLSearchParams([...query].filter(([key]) => key !== 'ids' && key !== 'held'));
  const listed = ids.join(',');
  if (own.length === 0 && encodeURIComponent(listed).length <= LONGEST_QUERY) next.set('ids', listed);
  else {
    next.set('held', 'in-this-tab');
    remember('sessionStorage', HELD, JSON.stringify({ ids, own }));
  }
  return next;
}

/** Undefined where the address points to a selection that this tab does not hold. */
export function selectionIn(query: URLSearchParams): Selection | undefined {
  if (!query.has('held')) return { ids: (query.get('ids') ?? '').split(',').filter(Boolean), own: [] };
  try {
    const held = JSON.parse(recall('sessionStorage', HELD) ?? 'null') as Selection | null;
    // A tab that was open before an upgrade may hold designs in an older shape.
    return held?.own.every(({ view }) => view) ? held : undefined;
  } catch {
    return undefined;
  }
}

export function openPrintPage(ids: string[], own: EntryRecord[] = []): void {
  location.assign(`${path('print/')}?${withSelection(new URLSearchParams(), { ids, own })}`);
}
