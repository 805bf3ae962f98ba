import './faces.css';
import type { JSX } from 'preact';
import type { Remark } from '../../play/journal.ts';

/** By face: a stroke of no length for each spot. */
const SPOTS = [
  'M12 12h0',
  'M7 17h0M17 7h0',
  'M7 17h0M12 12h0M17 7h0',
  'M7 7h0M17 7h0M7 17h0M17 17h0',
  'M7 7h0M17 7h0M12 12h0M7 17h0M17 17h0',
  'M7 6.5h0M17 6.5h0M7 12h0M17 12h0M7 17.5h0M17 17.5h0',
];

function Die({ face, wild, dropped }: { face: number; wild?: boolean; dropped: boolean }): JSX.Element {
  const kind = `die${wild ? ' wild' : ''}${dropped ? ' dropped' : ''}`;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class={kind}>
      <rect x="1" y="1" width="22" height="22" rx={wild ? 8 : 4} />
      <path d={SPOTS[face - 1]} stroke="currentColor" stroke-width="4.2" />
      {dropped && (
        <line x1="2" y1="22" x2="22" y2="2" class="tone-red" stroke="currentColor" stroke-width="2" />
      )}
    </svg>
  );
}

/** The dice as they fell. `text` says the same in words. */
export function RolledFaces({ faces, text }: Required<Pick<Remark, 'faces' | 'text'>>): JSX.Element {
  const { ordinary, wild, pips, cancels } = faces;
  const highest = cancels ? ordinary.indexOf(Math.max(...ordinary)) : -1;
  return (
    <span class="faces pieces" role="img" aria-label={text} title={text}>
      {text.startsWith('Theirs') && <small>Theirs</small>}
      {ordinary.map((face, at) => (
        <Die key={at} face={face} dropped={at === highest} />
      ))}
      {wild.map((face, at) => (
        <Die key={`wild ${at}`} face={face} wild dropped={cancels} />
      ))}
      {pips > 0 && <b>+{pips}</b>}
    </span>
  );
}
