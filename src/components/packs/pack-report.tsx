import type { JSX } from 'preact';
import type { PricedPack } from '../../client/packs/added.ts';
import { counted } from '../../model/text/wording.ts';
import { Notice } from '../kit/results.tsx';

export const MOST_NAMED = 20;

/** By path, the first thing that is wrong with each file. */
function faultsOf({ leftOut }: PricedPack): Map<string, string> {
  return new Map(
    leftOut
      .toReversed()
      .map(({ file, line, message, hint = '' }) => [
        file,
        `${line > 1 ? `Line ${line}: ` : ''}${message} ${hint}`,
      ]),
  );
}

export function LeftOut({ priced }: { priced: PricedPack }): JSX.Element | null {
  const faults = [...faultsOf(priced)].reverse();
  if (faults.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{counted(faults.length, 'file is', 'files are')} left out:</p>
      <ul class="reasons">
        {faults.slice(0, MOST_NAMED).map(([file, fault]) => (
          <li key={file}>
            <strong>{file.slice(0, 200)}</strong> {fault}
          </li>
        ))}
        {faults.length > MOST_NAMED && <li>And {faults.length - MOST_NAMED} more.</li>}
      </ul>
    </Notice>
  );
}
