import type { JSX } from 'preact';
import { FITTED_WORDING, VERDICT_WORDING, comparisonOf } from '../../model/verdict-wording.ts';
import type { CheckRecord } from '../../output/records.ts';
import { RulingLink } from '../links.tsx';
import { VerdictMark } from '../marks.tsx';
import { Prose } from '../prose.tsx';

interface Props {
  check: CheckRecord;
  system: string;
  /** Under a working that does not add up to the figure in play, the comparison cannot wait for a tap. */
  compares?: boolean;
}

/** A quiet mark that opens on our remarks about the book. */
export function Verdict({ check, system, compares = false }: Props): JSX.Element {
  const { verdict, reason, fitted, ruling } = check;
  const comparison = <strong>{comparisonOf(check)}</strong>;
  return (
    <details class="opens audit">
      <summary>
        <VerdictMark {...check} /> {compares && comparison}
      </summary>
      <p>
        {!compares && comparison}{' '}
        <Prose text={reason ?? VERDICT_WORDING[verdict].meaning} system={system} inline />{' '}
        {fitted && FITTED_WORDING} <RulingLink id={ruling} system={system} />
      </p>
    </details>
  );
}
