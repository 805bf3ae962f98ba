import type { JSX } from 'preact';
import { hasErrors } from '../../model/diagnostic.ts';
import type { ToolProblem } from '../../output/tool-entry.ts';
import { ReasonNotice } from './reasons.tsx';

/** An engine's findings, in the words that `spellcraft check` uses for them. */
export function Problems({
  problems,
}: {
  problems: readonly Omit<ToolProblem, 'path'>[];
}): JSX.Element | null {
  if (problems.length === 0) return null;
  const reasons = problems.map(({ message, hint = '', ...cited }) => ({
    ...cited,
    text: `${message} ${hint}`,
  }));
  return <ReasonNotice tone={hasErrors(problems) ? 'error' : 'warning'} reasons={reasons} />;
}
