import type { HTMLAttributes, JSX, TargetedMouseEvent } from 'preact';
import { path } from '../../client/site.ts';
import type { Hit } from '../../search/hit.ts';
import type { Manifest } from '../../search/site-index.ts';
import { KeyStats, Marks } from '../list/rows.tsx';

interface Props {
  hit: Hit;
  systems: Manifest['systems'];
  /** What makes the link one of the search box's options. */
  option?: HTMLAttributes<HTMLAnchorElement>;
}

const OPENING_WORDS = 7;

/**
 * Adds a text fragment for as long as the click lasts, so that a copied link stays the section's own address.
 * The opening words stand in where the page sets the sentence otherwise, and the anchor where neither is found.
 */
function landOn(sentence: string, { currentTarget: link }: TargetedMouseEvent<HTMLAnchorElement>): void {
  const address = link.getAttribute('href') ?? '';
  if (address.includes(':~:')) return;
  const words = sentence.replace(/\.$/, '').split(' ');
  const texts = new Set([words, words.slice(0, OPENING_WORDS)].map((part) => part.join(' ')));
  const directive = [...texts]
    .map((text) => `text=${encodeURIComponent(text).replaceAll('-', '%2D')}`)
    .join('&');
  link.setAttribute('href', `${address}${address.includes('#') ? '' : '#'}:~:${directive}`);
  setTimeout(() => link.setAttribute('href', address));
}

export function HitLink({ hit, systems, option }: Props): JSX.Element {
  const { url, name, label, within, card, excerpt, sentence, lacks, gist = card?.gist } = hit;
  const system = systems.find(({ id }) => id === hit.system);
  const text = excerpt?.map((piece, at) => (at % 2 === 1 ? <mark>{piece}</mark> : piece)) ?? gist;
  return (
    <a class="row" href={path(url)} onClick={(event) => sentence && landOn(sentence, event)} {...option}>
      <span class="row-head">
        <strong class="row-name">{name}</strong> {card && <Marks card={card} />}
      </span>
      <span class="row-place">{`${[system?.name, label, within].filter(Boolean).join(' · ')} `}</span>
      {card && <KeyStats stats={card.stats} icons={system?.icons ?? {}} />}
      {text && <span class="row-gist">{text}</span>}
      {lacks && <span class="row-place row-lacks">{` Doesn’t mention: ${lacks.join(', ')}`}</span>}
    </a>
  );
}
