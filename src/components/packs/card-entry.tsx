import type { ComponentChildren, JSX } from 'preact';
import { path } from '../../client/site.ts';
import type { System } from '../../model/system.ts';
import type { EntryRecord } from '../../output/records.ts';
import { EntryOpening, EntryText } from '../entry/entry-text.tsx';
import { EntryWorking } from '../entry/entry-working.tsx';

interface Props {
  record: EntryRecord;
  system: System;
  /** Its buttons. */
  children: ComponentChildren;
  footer: ComponentChildren;
}

/** An entry that has no page of its own, laid out as those that have. */
export function CardEntry({ record, system, children, footer }: Props): JSX.Element {
  const { name, data, source, aliases, pack } = record;
  return (
    <article class="entry">
      <div class="entry-top">
        <p class="label">
          <a href={path(`${system.id}/${record.kind}/`)}>
            {system.kinds.find(({ id }) => id === record.kind)?.name}
          </a>{' '}
          · {system.name} · <span class="badge">{pack ? `Pack: ${pack}` : 'Shared card'}</span>
        </p>
        <h1>{name}</h1>
        <EntryOpening record={record} summary={data.summary} icons={system.icons} />
        {children}
        <div class="entry-text">
          <EntryText record={record} summary={data.summary} />
        </div>
      </div>
      <EntryWorking record={record} />
      <footer>
        {footer}
        {aliases.length > 0 && <p class="small">Also known as: {aliases.join('; ')}</p>}
        <p class="small">Source, as its sender gives it: {source.credit || source.title}</p>
        <p class="small">Its figures were checked in your browser, by this site’s rules.</p>
      </footer>
    </article>
  );
}
