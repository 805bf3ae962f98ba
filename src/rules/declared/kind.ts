/** A declared kind as the same `Kind` that code defines: its schema, its filters and how its entries read. */
import type { z } from 'zod';
import type {
  Chosen,
  FieldDeclaration,
  FilterDeclaration,
  KindDeclaration,
} from '../../model/declaration.ts';
import { defineKind, facet, aliasesOf } from '../../model/define.ts';
import { variantAction } from '../../model/design-link.ts';
import { entryFields, type EntryFields } from '../../model/fields/entry-fields.ts';
import { choice, flag, group, list, parsed, prose, text, type Field } from '../../model/fields/fields.ts';
import { itemOf, withControl } from '../../model/fields/notation.ts';
import { ReadError, tryRead } from '../../model/fields/read-error.ts';
import { optionReader, readInteger, readNumber, type Option } from '../../model/fields/readers.ts';
import { effectiveOf } from '../../model/figure.ts';
import type { Facet, Kind, ViewContext } from '../../model/system.ts';
import { cellText, type Row, type Ruleset, type Tables } from '../../model/table.ts';
import { slugify } from '../../model/text/fold.ts';
import { capitalised, signed, titleOf } from '../../model/text/wording.ts';
import type { Section, Stat, View } from '../../model/view.ts';
import { oncePerRuleset } from '../ruleset.ts';
import { chosenIn, evaluateDeclared, rowOf, headlinesOf, labelOf, type Values } from './figures.ts';

/** A field with what its kind and the charts say of it. An option's `tag` is its price, for a form. */
export interface NamedField extends Omit<FieldDeclaration, 'options'> {
  id: string;
  label: string;
  options: (Option & { label: string; tag?: string; isCounted: boolean })[];
}

type Filter = FilterDeclaration & { id: string; of: NamedField };

/** A list's row has room for this many stats. */
const MOST_IN_A_ROW = 5;
const MOST_COUNT = 999;
/** "extra target 2", "extra target x2", "extra target (2)" and "2 extra target". */
const COUNTED = /^(?<name>.*\S)(?:\s+[x×]?\s?|\s?×\s?|\s?\([x×]?)(?<count>\d+)\)?$/i;
const COUNT_FIRST = /^(?<count>\d+)\s?[x×]?\s+(?<name>.+)$/i;
/** A comma between digits is part of a number, as in "1,000 m". */
const SEPARATOR = /[;\n]|(?<!\d),|,(?!\d)/;

export function namedFields(kind: KindDeclaration, tables: Readonly<Tables>): NamedField[] {
  const steps = Object.values(kind.figures ?? {}).flat();
  return Object.entries(kind.fields).map(([id, field]) => {
    const listed = field.options?.map((option): Row => ({ id: option, label: capitalised(option) }));
    // An option's price is what it adds to the first sum that uses it.
    const { cell = '', times } = steps.find(({ row }) => row === id) ?? {};
    const options = (listed ?? tables[field.chart ?? '']?.rows ?? []).map((row) => ({
      id: row.id,
      label: String(row.label ?? row.id),
      aliases: row.aliases,
      tag: times === undefined && typeof row[cell] === 'number' ? signed(row[cell]) : undefined,
      isCounted: field.type === 'choices',
    }));
    return { ...field, id, label: labelOf(kind, id), options };
  });
}

function chosenField(description: string, { options }: NamedField): Field<Chosen> {
  const readOption = optionReader(options);
  const read = (typed: string): Chosen => {
    // An option's own name may end in a number, so the whole is tried first.
    const whole = tryRead(() => readOption(typed));
    if (!(whole instanceof ReadError)) return { id: whole, count: 1 };
    const { name, count } = (COUNTED.exec(typed) ?? COUNT_FIRST.exec(typed))?.groups ?? {};
    if (!name || !count) throw whole;
    return { id: readOption(name), count: readInteger(count, { min: 1, max: MOST_COUNT }) };
  };
  const write = ({ id, count }: Chosen): string => {
    const label = options.find((option) => option.id === id)?.label ?? id;
    const name = SEPARATOR.test(label) ? id : label;
    return count > 1 ? `${name} x${count}` : name;
  };
  const examples = options.map(({ label }) => label);
  return withControl(parsed(description, read, examples, write), { type: 'choice' });
}

function numberField(description: string, { unit, min = 0, max }: NamedField): Field<number> {
  const field = parsed(description, (typed) => {
    const hasUnit = unit && typed.toLowerCase().endsWith(unit.toLowerCase());
    const digits = hasUnit ? typed.slice(0, -unit.length).trim() : typed;
    // Where spreadsheets separate cells with semicolons, they write 2.5 as 2,5.
    return readNumber(unit ? digits.replace(/^(-?\d+),(\d\d?)$/, '$1.$2') : digits, {
      min,
      max,
      places: unit ? 2 : 0,
    });
  });
  return withControl(field, { type: 'number', unit, min, max, hasFractions: Boolean(unit) });
}

/** Reads a field that is given. */
export function valueSchema(field: NamedField): z.ZodType {
  const description = field.hint ?? `${field.label}${field.unit ? `, in ${field.unit}` : ''}.`;
  switch (field.type) {
    case 'number':
      return numberField(description, field);
    case 'choice':
      return choice(description, field.options);
    case 'choices':
      return list(description, chosenField(description, field), SEPARATOR);
    case 'list':
      // The items of a section are sentences, which may hold commas.
      return list(description, text('One of them.'), field.show === 'section' ? undefined : SEPARATOR);
    default:
      return { flag, text, prose }[field.type](description);
  }
}

/** A field's `default` as an entry would give it. */
export function defaultOf({ type, default: typed }: NamedField): string | string[] | undefined {
  return typed?.length === 1 || (typed && type !== 'choices' && type !== 'list') ? typed.join(', ') : typed;
}

export function fieldSchema(field: NamedField): z.ZodType {
  const { label, hint, options } = field;
  const schema = valueSchema(field);
  withControl(itemOf(schema) ?? schema, { label, hint, ...(options.length > 0 && { options }) });
  const usual = defaultOf(field);
  if (usual !== undefined) return schema.prefault(usual);
  if (field.type === 'flag') return schema.default(false);
  if (!field.optional) return schema;
  return field.type === 'choices' || field.type === 'list' ? schema.default([]) : schema.optional();
}

function schemaOf(kind: KindDeclaration, fields: NamedField[]): z.ZodType<EntryFields> {
  const figures = Object.keys(kind.figures ?? {}).map((id): [string, z.ZodType] => [
    id,
    parsed(`${labelOf(kind, id)}. Computed when left out, checked when given.`, (typed) =>
      readNumber(typed, { places: 6 }),
    ).optional(),
  ]);
  return group(`${kind.name}.`, {
    ...entryFields,
    ...(kind.lead === 'summary' && { summary: prose('What it is, in a sentence or two.') }),
    ...Object.fromEntries(fields.map((field) => [field.id, fieldSchema(field)])),
    ...Object.fromEntries(figures),
  });
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
}

/** A field's value as a page words it, one item for each of its parts. */
function wordsOf({ type, unit = '', options }: NamedField, value: unknown): string[] {
  if (!isSet(value)) return [];
  if (type === 'flag') return ['Yes'];
  if (type === 'number') return [`${value as number} ${unit}`.trim()];
  if (!type.startsWith('choice')) return [value as string | string[]].flat();
  return chosenIn(value).map(({ id }) => options.find((option) => option.id === id)?.label ?? id);
}

/** Each `filter: yes` and each of `filters`, with the field that it reads. */
function filtersOf(kind: KindDeclaration, fields: NamedField[]): Filter[] {
  const own = fields.filter(({ filter }) => filter).map(({ id }) => [id, { field: id }] as const);
  return Object.entries({ ...Object.fromEntries(own), ...kind.filters }).flatMap(([id, filter]) => {
    const of = fields.find((field) => field.id === filter.field);
    const words = of?.type === 'flag' && { yes: 'Yes', no: 'No' };
    return of ? { ...words, ...filter, id, of } : [];
  });
}

function facetOf(kind: KindDeclaration, { id, label = labelOf(kind, id), of, cell, yes }: Filter): Facet {
  if (yes) return facet(id, { label, aliases: { [label]: yes } });
  if (of.type === 'number' || cell) return facet(id, { label, type: cell ? 'choice' : 'number' });
  const order = of.options.map((option) => option.label);
  const pages = of.filter && of.type.startsWith('choice');
  return facet(id, { label, pages, order, aliases: aliasesOf(of.options) });
}

function facetValue({ of, cell, yes, no }: Filter, value: unknown, ruleset: Ruleset): View['facets'][string] {
  if (yes) return [(isSet(value) ? yes : no) ?? []].flat();
  if (of.type === 'number') return (value as number | undefined) ?? null;
  if (!cell) return wordsOf(of, value).map(capitalised);
  const rows = chosenIn(value).map(({ id }) => rowOf(ruleset, of.chart ?? '', id));
  return rows.map((row) => cellText(row, { key: cell, heading: '' })).filter(Boolean);
}

/** The printed cells of the row that a choice names, and a link to it. */
function cellStats(chart: string, id: string, ruleset: Ruleset): Stat[] {
  const { title, columns = [] } = ruleset.tables[chart] ?? {};
  const row = rowOf(ruleset, chart, id);
  const cells = columns.slice(1).map((column) => ({ label: column.heading, value: cellText(row, column) }));
  const link = { label: 'Chart', value: `[${title}](tables/${chart}#${id})` };
  return [...cells.map((stat, at) => ({ ...stat, key: at < 2 })), link];
}

function isSection({ type, show }: NamedField): boolean {
  return show === 'section' || (type === 'prose' && !show);
}

function statsOf(kind: KindDeclaration, field: NamedField, value: unknown, ruleset: Ruleset): Stat[] {
  const stat = { label: field.label, ...(field.show !== 'page' && { key: true }) };
  if (!isSet(value)) return field.missing ? [{ ...stat, value: field.missing }] : [];
  if (field.id === kind.lead || isSection(field))
    return field.given ? [{ ...stat, label: field.given, value: stat.label }] : [];
  if (field.show === 'cells') return cellStats(field.chart ?? '', value as string, ruleset);
  const words = wordsOf(field, value);
  if (field.type === 'list') return [{ ...stat, value: capitalised(words.join(', ')) }];
  if (!field.type.startsWith('choice')) return [{ ...stat, value: words.join() }];
  const tags = chosenIn(value).map(({ count }, at) => {
    const slug = slugify(words[at] ?? '');
    const label = `${words[at]}${count > 1 ? ` ×${count}` : ''}`;
    return { label, icon: slug, link: `${kind.id}/?${field.id}=${slug}` };
  });
  return [{ ...stat, value: tags.map(({ label }) => label).join(', '), ...(field.filter && { tags }) }];
}

function sectionOf(field: NamedField, value: unknown): Section {
  const lines = wordsOf(field, value).map((words) => (Array.isArray(value) ? `- ${words}` : words));
  return { heading: field.label, text: [...lines, field.note ?? []].flat().join('\n') };
}

function viewOf(kind: KindDeclaration, fields: NamedField[], values: Values, context: ViewContext): View {
  const { checks, ruleset } = context;
  const stats: Stat[] = [
    ...headlinesOf(kind).map((figure) => {
      const value = String(effectiveOf(checks, figure) ?? '?');
      return { label: labelOf(kind, figure), value, figure, key: true };
    }),
    ...fields.flatMap((field) => statsOf(kind, field, values[field.id], ruleset)),
  ];
  for (const stat of stats.filter(({ key }) => key).slice(MOST_IN_A_ROW)) stat.key = false;
  const sections = fields.filter(
    (each) => each.id !== kind.lead && isSection(each) && isSet(values[each.id]),
  );
  return {
    lead: values[kind.lead ?? 'summary'] as string | undefined,
    stats,
    sections: sections.map((field) => sectionOf(field, values[field.id])),
    facets: Object.fromEntries(
      filtersOf(kind, fields).map((each) => [each.id, facetValue(each, values[each.field], ruleset)]),
    ),
  };
}

/** Takes a declaration that has passed the check. With `tables`, filters offer their values in the charts' order. */
export function kindFrom(kind: KindDeclaration, tables: Readonly<Tables> = {}): Kind {
  const { id, name, plural = titleOf(id), summary = `All ${plural.toLowerCase()}.` } = kind;
  const fieldsFor = oncePerRuleset((ruleset: Ruleset) => namedFields(kind, ruleset.tables));
  const schema = oncePerRuleset((ruleset: Ruleset) => schemaOf(kind, fieldsFor(ruleset)));
  const figures = [...new Set([...headlinesOf(kind), ...Object.keys(kind.figures ?? {})])];
  const names = Object.keys({ ...kind.fields, ...kind.figures });
  // A file or a spreadsheet may name a field as a form does: "Reach (m)".
  const labels = names.flatMap((each) =>
    ['', kind.fields[each]?.unit ?? ''].map(
      (unit) => [slugify(`${labelOf(kind, each)} ${unit}`), each] as const,
    ),
  );
  return defineKind({
    id,
    name,
    plural,
    summary,
    declaration: kind,
    schema,
    evaluate(data, context) {
      const evaluation = evaluateDeclared(kind, data, context);
      // Shared pages take an entry's first figure for its main one.
      evaluation.figures.sort((one, other) => figures.indexOf(one.field) - figures.indexOf(other.field));
      return evaluation;
    },
    view(data, context) {
      const { ruleset } = context;
      const variant =
        figures.length > 0 ? variantAction(`${id}-designer`, schema(ruleset), data, figures) : [];
      const actions = [variant, kind.links ?? []].flat();
      return { ...viewOf(kind, fieldsFor(ruleset), data, context), ...(actions.length > 0 && { actions }) };
    },
    facets: [
      ...filtersOf(kind, namedFields(kind, tables)).map((filter) => facetOf(kind, filter)),
      ...figures.map((figure) => facet(figure, { label: labelOf(kind, figure), type: 'number' })),
    ],
    prompts: [...(kind.lead === 'summary' ? ['summary'] : []), ...Object.keys(kind.fields)],
    labels: Object.fromEntries(labels.filter(([label]) => !names.includes(label) && !(label in entryFields))),
  });
}
