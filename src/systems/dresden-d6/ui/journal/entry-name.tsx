import type { ComponentChildren, JSX } from 'preact';
import { RuleLink } from '../../../../components/links.tsx';
import type { Pin } from '../../play/journal.ts';
import { useJournal } from './journal-context.ts';
import { hasLeft, originOf } from './site-entries.ts';

/** A link to an entry, or to the designer that made it. `children` stand in for its name. */
export function EntryName({ entry, children }: { entry: Pin; children?: ComponentChildren }): JSX.Element {
  if (hasLeft(entry, useJournal().lists)) {
    return (
      <span>
        {!children && entry.name}{' '}
        <small class="gone">This entry has left the site. The journal keeps what it knew of it.</small>
      </span>
    );
  }
  return (
    <span>
      <RuleLink to={entry.design ?? entry.id}>{children ?? entry.name}</RuleLink>{' '}
      {!children && originOf(entry) && <span class="badge">{originOf(entry)}</span>}
    </span>
  );
}
