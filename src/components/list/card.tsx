import type { JSX } from 'preact';
import type { Card, KeyStat } from '../../search/list/card.ts';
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
