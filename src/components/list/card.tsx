import type { JSX } from 'preact';
import type { Icon } from '../../model/system.ts';
import { VERDICT_WORDING } from '../../model/verdict-wording.ts';
import type { Card, KeyStat } from '../../search/list/card.ts';

export type Icons = Record<string, Icon>;

/** A tag may offer an alternative to the one before it. Its icon belongs after the word. */
const OR = /^or /;

export function Glyph({ icon }: { icon: Icon | undefined }): JSX.Element | null {
  if (!icon) return null;
  return (
    <svg viewBox="0 0 24 24" class={`icon tone-${icon.tone}`} aria-hidden="true">
      <path d={icon.path} />
    </svg>
  );
}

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
      {parts.map(({ text, icon = '' }, index) => [
        index > 0 && (OR.test(text) ? ' or ' : ', '),
        <Glyph icon={icons[icon]} />,
        text.replace(OR, ''),
      ])}{' '}
    </span>
  );
}

export function KeyStats({ stats, icons }: { stats: KeyStat[]; icons: Icons }): JSX.Element | null {
  return stats.length > 0 ? <span class="key-stats">{stats.map((stat) => statOf(stat, icons))}</span> : null;
}

/** The quiet marks beside a name. */
export function Marks({ card: { added, verdict } }: { card: Card }): JSX.Element {
  return (
    <>
      {added && [<span class="badge">{added}</span>, ' ']}
      {verdict && (
        <span class={`verdict ${verdict}`}>
          <span aria-hidden="true">{VERDICT_WORDING[verdict].sign}</span>
          {` ${verdict} `}
        </span>
      )}
    </>
  );
}
