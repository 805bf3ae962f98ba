/** What is wrong with a kind's declaration that its schema cannot see: the names in it, and how they fit together. */
import type { FieldDeclaration, KindDeclaration, StepDeclaration } from '../../model/declaration.ts';
import type { FieldPath } from '../../model/diagnostic.ts';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { group } from '../../model/fields/fields.ts';
import { cellOf, type Tables } from '../../model/table.ts';
import { slugify } from '../../model/text/fold.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { defaultOf, namedFields, valueSchema } from '../../rules/declared/kind.ts';
import { AMOUNTS, chartUses, type ChartUse } from '../../rules/declared/system.ts';
import { LIMITS } from '../content-file.ts';
import { MISPLACED, meansHiding } from '../secrets/signs.ts';
import { validate } from '../validate.ts';

type Type = FieldDeclaration['type'];

/** Reports an error at a place in the declaration. */
export type Refuse = (path: FieldPath, code: string, message: string, hint?: string) => void;

/** Those of every entry, and what lists, exports, commands and JavaScript use for themselves. */
const TAKEN_FIELDS = [
  ...Object.keys(entryFields),
  ...['id', 'url', 'system', 'kind', 'verdict', 'compiled', 'q', 'sort', 'content', 'help', 'constructor'],
];

/** By what a step does: what it needs besides, and what it may have. Any step may have `label` and `when`. */
const STEPS: Record<string, { needs?: string[]; takes?: string[]; example: string }> = {
  add: { takes: ['times'], example: 'add: 5' },
  field: { takes: ['times'], example: 'field: dice, times: 3' },
  figure: { takes: ['times'], example: 'figure: cost' },
  row: { needs: ['cell'], takes: ['times'], example: 'row: school, cell: cost' },
  band: { needs: ['of', 'cell'], takes: ['times'], example: 'band: distances, of: reach, cell: cost' },
  divide: { needs: ['round'], example: 'divide: 2, round: up' },
  multiply: { takes: ['round'], example: 'multiply: 2' },
  'at-least': { example: 'at-least: 5' },
  'at-most': { example: 'at-most: 20' },
};

/** The options that only some types of field have. */
const ONLY_FOR: Partial<Record<keyof FieldDeclaration, Type[]>> = {
  chart: ['choice', 'choices'],
  options: ['choice', 'choices'],
  unit: ['number'],
  min: ['number'],
  max: ['number'],
  filter: ['number', 'choice', 'choices', 'flag', 'text', 'list'],
};

function nameHint(name: string, known: string[]): string {
  return didYouMean(name, known) ?? 'Add it, or name another.';
}

function checkNames({ fields, figures = {}, filters = {} }: KindDeclaration, refuse: Refuse): void {
  const hint = 'Choose another name. Its label can stay as you like.';
  for (const [part, named] of Object.entries({ fields, figures, filters })) {
    const others = part === 'figures' ? fields : part === 'filters' ? figures : {};
    for (const id of Object.keys(named)) {
      if (!/^\p{L}/u.test(id))
        refuse([part, id], 'bad-name', `The name "${id}" must start with a letter.`, hint);
      else if (TAKEN_FIELDS.includes(id))
        refuse([part, id], 'name-taken', `The name "${id}" is one that the site uses itself.`, hint);
      else if (Object.hasOwn(others, id))
        refuse([part, id], 'name-taken', `"${id}" is a figure, which is a field and a filter already.`, hint);
    }
  }
}

function checkField(id: string, field: FieldDeclaration, refuse: Refuse): void {
  const { type, chart, options, min = 0, max = Infinity, show } = field;
  const wrong = (key: string, message: string, hint: string): void =>
    refuse(['fields', id, key], 'bad-field', message, hint);
  for (const [key, types] of Object.entries(ONLY_FOR)) {
    if (key in field && !types.includes(type))
      return wrong(key, `"${key}" is not for a field of the type ${type}.`, 'Remove it, or change the type.');
  }
  if (!TAKEN_FIELDS.includes(id) && (meansHiding(id, type === 'flag') || meansHiding(field.label ?? ''))) {
    const message = `"${field.label ?? id}" looks like a field for the game master, but players would read it.`;
    const hint = 'Remove it: every entry has the fields "secret" and "hidden". Or give it another name.';
    return refuse(['fields', id], MISPLACED, message, hint);
  }
  if (type.startsWith('choice') && Boolean(chart) === Boolean(options?.length)) {
    const hint = 'Write "chart: schools" for the rows of tables/schools.yaml, or "options: [fire, frost]".';
    return wrong('type', `"${id}" needs either a chart or options to choose from.`, hint);
  }
  if (new Set(options?.map(slugify).filter(Boolean)).size < (options?.length ?? 0))
    return wrong('options', 'Two options have the same letters and digits, or one has none.', 'Rename one.');
  if (min > max) return wrong('max', `"max" is below the lowest value, ${min}.`, 'Change "min" or "max".');
  if (show === 'cells' && (type !== 'choice' || !chart))
    wrong('show', 'Only a choice from a chart has cells to show.', 'Remove "show".');
}

function checkStepKeys(step: StepDeclaration, at: FieldPath, refuse: Refuse): void {
  const keys = Object.keys(step).filter((key) => key !== 'label' && key !== 'when');
  const [action = '', second] = keys.filter((key) => key in STEPS);
  const { needs = [], takes = [], example } = STEPS[action] ?? {};
  const wrong = (message: string, hint: string): void => refuse(at, 'bad-step', message, hint);
  if (!example) return wrong('This step does nothing.', `Give it one of: ${Object.keys(STEPS).join(', ')}.`);
  if (second) return wrong(`One step cannot have both "${action}" and "${second}".`, 'Make two steps of it.');
  const lacking = needs.find((key) => !keys.includes(key));
  const stray = keys.find((key) => ![action, ...needs, ...takes].includes(key));
  if (lacking) return wrong(`"${action}" needs "${lacking}" beside it.`, `Write it like { ${example} }.`);
  if (stray) return wrong(`"${stray}" does not go with "${action}".`, `Write it like { ${example} }.`);
  if (step.divide === 0)
    refuse([...at, 'divide'], 'divide-by-zero', 'Nothing can be divided by 0.', 'Write another number.');
}

/** Each name in the steps, limits, labels and filters must be a field of the right type, or a figure. */
function checkReferences(kind: KindDeclaration, refuse: Refuse): void {
  const { fields, figures = {}, limits = [], filters = {}, labels = {}, headlines = [], lead } = kind;
  const ids = Object.keys(figures);

  /** `usable` are the figures that may stand there, if any may. */
  function check(path: FieldPath, name: unknown, types: Type[], usable?: string[]): void {
    if (typeof name !== 'string' || cellOf(name)) return;
    const typeOf = (id: string): Type | undefined =>
      Object.hasOwn(fields, id) ? fields[id]?.type : undefined;
    const known = Object.keys(fields).filter((id) => types.some((type) => type === typeOf(id)));
    if (known.includes(name) || usable?.includes(name)) return;
    if (ids.includes(name) && !usable)
      return refuse(
        path,
        'unknown-name',
        `"${name}" is a figure, not a field.`,
        `Add it with "figure: ${name}".`,
      );
    if (ids.includes(name)) {
      const message = `"${name}" is not worked out yet. A figure can use only those above it.`;
      return refuse(path, 'later-figure', message, `Move "${name}" above this figure, or remove the step.`);
    }
    const wanted = [...types.map((type) => `${type} field`), ...(usable ? ['earlier figure'] : [])];
    const actual = typeOf(name) ? ` It is a ${typeOf(name)} field.` : '';
    const message = `There is no ${wanted.join(' or ')} "${name}".${actual}`;
    refuse(path, 'unknown-name', message, nameHint(name, known.concat(usable ?? [])));
  }

  function checkStep(step: StepDeclaration, at: FieldPath, earlier: string[]): void {
    for (const key of [...AMOUNTS, 'of' as const]) check([...at, key], step[key], ['number'], earlier);
    check([...at, 'field'], step.field, ['number']);
    check([...at, 'figure'], step.figure, at[0] === 'limits' ? ['number'] : [], earlier);
    check([...at, 'row'], step.row, ['choice', 'choices']);
    check([...at, 'when'], step.when, ['flag']);
    const message = `"${step.row}" has no chart, so its options have no cells.`;
    if (fields[step.row ?? '']?.options)
      refuse([...at, 'row'], 'bad-step', message, 'Give the field a "chart".');
  }

  for (const [place, id] of ids.entries())
    figures[id]?.forEach((step, index) => checkStep(step, ['figures', id, index], ids.slice(0, place)));
  limits.forEach((limit, index) => checkStep(limit, ['limits', index], ids));
  headlines.forEach((id, index) => check(['headlines', index], id, [], ids));
  for (const id of Object.keys(labels)) check(['labels', id], id, [], ids);
  for (const [id, { field, cell, yes }] of Object.entries(filters)) {
    const types = (cell ? ONLY_FOR.chart : ONLY_FOR.filter) ?? [];
    check(['filters', id, 'field'], field, yes && !cell ? [...types, 'prose'] : types);
  }
  if (lead !== 'summary') check(['lead'], lead, ['prose', 'text']);
}

/** All that can be told without the charts. */
export function checkKind(kind: KindDeclaration, refuse: Refuse): void {
  const { fields, figures = {}, limits = [], filters = {} } = kind;
  const fits = (path: FieldPath, what: string, items: object, most: number): boolean => {
    const isWithin = Object.keys(items).length <= most;
    if (!isWithin) refuse(path, 'too-large', `There may be at most ${most} ${what}.`, 'Leave some out.');
    return isWithin;
  };
  const sizes = [
    fits(['fields'], 'fields', fields, LIMITS.fields),
    fits(['figures'], 'figures', figures, LIMITS.figures),
    fits(['limits'], 'limits', limits, LIMITS.steps),
    fits(['filters'], 'filters', filters, LIMITS.fields),
    ...Object.entries(figures).map(([id, all]) =>
      fits(['figures', id], 'steps in a figure', all, LIMITS.steps),
    ),
  ];
  if (sizes.includes(false)) return;
  checkNames(kind, refuse);
  for (const [id, field] of Object.entries(fields)) checkField(id, field, refuse);
  for (const [id, steps] of Object.entries(figures)) {
    if (steps.length === 0) refuse(['figures', id], 'bad-step', `"${id}" has no steps.`, 'Add one.');
    steps.forEach((step, index) => checkStepKeys(step, ['figures', id, index], refuse));
  }
  for (const [index, limit] of limits.entries()) {
    if (!('at-least' in limit || 'at-most' in limit))
      refuse(['limits', index], 'bad-step', 'This limits nothing.', 'Add "at-most" or "at-least".');
  }
  checkReferences(kind, refuse);
}

/** The charts, rows and cells that a kind names must be there. `charts` names all of the system's. */
export function checkChartNames(
  kind: KindDeclaration,
  tables: Tables,
  charts: string[],
  refuse: Refuse,
): void {
  const filtered = Object.entries(kind.filters ?? {}).flatMap(([id, { field, cell }]): ChartUse[] =>
    cell ? [{ chart: kind.fields[field]?.chart ?? field, cell, path: ['filters', id, 'cell'] }] : [],
  );
  const uses = [...chartUses(kind), ...filtered];
  for (const use of uses) {
    const { chart, row, cell, path } = use;
    if (!charts.includes(chart) && use === uses.find((first) => first.chart === chart)) {
      const hint = `${didYouMean(chart, charts) ?? ''} A chart is a file, such as tables/${chart}.yaml.`;
      refuse(path, 'unknown-chart', `There is no chart "${chart}".`, hint.trim());
    }
    if (!cell || !Object.hasOwn(tables, chart)) continue;
    const all = tables[chart]?.rows ?? [];
    const ids = all.map(({ id }) => id);
    const keys = all.filter(({ id }) => !row || id === row).flatMap((each) => Object.keys(each));
    const cells = [...new Set(keys)].filter((key) => !['id', 'label', 'aliases', 'ruling'].includes(key));
    const message = `${row ? `The row "${row}" of the` : 'The'} chart "${chart}" has no cell "${cell}".`;
    if (row && !ids.includes(row))
      refuse(path, 'unknown-row', `The chart "${chart}" has no row "${row}".`, nameHint(row, ids));
    else if (!cells.includes(cell)) refuse(path, 'unknown-cell', message, nameHint(cell, cells));
  }
}

/** What can be told only once the charts have their numbers. */
export function checkValues(kind: KindDeclaration, tables: Tables, refuse: Refuse): void {
  // A declared chart is held to its numbers as it is read. One that code describes may have text in that cell.
  for (const { chart, row, cell, path } of chartUses(kind)) {
    const rows = tables[chart]?.rows.filter(({ id }) => !row || id === row);
    const lacking = rows?.find((each) => cell && typeof each[cell] !== 'number');
    const message = `The row "${lacking?.id}" of the chart "${chart}" has no number "${cell}".`;
    if (lacking) refuse(path, 'unknown-cell', message, 'Name another cell, or write a chart of your own.');
  }
  // Each default is read as an entry's value would be.
  for (const field of namedFields(kind, tables).filter((each) => each.default)) {
    const { diagnostics } = validate(group('', { default: valueSchema(field) }), {
      default: defaultOf(field),
    });
    for (const { path, code, message, hint } of diagnostics)
      refuse(['fields', field.id, ...path], code, message, hint);
  }
}
