import type { Derivation } from '../../../model/derivation.ts';

export interface Reason {
  text: string;
  rule: string;
  ruling?: string;
}

/** A ruling at the table: one line, and then what it rests on. */
export interface Answer {
  /** `gm` is for what the house rules leave to the GM. */
  verdict: 'yes' | 'no' | 'gm';
  headline: string;
  reasons: Reason[];
  workings?: { label: string; derivation: Derivation }[];
}

/** A house rule's limit, and whether the case in hand goes past it. */
export interface Limit extends Reason {
  broken: boolean;
}

/** No, for each limit that is broken; otherwise yes, with the limits that were kept. */
export function withinLimits(limits: Limit[], yes: string, no: string): Answer {
  const broken = limits.filter((limit) => limit.broken);
  return broken.length > 0
    ? { verdict: 'no', headline: no, reasons: broken }
    : { verdict: 'yes', headline: yes, reasons: limits };
}
