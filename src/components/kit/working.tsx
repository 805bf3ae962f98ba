/** A working and its links, for the tools and for the built pages alike. */
import { createContext, type ComponentChildren, type Context, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { hasPreview, href } from '../../client/site.ts';
import type { Derivation } from '../../model/derivation.ts';
import { capitalised, stepValue } from '../../model/text/wording.ts';

/** The id of the system within which links are read. */
export const SystemContext: Context<string> = createContext('');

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
              {step.guessed && <small> our guess</small>}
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
