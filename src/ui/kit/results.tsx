import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Derivation } from '../../core/derivation.ts';
import { capitalised, stepValue } from '../../core/wording.ts';
import { hasPreview, href } from '../site.ts';
import { SystemContext } from './mount.tsx';

/** A link by id: `rules/casting#mojo`. */
export function RuleLink({ to, children }: { to: string; children: ComponentChildren }): JSX.Element {
  return (
    <a href={href(to, useContext(SystemContext))} data-peek={hasPreview(to) ? '' : undefined}>
      {children}
    </a>
  );
}

export function RulingLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="ruling-link" href={href(`rulings/${id}`, useContext(SystemContext))} data-peek="">
      ruling {id}
    </a>
  );
}

export function Ledger({ label, derivation }: { label: string; derivation: Derivation }): JSX.Element {
  return (
    <table class="ledger" aria-label={`${label}: working`}>
      <tbody>
        {derivation.steps.map((step, index) => (
          <tr key={index}>
            <th scope="row">
              {step.rule ? (
                <RuleLink to={step.rule}>{capitalised(step.label)}</RuleLink>
              ) : (
                capitalised(step.label)
              )}
              {step.rebuilt && <small> rebuilt row</small>} {step.ruling && <RulingLink id={step.ruling} />}
            </th>
            <td>{stepValue(step, index)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label}</th>
          <td>{derivation.total}</td>
        </tr>
      </tfoot>
    </table>
  );
}

interface TotalsProps {
  totals: { label: string; value: ComponentChildren; id?: string }[];
  /** Keeps them in sight while the form scrolls. */
  pinned?: boolean;
}

/** The headline figures, read out when they change. */
export function Totals({ totals, pinned }: TotalsProps): JSX.Element {
  return (
    <div class={pinned ? 'pinned' : undefined} aria-live="polite">
      <dl class="totals">
        {totals.map(({ label, value, id }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd id={id}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Notice({
  tone,
  children,
}: {
  tone?: 'error' | 'warning' | 'success';
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice ${tone ?? ''}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
