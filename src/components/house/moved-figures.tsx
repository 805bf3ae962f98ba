import type { JSX } from 'preact';
import { path } from '../../client/site.ts';
import type { MovedEntry } from '../../compiler/house-rules/draft.ts';
import type { Check } from '../../model/figure.ts';
import { counted, signed } from '../../model/text/wording.ts';

const MOST_LISTED = 300;

/** The figures that have moved. A variant, such as the figure without a focus, is shown only if no other has. */
export function movedChecks({ checks }: MovedEntry): Check[] {
  const moved = checks.filter(({ stock }) => stock !== undefined);
  const leading = moved.filter(({ variant }) => !variant);
  return leading.length > 0 ? leading : moved;
}

export const changeOf = ({ stock, effective }: Check): number => (effective ?? 0) - (stock ?? 0);

interface Props {
  /** "Raises". */
  verb: string;
  entries: MovedEntry[];
  note?: string;
}

export function MovedFigures({ verb, entries, note }: Props): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <details class="fold" open={entries.length <= 5}>
      <summary>
        {verb} {counted(entries.length, 'entry', 'entries')}
      </summary>
      {note && <p class="small">{note}</p>}
      <ul class="moved name-values">
        {entries.slice(0, MOST_LISTED).map((entry) => (
          <li key={entry.id}>
            <a href={path(`${entry.id}/`)}>{entry.name}</a>
            <span>
              {movedChecks(entry).map((check) => (
                <span>
                  {check.label} {check.stock} → <b>{check.effective}</b> ({signed(changeOf(check))}){' '}
                </span>
              ))}
              {entry.illegal?.join(' ') ??
                (movedChecks(entry).length === 0 && 'Another house rule moves it back.')}
            </span>
          </li>
        ))}
      </ul>
      {entries.length > MOST_LISTED && <p class="small">And {entries.length - MOST_LISTED} more.</p>}
    </details>
  );
}
