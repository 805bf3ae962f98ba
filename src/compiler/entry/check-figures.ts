import { hasErrors, type Problem } from '../../model/diagnostic.ts';
import type { EntryFields } from '../../model/fields/entry-fields.ts';
import type { Figure } from '../../model/figure.ts';
import { FIRST_FORMAT, inFormat } from '../../model/format.ts';
import type { Context } from '../../model/system.ts';
import { evaluate } from '../../rules/evaluate.ts';
import { hasHouseRules } from '../../rules/stock.ts';
import { audit, type Audit } from '../audit.ts';
import { houseFigures } from '../house-rules/house-figures.ts';
import { repriced } from './repricing.ts';
import type { EntryRules, ValidEntry } from './validate-entry.ts';

export interface CheckedFigures extends Audit {
  /** The entry's fields, less any figure that repricing dropped. */
  data: EntryFields;
  figures: Figure[];
  illegal?: string[];
}

/** Nobody can act on advice about a printed entry, so it shows on the entry's page and is no warning. */
function asAdvice(problem: Problem): Problem {
  return problem.severity === 'warning' && !problem.movesFigure
    ? { ...problem, severity: 'notice' }
    : problem;
}

/** Evaluates an entry, audits the result, and reports what either finds. */
export function checkFigures(entry: ValidEntry, rules: EntryRules): CheckedFigures {
  const { kind, input, data, source } = entry;
  const isPrinted = rules.sources?.[source]?.printed ?? false;
  const check = (fields: EntryFields, context: Context = rules): CheckedFigures => {
    const { figures, problems } = evaluate(kind, fields, context);
    const evaluation = { figures, problems: isPrinted ? problems.map(asAdvice) : problems };
    return { data: fields, figures, ...audit(fields, evaluation, isPrinted) };
  };
  let checked = hasHouseRules(rules.ruleset) ? houseFigures(entry, isPrinted, check, rules) : check(data);

  const moved = kind.references?.(data).find(({ link }) => rules.hasMoved?.(link));
  if (moved && checked.checks.length > 0) {
    const message = `This entry rests on "${moved.link}", which is now read differently. Its figures may have moved too.`;
    input.report({
      severity: 'warning',
      code: 'read-differently',
      path: moved.path,
      message,
      movesFigure: true,
    });
  }
  input.movesFigure ||= checked.problems.some(({ movesFigure }) => movesFigure);
  if (input.movesFigure && input.format === FIRST_FORMAT && hasErrors(checked.problems))
    checked = repriced(checked.data, check);

  // An engine's notice is advice for the entry's page alone.
  for (const problem of checked.problems) if (problem.severity !== 'notice') input.report(problem);
  return { ...checked, problems: checked.problems.flatMap((each) => inFormat(each, input.format) ?? []) };
}
