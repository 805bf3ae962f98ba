/** The files in which a table changes the rules, and the options that a built-in ruling offers it. */
import { z } from 'zod';
import { choice, flag, group, list, parsed, prose, text } from './fields/fields.ts';
import { slugify } from './text/fold.ts';

export const RULING_TYPES = ['gap', 'contradiction', 'ambiguity'] as const;

/** Its other fields are cells as typed. What they mean depends on the chart. */
const rowChange = z
  .object({
    id: text('The row to change, or the id of a new one.'),
    remove: flag('Take the row out of the chart.').optional(),
    before: text('The row that it stands before. Left out, a new row stands last.').optional(),
  })
  .catchall(z.unknown());

export type RowChange = z.output<typeof rowChange>;

const rowChanges = list('The rows to change, add or remove. The others stay.', rowChange);
const tables = z.record(z.string(), rowChanges).describe('Under the name of each chart, what changes in it.');
const why = prose('Your reason, for the players.').optional();

export const chartChangeSchema = group('A house rule that changes a chart.', {
  title: text("The house rule's name. Left out, the chart's title.").optional(),
  why,
  rows: rowChanges.default([]),
});

export const optionSchema = group('Another way to rule, which a table can choose.', {
  id: parsed('What a table writes after "choose".', slugify),
  ruling: prose('The ruling under this option.'),
  note: prose(
    'For the GM who chooses it: a number of ours that it brings, and how to change that.',
  ).optional(),
  tables: tables.optional(),
});

export const choiceSchema = group('A house rule in place of a built-in ruling.', {
  choose: text("One of the ruling's options.").optional(),
  ruling: prose('Or your own ruling, in words.').optional(),
  why,
  tables: tables.optional(),
});

export const ownRulingSchema = group("A ruling of the table's own.", {
  title: text('What is at issue, in a few words.'),
  topic: text('The heading that it stands under on the errata page.').default('House rules'),
  type: choice('What is wrong with the text.', RULING_TYPES).default('gap'),
  book: prose('What the book says.').default(''),
  ruling: prose('What you rule.'),
  why,
  'house-number': flag('The ruling brings a number that the book lacks.').optional(),
  tables: tables.optional(),
});
