import type { JSX } from 'preact';
import type { Hit } from '../../search/hit.ts';
import type { Manifest } from '../../search/index-files.ts';
import { KeyStats, Marks } from '../list/card.tsx';
import { path } from '../site.ts';

/** What makes a link one of the search box's options. */
export interface Option {
  role: 'option';
  id: string;
  tabIndex: number;
  'aria-selected': boolean;
}

interface Props {
  hit: Hit;
  systems: Manifest['systems'];
  option?: Option;
}

export function HitLink({ hit, systems, option }: Props): JSX.Element {
  const { url, name, label, within, card, excerpt, gist = card?.gist } = hit;
  const system = systems.find(({ id }) => id === hit.system);
  const text = excerpt?.map((piece) => (piece.marked ? <mark>{piece.text}</mark> : piece.text)) ?? gist;
  return (
    <a class="row" href={path(url)} {...option}>
      <span class="row-head">
        <strong class="row-name">{name}</strong> {card && <Marks card={card} />}
      </span>
      <span class="row-place">{`${[system?.name, label, within].filter(Boolean).join(' · ')} `}</span>
      {card && <KeyStats stats={card.stats} icons={system?.icons ?? {}} />}
      {text && <span class="row-gist">{text}</span>}
    </a>
  );
}
