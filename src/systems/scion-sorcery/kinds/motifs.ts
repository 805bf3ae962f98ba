import { entryFields } from '../../../model/fields/entry-fields.ts';
import { group, list, prose, text } from '../../../model/fields/fields.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { defineKind } from '../charts.ts';

export const motifs = defineKind({
  id: 'motifs',
  name: 'Motif',
  plural: 'Motifs',
  summary: 'The traditions of sorcery: what each works with, and what it does.',
  schema: () =>
    group('A tradition of sorcery and its Motif.', {
      ...entryFields,
      motif: prose('How the tradition works its magic, in a sentence or two.'),
      means: list('What the sorcerer works with.', text('A tool or a practice.'), /[,;]/).default([]),
      notes: prose('Anything more.').optional(),
    }),
  view: ({ motif, means, notes }) => ({
    lead: motif,
    stats: means.length > 0 ? [{ label: 'Works with', value: capitalised(means.join(', ')), key: true }] : [],
    sections: notes ? [{ heading: 'Notes', text: notes }] : [],
    facets: { means: means.map(capitalised) },
  }),
  facets: [{ id: 'means', label: 'Works with', type: 'choice' }],
  asks: ['motif', 'means'],
});
