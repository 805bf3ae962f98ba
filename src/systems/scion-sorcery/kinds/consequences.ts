import { defineKind, facet } from '../../../model/define.ts';
import { entryFields } from '../../../model/fields/entry-fields.ts';
import { choice, group, prose } from '../../../model/fields/fields.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { percentText, rowRange, rowResult, vengeanceChance } from '../engine/hubris.ts';

export const consequences = defineKind({
  id: 'consequences',
  name: 'Consequence of hubris',
  plural: 'Consequences of hubris',
  summary: 'What an offended God does when a hubris die succeeds.',
  schema: (ruleset: Ruleset) =>
    group('A row of the hubris chart, or one way to play it.', {
      ...entryFields,
      hubris: choice(
        'Its row of the hubris chart, such as 5-6.',
        Object.values(ruleset.charts.hubris).map((row) => ({ id: row.id, label: rowRange(row) })),
      ),
      notes: prose('How it plays at the table.').optional(),
    }),
  view({ hubris, notes }, { ruleset }) {
    const row = rowIn(ruleset.charts.hubris, hubris);
    const risks = Object.values(ruleset.charts['target-numbers']).map((tier) => ({
      label: `Risk at target ${tier.target}`,
      value: [row.from, row.to].map((dice) => percentText(vengeanceChance(dice, tier.target))).join(' to '),
    }));
    return {
      lead: rowResult(row),
      stats: [
        { label: 'Hubris dice', value: `[${rowRange(row)}](tables/hubris#${row.id})`, key: true },
        ...risks,
      ],
      sections: [{ heading: 'Notes', text: notes }],
      facets: { hubris: [rowRange(row)] },
    };
  },
  facets: [facet('hubris', { label: 'Hubris dice' })],
  prompts: ['hubris', 'notes'],
});
