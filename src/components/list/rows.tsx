import type { JSX } from 'preact';
import { entryUrl } from '../../client/site.ts';
import type { Hooks, Row } from '../../search/list/listing.ts';
import type { Icons } from '../marks.tsx';
import { KeyStats, Marks } from './card.tsx';

interface Props {
  /** `system/kind`. */
  list: string;
  rows: readonly Row[];
  icons: Icons;
  isRated: boolean;
}

export function hookAttributes(hooks: Hooks = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(hooks).map(([name, value]) => [`data-hook-${name}`, value]));
}

/** Each row is one link. On a static page, the system's page script fills its `.row-slot` from its hooks. */
export function Rows({ list, rows, icons, isRated }: Props): JSX.Element {
  return (
    <ul class="rows">
      {rows.map((row) => (
        <li key={row.slug}>
          <a
            class="row"
            href={entryUrl(`${list}/${row.slug}`)}
            data-id={`${list}/${row.slug}`}
            {...hookAttributes(row.hooks)}
          >
            <span class="row-head">
              <strong class="row-name">{row.name}</strong> <Marks card={row} />
            </span>
            {isRated && <span class="row-slot">{row.chance}</span>}
            {row.gist && <span class="row-gist">{`${row.gist} `}</span>}
            <KeyStats stats={row.stats} icons={icons} />
          </a>
        </li>
      ))}
    </ul>
  );
}
