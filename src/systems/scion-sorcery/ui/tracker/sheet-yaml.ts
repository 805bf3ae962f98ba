import { stringify } from 'yaml';
import { readThing } from '../../../../model/fields/readers.ts';
import { withRemarks } from '../../../../model/fields/remarks.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import type { Remark } from '../../engine/outcome.ts';
import { prohibitionProblems, relicProblems } from '../../engine/sheet-problems.ts';
import type { Sheet } from '../../engine/sorcerer.ts';

/** What `check` would refuse in the sheet's file. Play goes on regardless. */
export function sheetProblems(sheet: Sheet, ruleset: Ruleset): Remark[] {
  const rule = `sources-of-power/${sheet.source}`;
  const onNames = (names: readonly string[]): Remark[] =>
    withRemarks(() => names.map(readThing)).remarks.map(({ message }) => ({ text: message, rule }));
  switch (sheet.source) {
    case 'talisman':
      return relicProblems(sheet, ruleset).map(({ message }) => ({ text: message, rule, ruling: 'H7' }));
    case 'prohibition':
      return [
        ...prohibitionProblems(sheet, ruleset).map(({ message }) => ({ text: message, rule, ruling: 'H9' })),
        ...onNames(sheet.prohibitions),
      ];
    case 'patronage':
      return sheet.patron.trim()
        ? onNames([sheet.patron])
        : [{ text: 'The sheet does not name the Patron.', rule }];
    case 'invocation':
      return [];
  }
}

/** A sheet as a file of the `sorcerers` kind. */
export function sheetYaml({
  name,
  legend,
  source,
  motifs,
  skill,
  occult,
  patron,
  prohibitions,
  relic,
}: Sheet): string {
  const own = { invocation: {}, patronage: { patron }, prohibition: { prohibitions }, talisman: { relic } };
  return stringify({
    name: name.trim() || 'Unnamed sorcerer',
    legend,
    'source-of-power': capitalised(source),
    motifs: motifs.length > 0 ? motifs : undefined,
    'sorcery-skill': skill || undefined,
    occult: occult || undefined,
    ...own[source],
  });
}
