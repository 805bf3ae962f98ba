import type { JSX } from 'preact';
import { sumOf } from '../../model/derivation.ts';
import { auditedFigure } from '../../model/figure.ts';
import type { CheckRecord, EntryRecord } from '../../output/records.ts';
import { RulingLink } from '../links.tsx';
import { VerdictMark } from '../marks.tsx';
import { Prose } from '../prose.tsx';
import { WorkingTable } from '../working-table.tsx';
import { Verdict } from './verdict.tsx';

export function CheckWorking({ check, system }: { check: CheckRecord; system: string }): JSX.Element {
  const { verdict, label, steps, tableSteps, stock } = check;
  const title = verdict === 'unverifiable' ? `${label}: as far as it can be priced` : label;
  const audited = { ...sumOf(steps), stock: tableSteps ? undefined : stock };
  const audit = (
    <>
      {steps.length > 0 && <WorkingTable label={title} derivation={audited} system={system} />}
      <Verdict check={check} system={system} compares />
    </>
  );
  return (
    <div class="check" id={`working-${check.key}`}>
      {tableSteps ? (
        <>
          <WorkingTable label={label} derivation={{ ...sumOf(tableSteps), stock }} system={system} />
          <details class="opens by-the-book">
            <summary>
              By the book: {auditedFigure(check)} <VerdictMark {...check} />
            </summary>
            {audit}
          </details>
        </>
      ) : (
        audit
      )}
    </div>
  );
}

export function EntryWorking({ record }: { record: EntryRecord }): JSX.Element | null {
  const { checks, slips, advice = [], system } = record;
  if (checks.length + slips.length + advice.length === 0) return null;
  const variants = [...new Set([undefined, ...checks.map(({ variant }) => variant)])];
  return (
    <section class="working" id="working">
      <h2>The working</h2>
      {variants.map((variant) => {
        const group = checks.filter((check) => check.variant === variant);
        const workings = group.map((check) => <CheckWorking check={check} system={system} />);
        return !variant ? (
          workings
        ) : (
          <details class="fold" open={group.some(({ printed }) => printed !== null)}>
            <summary>
              {group[0]?.label}: {group[0]?.effective ?? 'unknown'}
            </summary>
            {workings}
          </details>
        );
      })}
      {slips.map(({ message, reason, ruling }) => (
        <details class="opens audit">
          <summary>
            <VerdictMark verdict="erratum" /> <strong>{message}</strong>
          </summary>
          <p>
            <Prose text={reason} system={system} inline /> <RulingLink id={ruling} system={system} />
          </p>
        </details>
      ))}
      {advice.map((line) => (
        <p class="small">
          <strong>Advice:</strong> {line}
        </p>
      ))}
    </section>
  );
}
