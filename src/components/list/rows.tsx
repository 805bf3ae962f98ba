import type { JSX } from 'preact';
import { entryUrl } from '../../client/site.ts';
import type { Card, KeyStat } from '../../search/list/card.ts';
import type { Dataset, Row } from '../../search/list/listing.ts';
import { Tags, VerdictMark, type Icons } from '../marks.tsx';

function statOf({ label, parts, type, aside }: KeyStat, icons: Icons): JSX.Element {
  if (type !== 'tags') {
    return (
      <span class={`key-${type}`}>
        {`${label} `}
        <b>{parts[0]?.text}</b>
        {aside ? ` (${aside}) ` : ' '}
      </span>
    );
  }
  return (
    <span class="key-tags">
      <Tags tags={parts.map(({ text, icon }) => ({ label: text, icon }))} icons={icons} />{' '}
    </span>
  );
}

export function KeyStats({ stats, icons }: { stats: KeyStat[]; icons: Icons }): JSX.Element | null {
  return stats.length > 0 ? <span class="key-stats">{stats.map((stat) => statOf(stat, icons))}</span> : null;
}

/** The quiet marks beside a name. */
export function Marks({ card: { added, verdict, illegal } }: { card: Card }): JSX.Element {
  return (
    <>
      {added && [<span class="badge">{added}</span>, ' ']}
      {illegal && [<span class="house-mark">not at our table</span>, ' ']}
      {verdict && [<VerdictMark verdict={verdict} />, ' ']}
    </>
  );
}

interface Props {
  /** `system/kind`. */
  list: string;
  rows: readonly Row[];
  icons: Icons;
  isRated: boolean;
}

export function dataAttributes(dataset: Dataset = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(dataset).map(([name, value]) => [`data-${name}`, value]));
}

/** Each row is one link. Where the build drew it, the system's page script fills its `.row-slot` from its dataset. */
export function Rows({ list, rows, icons, isRated }: Props): JSX.Element {
  return (
    <ul class="rows">
      {rows.map((row) => (
        <li key={row.slug}>
          <a
            class="row"
            href={entryUrl(`${list}/${row.slug}`)}
            data-id={`${list}/${row.slug}`}
            {...dataAttributes(row.dataset)}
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
