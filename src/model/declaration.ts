/** The files that declare a system with no code: `system.yaml` and `kinds/*.yaml`. */
import { z } from 'zod';
import { nameField } from './fields/entry-fields.ts';
import { choice, flag, group, integer, list, parsed, prose, text, type Field } from './fields/fields.ts';
import { ReadError } from './fields/read-error.ts';
import { readNumber } from './fields/readers.ts';
import { cellOf, type Amount } from './table.ts';
import { slugify } from './text/fold.ts';

function readAmount(typed: string): Amount {
  const named = cellOf(typed);
  if (named) return `${named.chart}#${named.row}.${named.cell}`;
  if (/^\p{L}[\p{L}\p{M}\p{N} _-]*$/u.test(typed.replace(' - ', '−'))) return slugify(typed);
  if (!/[\p{L}#]/u.test(typed)) return readNumber(typed);
  throw new ReadError(
    `"${typed}" is not a number, a field, a figure or a cell.`,
    'Write one of them alone, as in 3, dice or basics#base.cost. A sum takes one step for each part.',
  );
}

const amount = (description: string): z.ZodOptional<Field<Amount>> =>
  parsed(description, readAmount).optional();
const name = (description: string): Field<string> => parsed(description, slugify);
const order = integer('Its place among the others, lowest first.').optional();
const when = name('A flag. This applies only where the flag is set.').optional();

export const systemSchema = group('A magic system.', {
  name: nameField("The game's name."),
  summary: text('One sentence for the home page.').optional(),
  order,
});

const fieldSchema = group('A field of each entry.', {
  type: choice('What it holds.', [
    { id: 'number', aliases: ['integer'] },
    'choice',
    'choices',
    { id: 'flag', aliases: ['boolean', 'yes/no'] },
    { id: 'text', aliases: ['string'] },
    'list',
    'prose',
  ]),
  label: text('Its name on pages. Left out, its name in files.').optional(),
  hint: text('What to write there, for the designer and for editors.').optional(),
  optional: flag('An entry may leave it out.').optional(),
  default: list('Its value where an entry leaves it out.', text('A value.')).optional(),
  filter: flag('The list can be filtered by it. A choice also gets a page for each value.').optional(),
  chart: name('For a choice or choices: the chart whose rows are the options.').optional(),
  options: list('For a choice or choices with no chart: the options.', text('An option.'), /,/).optional(),
  unit: text('For a number: what it measures, such as m. It may then have a fraction.').optional(),
  min: parsed('For a number: the lowest allowed. Left out, 0.', readNumber).optional(),
  max: parsed('For a number: the highest allowed.', readNumber).optional(),
  show: choice(
    '"page" keeps it out of lists, "section" gives it a heading, and "cells" prints the chosen row.',
    ['page', 'section', 'cells'],
  ).optional(),
  given: text('Where an entry has this section, its row in a list says this before the heading.').optional(),
  missing: text('What the page says where an entry leaves it out.').optional(),
  note: prose('Printed at the end of its section.').optional(),
});

const stepSchema = group('One step of a sum.', {
  add: amount('Adds this.'),
  field: name('Adds this number field.').optional(),
  figure: name('Adds this earlier figure.').optional(),
  row: name('Adds a cell of each row that this choice or choices names.').optional(),
  band: name('Adds a cell of this chart\'s first row whose "up-to" is at least "of".').optional(),
  divide: amount('Divides the total so far.'),
  multiply: amount('Multiplies the total so far.'),
  'at-least': amount('Raises the total so far to this.'),
  'at-most': amount('Lowers the total so far to this.'),
  times: amount('Multiplies what this step adds.'),
  of: name('For a band: a number field or an earlier figure.').optional(),
  cell: name('For a row or a band: the cell to add.').optional(),
  round: choice('For divide or multiply: how to round.', ['up', 'down', 'nearest']).optional(),
  label: text('Its name in the sum.').optional(),
  when,
});

const limitSchema = group('A rule that no entry may break.', {
  figure: name('The figure or number field that is limited.'),
  'at-least': amount('The lowest allowed.'),
  'at-most': amount('The highest allowed.'),
  message: text('The rule, in a sentence.').optional(),
  when,
});

const filterSchema = group('A filter of the list.', {
  field: name('The field that it reads.'),
  label: text('Its name on the page.').optional(),
  cell: name("For a choice: the chosen row's cell to filter by.").optional(),
  yes: text('Its word for entries that set the field.').optional(),
  no: text('Its word for entries that do not.').optional(),
});

export const kindSchema = group('A kind of entry, such as spells.', {
  name: nameField('What one entry is called, such as Spell.'),
  plural: nameField("What several are called. Left out, this file's name.").optional(),
  summary: text('One sentence above the list.').optional(),
  order,
  lead: name('The prose field, or "summary", that stands under the name.').optional(),
  fields: z.record(z.string(), fieldSchema).describe('Each field, under its name.').default({}),
  figures: z
    .record(z.string(), list('Its steps, in order.', stepSchema))
    .describe('Each number to work out, under its name.')
    .optional(),
  headlines: list('The figures that head a page and stand in lists.', name('A figure.'), /,/).optional(),
  labels: z
    .record(z.string(), text('Its name on pages.'))
    .describe('Names for figures, as in "mp: MP".')
    .optional(),
  limits: list('Rules that no entry may break.', limitSchema).optional(),
  filters: z.record(z.string(), filterSchema).describe('More filters, each under its name.').optional(),
  links: list(
    "Buttons on each entry's page.",
    group('A button.', { label: text('Its words.'), link: text('Where it leads, such as rules/casting.') }),
  ).optional(),
});

/** `isOwn` where a table's folder declares it, so that its charts are the table's own files. */
export type SystemDeclaration = z.output<typeof systemSchema> & { id: string; isOwn: boolean };
export type KindDeclaration = z.output<typeof kindSchema> & { id: string };
export type FieldDeclaration = z.output<typeof fieldSchema>;
export type StepDeclaration = z.output<typeof stepSchema>;
export type LimitDeclaration = z.output<typeof limitSchema>;
export type FilterDeclaration = z.output<typeof filterSchema>;

/** The clean value of one item of a `choices` field. */
export interface Chosen {
  id: string;
  count: number;
}
