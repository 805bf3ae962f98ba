import type { Problem } from '../../../core/diagnostic.ts';

/** A broken rule or a piece of advice, with a link to the rule. */
export interface Finding extends Problem {
  rule: string;
  ruling?: string;
}
