import type { Problem } from '../../../model/diagnostic.ts';
import { fold } from '../../../model/text/fold.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { minimumRelic, prohibitionsOwed } from './ratings.ts';

export function relicProblems(
  { relic, legend }: { relic: number; legend: number },
  ruleset: Ruleset,
): Problem[] {
  const least = minimumRelic(legend, ruleset).total;
  if (relic >= least) return [];
  return [
    {
      severity: 'error',
      code: 'relic-too-low',
      path: ['relic'],
      message: `Relic ${relic} is below the minimum of ${least} for a Talisman at Legend ${legend}.`,
      expected: least,
      actual: relic,
      hint: `Raise the Relic to level ${least}.`,
    },
  ];
}

export function prohibitionProblems(
  { prohibitions, legend }: { prohibitions: readonly string[]; legend: number },
  ruleset: Ruleset,
): Problem[] {
  const owed = prohibitionsOwed(legend, ruleset).total;
  const named = prohibitions.length;
  if (named === owed) {
    const again = prohibitions.findIndex((each, at) => prohibitions.map(fold).indexOf(fold(each)) < at);
    if (again < 0) return [];
    return [
      {
        severity: 'error',
        code: 'repeated-prohibition',
        path: ['prohibitions', again],
        message: `"${prohibitions[again]}" is listed twice.`,
        readAs: 'two prohibitions',
        hint: 'Put another in its place.',
        wasAllowed: true,
      },
    ];
  }
  return [
    {
      severity: 'error',
      code: 'prohibition-count',
      path: ['prohibitions'],
      message: `At Legend ${legend} a sorcerer keeps ${counted(owed, 'prohibition')}, and this one names ${named}.`,
      expected: owed,
      actual: named,
      hint: named < owed ? `Add ${owed - named} more, each on its own line.` : `Remove ${named - owed}.`,
    },
  ];
}
