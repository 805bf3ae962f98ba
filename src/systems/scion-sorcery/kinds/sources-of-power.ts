import { entryFields } from '../../../model/fields/entry-fields.ts';
import { flag, group, prose } from '../../../model/fields/fields.ts';
import { defineKind } from '../charts.ts';
import { isSource } from '../engine/sources.ts';

export const sourcesOfPower = defineKind({
  id: 'sources-of-power',
  name: 'Source of power',
  plural: 'Sources of power',
  summary: 'Where a sorcerer’s Legend comes from, and what it costs.',
  schema: () =>
    group('A way for a sorcerer to come by Legend.', {
      ...entryFields,
      summary: prose('The bargain, in a sentence.'),
      legend: prose('How Legend points are gained, in one line.'),
      price: prose('What the sorcerer risks or owes, in one line.'),
      refills: flag('Whether the pool fills at the start of each session.').default(false),
      rules: prose('The rules in full. An MDX file can give them in its body instead.').optional(),
    }),
  view: ({ summary, legend, price, refills, rules }, { slug }) => ({
    lead: summary,
    stats: [
      { label: 'Legend', value: legend, key: true },
      { label: 'Price', value: price, key: true },
    ],
    sections: rules ? [{ heading: 'Rules', text: rules }] : [],
    facets: { refill: [refills ? 'Each session' : 'Earned in play'] },
    actions: isSource(slug) ? [{ label: 'Track a sorcerer', link: 'tools/tracker' }] : [],
  }),
  facets: [{ id: 'refill', label: 'Legend comes', type: 'choice' }],
  asks: ['summary', 'legend', 'price', 'refills', 'rules'],
});
