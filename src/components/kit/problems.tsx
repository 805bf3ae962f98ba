import type { JSX } from 'preact';
import { hasErrors } from '../../model/diagnostic.ts';
import { withHint } from '../../model/text/wording.ts';
import type { ToolProblem } from '../../output/tool-entry.ts';
import { ReasonNotice } from './reasons.tsx';

/** An engine's findings, in the words that `spellcraft check` uses for them. */
export function Problems({
  problems,
}: {
  problems: readonly Omit<ToolProblem, 'path'>[];
}): JSX.Element | null {
  if (problems.length === 0) return null;
  const reasons = problems.map((problem) => ({ ...problem, text: withHint(problem) }));
  return <ReasonNotice tone={hasErrors(problems) ? 'error' : 'warning'} reasons={reasons} />;
}
