import { hasErrors, type FieldDiagnostic } from '../../model/diagnostic.ts';
import type { EntryFields } from '../../model/fields/entry-fields.ts';
import { attempt } from '../../model/fields/read-error.ts';
import { figureKey, type Check, type Figure } from '../../model/figure.ts';
import type { Context } from '../../model/system.ts';
import { evaluate } from '../../rules/evaluate.ts';
import { hasHouseRules, markedAgainst } from '../../rules/stock.ts';
import { stockContext, tableFigures } from '../../rules/table-figures.ts';
import { audit, type Audit } from '../audit.ts';
import { without } from '../field-path.ts';
import { rememberedIn } from '../remembered.ts';
import type { ValidEntry } from './validate-entry.ts';

export interface CheckedFigures extends Audit {
  data: EntryFields;
  figures: Figure[];
  illegal?: string[];
}

/** Nobody can act on advice about a printed entry, so it shows on the entry's page and is no warning. */
function asAdvice(diagnostic: FieldDiagnostic): FieldDiagnostic {
  return diagnostic.severity === 'warning' ? { ...diagnostic, severity: 'notice' } : diagnostic;
}

function evaluateAndAudit(
  { id, kind, isPrinted }: ValidEntry,
  data: EntryFields,
  context: Context,
): CheckedFigures {
  return rememberedIn(context, `figures ${id}`, [kind, data, isPrinted], (watched) => {
    const { figures, diagnostics } = evaluate(kind, data, watched);
    const evaluation = { figures, diagnostics: isPrinted ? diagnostics.map(asAdvice) : diagnostics };
    return { data, figures, ...audit(data, evaluation, isPrinted) };
  });
}

function repricedNotice(name: string, { path }: Figure, { key, printed, effective }: Check): FieldDiagnostic {
  return {
    severity: 'notice',
    code: 'repriced',
    path,
    message: `${name} lists ${key.replaceAll('-', ' ')} ${printed}, which is the book's figure. Your house rules make it ${effective}, and that is used.`,
    hint: 'Remove the line and it is computed for you.',
    expected: effective ?? undefined,
    actual: printed ?? undefined,
  };
}

/** The verdicts by the book, and the figures by the table. */
function auditedByTheBook(
  { kind, input }: ValidEntry,
  audited: CheckedFigures,
  context: Context,
): CheckedFigures {
  const { data, figures, slips } = audited;
  const { checks, breaches, diagnostics } = tableFigures(kind, data, audited.checks, context);
  for (const [index, check] of checks.entries()) {
    const figure = figures[index];
    if (figure && check.stock !== undefined && check.printed !== null)
      input.report({ ...repricedNotice(data.name, figure, check), hint: undefined });
  }
  const advice = diagnostics
    .filter(({ severity, code }) => severity !== 'error' && !slips.some((slip) => slip.code === code))
    .map((diagnostic): FieldDiagnostic => ({ ...diagnostic, severity: 'notice' }));
  const illegal = breaches.map(({ message }) => message);
  return { ...audited, checks, diagnostics: advice, ...(illegal.length > 0 && { illegal }) };
}

/** A table's own entry, with the book's figures beside its own. A typed figure that is the book's gives way. */
function pricedByTheTable(entry: ValidEntry, context: Context): CheckedFigures {
  const { kind, input } = entry;
  // The book cannot price an entry that uses a row which the table added.
  const stock = attempt(() =>
    evaluate(kind, entry.data, { ...stockContext(context), inPlay: () => undefined }),
  );
  const stockOf = (key: string): Figure | undefined =>
    stock?.figures.find((figure) => figureKey(figure) === key && !figure.missing);

  let checked = evaluateAndAudit(entry, entry.data, context);
  for (const [index, typed] of checked.checks.entries()) {
    const [figure, book] = [checked.figures[index], stockOf(typed.key)];
    if (!figure || typed.printed === figure.derivation.total || typed.printed !== book?.derivation.total)
      continue;
    const unpriced = without(without(checked.data, figure.path), ['audit', typed.key]);
    checked = evaluateAndAudit(entry, unpriced, context);
    const effective = checked.checks[index]?.effective ?? null;
    input.report(repricedNotice(entry.data.name, figure, { ...typed, effective }));
  }

  const checks = checked.checks.map((each): Check => {
    const book = stockOf(each.key)?.derivation;
    const hasMoved = book && each.effective === each.derivation.total && each.effective !== book.total;
    const derivation = markedAgainst(each.derivation, book, context.ruleset);
    return { ...each, derivation, ...(hasMoved && { stock: book.total }) };
  });
  const figures = checked.figures.map((figure, index) => {
    const { derivation = figure.derivation, stock } = checks[index] ?? {};
    return { ...figure, derivation: { ...derivation, stock } };
  });
  return { ...checked, checks, figures };
}

/** What a source prints was written for the book's rules, so a house rule never makes it an erratum. */
function houseFigures(entry: ValidEntry, context: Context): CheckedFigures {
  const isBuiltIn = entry.input.file.layer === 'built-in';
  const audited =
    (isBuiltIn || entry.isPrinted) &&
    attempt(() => evaluateAndAudit(entry, entry.data, stockContext(context)));
  return audited && (isBuiltIn || !hasErrors(audited.diagnostics))
    ? auditedByTheBook(entry, audited, context)
    : pricedByTheTable(entry, context);
}

/** Evaluates an entry, audits the result, and reports what either finds. */
export function checkFigures(entry: ValidEntry, context: Context): CheckedFigures {
  const { input, data } = entry;
  const checked = hasHouseRules(context.ruleset)
    ? houseFigures(entry, context)
    : evaluateAndAudit(entry, data, context);
  // An engine's notice is advice for the entry's page alone.
  for (const diagnostic of checked.diagnostics)
    if (diagnostic.severity !== 'notice') input.report(diagnostic);
  return checked;
}
