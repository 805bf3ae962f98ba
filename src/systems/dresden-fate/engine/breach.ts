import type { Problem } from '../../../model/diagnostic.ts';

/** A problem with a build, and the house rule that it rests on. */
export interface Breach extends Problem {
  rule: string;
  ruling?: string;
}
