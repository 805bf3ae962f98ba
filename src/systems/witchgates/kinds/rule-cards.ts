/** Kinds whose entries each explain one row of a chart, so that a player can look the row up by name. */
import type { z } from 'zod';
import { entryFields, type EntryFields } from '../../../model/fields/entry-fields.ts';
import { choice, group, prose } from '../../../model/fields/fields.ts';
import type { Kind } from '../../../model/system.ts';
import { cellText, type Row } from '../../../model/table.ts';
import type { Chart } from '../../../model/table.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import { defineKind, type Ruleset } from '../charts.ts';

export interface RuleCard extends EntryFields {
  row: string;
  description: string;
  details?: string;
}

interface Deck<Id extends string> extends Pick<Kind<RuleCard, Id>, 'id' | 'name' | 'plural' | 'summary'> {
  table: keyof Ruleset['charts'];
  /** The column that the list can be filtered by. */
  facet?: { id: string; label: string };
}

function ruleCards<Id extends string>({ table, facet, ...naming }: Deck<Id>): Kind<RuleCard, Id, Ruleset> {
  const chartIn = ({ charts }: Ruleset): Chart<Row & { label: string }> => charts[table];
  const schema = (ruleset: Ruleset): z.ZodType<RuleCard> =>
    group(`${naming.name}: one row of a chart, explained.`, {
      ...entryFields,
      row: choice(
        'The row of the chart that gives its numbers.',
        Object.values(chartIn(ruleset)).map((row) => ({ id: row.id, label: row.label })),
      ),
      description: prose('The rule, in a sentence or two.'),
      details: prose('Limits, exceptions and examples.').optional(),
    });
  return defineKind({
    ...naming,
    schema,
    view({ row: id, description, details }, { ruleset }) {
      const row = rowIn(chartIn(ruleset), id);
      const columns = ruleset.tables[table]?.columns.slice(1) ?? [];
      const text = [details, `See it in [the chart](tables/${table}#${id}).`].filter(Boolean).join('\n');
      return {
        lead: description,
        stats: columns.map((column, index) => ({
          label: column.heading,
          value: cellText(row, column),
          key: index < 2,
        })),
        sections: [{ heading: 'In play', text }],
        facets: facet ? { [facet.id]: [String(row[facet.id])] } : {},
      };
    },
    facets: facet ? [{ ...facet, type: 'choice' }] : [],
    asks: ['row', 'description', 'details'],
  });
}

export const purchases = ruleCards({
  id: 'purchases',
  name: 'Purchase',
  plural: 'Purchases',
  summary: 'The nine things that Spell Potential can buy.',
  table: 'spell-potential',
  facet: { id: 'use', label: 'Use' },
});

export const enchanting = ruleCards({
  id: 'enchanting',
  name: 'Enchanting rule',
  plural: 'Enchanting rules',
  summary: 'The three sorts of enchantment, and the anchor that each of them needs.',
  table: 'enchantments',
});

export const tiers = ruleCards({
  id: 'tiers',
  name: 'Construct tier',
  plural: 'Construct tiers',
  summary: 'The tiers of construct: their points, free skill and skill cap.',
  table: 'construct-tiers',
});
