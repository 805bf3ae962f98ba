import type { ComponentChildren, JSX } from 'preact';
import { Reasons } from '../../../../components/kit/reasons.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import type { Breach } from '../../engine/breach.ts';
import type { Plan } from './plan.ts';

export interface PanelProps {
  plan: Plan;
  /** `join` is for typing, which is undone as one step. */
  change: (label: string, revise: (plan: Plan) => Plan, join?: boolean) => void;
  breaches: Breach[];
}

export function Breaches({ breaches }: { breaches: Breach[] }): JSX.Element | null {
  if (breaches.length === 0) return null;
  const reasons = breaches.map(({ message, hint = '', rule, ruling }) => ({
    text: `${message} ${hint}`,
    rule,
    ruling,
  }));
  return (
    <Notice tone={breaches.some(({ severity }) => severity === 'error') ? 'error' : 'warning'}>
      <Reasons reasons={reasons} />
    </Notice>
  );
}

export function Fold({ summary, children }: { summary: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="fold">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
