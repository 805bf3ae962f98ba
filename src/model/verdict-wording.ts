import { auditedFigure, type Check, type Verdict } from './figure.ts';

/** Each verdict's sign, so that colour never carries it alone, and its meaning. */
export const VERDICT_WORDING: Record<Verdict, { sign: string; meaning: string }> = {
  verified: {
    sign: '✓',
    meaning: 'What the source states and the charts that it prints give the printed figure.',
  },
  computed: { sign: '=', meaning: 'No figure is printed, so the rules’ own stands.' },
  inferred: {
    sign: '≈',
    meaning: 'It agrees once we supply a parameter or a chart row that the source leaves out.',
  },
  erratum: { sign: '≠', meaning: 'No reading of what the source states gives the printed figure.' },
  unverifiable: { sign: '?', meaning: 'An input or a chart is missing, and no fair guess settles it.' },
};

export const FITTED_WORDING =
  '“Fitted” means that we chose what we supplied because it gives the print, so the match is no independent check.';

/** A check's figures in a sentence: "Printed 3; the rules give 6. Play it as 6." */
export function comparisonOf(
  check: Pick<Check, 'verdict' | 'printed' | 'computed' | 'effective' | 'stock' | 'tableSteps'>,
): string {
  const { verdict, printed, computed, effective } = check;
  const audited = auditedFigure(check);
  const ruled = audited !== (printed ?? computed);
  const where = audited === effective ? 'Play' : 'At our table, play';
  const play = effective !== null && (ruled || verdict === 'erratum') ? ` ${where} it as ${effective}.` : '';
  if (verdict === 'erratum') return `Printed ${printed}; the rules give ${computed}.${play}`;
  if (verdict === 'unverifiable' && printed === null)
    return `No figure is printed, and none can be worked out.${play}`;
  if (verdict === 'unverifiable') return `Printed ${printed}; it cannot be checked.${play}`;
  return play.trim();
}
