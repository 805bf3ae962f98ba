/** Reads a table's `tables/` and `rulings/` into its books, before any of its own pages is compiled. */
import type { Book, Ruling } from '../../model/compendium.ts';
import { errorAt, type FieldPath } from '../../model/diagnostic.ts';
import {
  chartChangeSchema,
  choiceSchema,
  ownRulingSchema,
  type RowChange,
} from '../../model/house-rule-schemas.ts';
import type { HouseRule, HouseRuleFields } from '../../model/house-rule.ts';
import type { System, ChartError } from '../../model/system.ts';
import { slugify, compareNames } from '../../model/text/fold.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { changeChart } from '../../rules/change-chart.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { rowIds, stockRuleset } from '../../rules/stock.ts';
import { withCells } from '../cells.ts';
import type { SourceFile } from '../content-path.ts';
import { Input } from '../input.ts';
import { rulingLink } from '../links/data-links.ts';
import type { SiteIndex } from '../site/site-index.ts';

interface ChartChange {
  chart: string;
  rows: RowChange[];
  /** Where a diagnostic on its rows is reported. */
  pathOf: (path: FieldPath) => FieldPath;
}

/** A house rule, with what is needed to apply it by itself and to report on its file. */
export interface ReadRule {
  file: SourceFile<System>;
  rule: HouseRule;
  changes: ChartChange[];
  removed: { chart: string; row: string; path: FieldPath }[];
}

type Stated = Pick<HouseRule, 'title' | 'why'> & { changes: ChartChange[] };

/** In a system that the table declares, the charts are its own, as is a ruling on its `book` that changes none. */
export function isHouseRule({ folder, input: { file, data } }: SourceFile): boolean {
  const isOnTheBook = data instanceof Object && 'book' in data && !('tables' in data);
  if (file.layer !== 'added') return false;
  return folder === 'tables' ? !file.declares : folder === 'rulings' && !(file.declares && isOnTheBook);
}

function changesIn(tables: Record<string, RowChange[]> = {}, at?: FieldPath): ChartChange[] {
  return Object.entries(tables).map(([chart, rows]) => ({
    chart,
    rows,
    pathOf: (path) => at ?? ['tables', chart, ...path],
  }));
}

function readChart({ slug, input }: SourceFile, book: Book): Stated | undefined {
  const fields = input.readAs(chartChangeSchema);
  if (!fields) return undefined;
  const { title = book.tables[slug]?.title ?? slug, why, rows } = fields;
  return { title, why, changes: [{ chart: slug, rows, pathOf: (path) => ['rows', ...path] }] };
}

function readChoice({ input }: SourceFile, stock: Ruling, book: Book): Stated | undefined {
  const { choose, ruling: words, why, tables } = input.readAs(choiceSchema) ?? {};
  const option = stock.options?.find(({ id }) => id === slugify(choose ?? ''));
  if (choose !== undefined && !option) {
    const ids = stock.options?.map(({ id }) => id) ?? [];
    const hint = didYouMean(choose, ids) ?? 'It lists none. Write your own words as "ruling".';
    const message = `Ruling ${stock.id} has no option "${choose}".`;
    return void input.report(errorAt(['choose'], 'unknown-option', message, hint));
  }
  const ruling = words ?? option?.ruling;
  if (ruling === undefined) {
    const message = `The file changes charts, but does not say what you rule in place of ${stock.id}.`;
    if (tables) input.report(errorAt(['tables'], 'missing-field', message, 'Add a line "ruling: …".'));
    return undefined;
  }
  const house = { why, option: option?.id, stock: stock.ruling };
  book.rulings = book.rulings.map((each) => (each === stock ? { ...stock, ruling, house } : each));
  return {
    title: stock.title,
    why,
    changes: [...changesIn(option?.tables, ['choose']), ...changesIn(tables)],
  };
}

function readRuling(file: SourceFile, book: Book): Stated | undefined {
  const { slug, input } = file;
  const unpadded = (id: string): string => id.toUpperCase().replace(/(?<=\D)0+(?=\d)/, '');
  const stock = book.rulings.find(({ id, house }) => !house && unpadded(id) === unpadded(slug));
  if (stock?.id === slug.toUpperCase()) return readChoice(file, stock, book);
  if (stock || (input.data instanceof Object && 'choose' in input.data)) {
    const ids = book.rulings.flatMap(({ id, options }) => (options ? `${id.toLowerCase()}.yaml` : []));
    const hint = stock
      ? `Name the file ${stock.id.toLowerCase()}.yaml.`
      : `Name the file after the ruling. Those with options: ${ids.join(', ') || 'none'}.`;
    const message = `There is no built-in ruling "${slug.toUpperCase()}".`;
    return void input.report(errorAt(['choose'], 'unknown-ruling', message, hint));
  }
  const fields = input.readAs(ownRulingSchema);
  if (!fields) return undefined;
  const { tables, why, ...ruling } = fields;
  book.rulings.push({ id: slug.toUpperCase(), ...ruling, why: why ?? '', house: {} });
  return { title: ruling.title, why, changes: changesIn(tables) };
}

/** Changes the book. Gives the house rule, unless it changes nothing. */
function addHouseRule(book: Book, file: SourceFile<System>): ReadRule[] {
  const { system, folder, slug, input } = file;
  const stated = folder === 'tables' ? readChart(file, book) : readRuling(file, book);
  if (!stated) return [];
  const { changes, ...about } = stated;
  const rule: HouseRule = {
    link: `${folder}/${slug}`,
    path: input.file.path,
    fields: input.data as HouseRuleFields,
    ...about,
    rows: {},
    raises: [],
    lowers: [],
    forbids: [],
  };
  const removed: ReadRule['removed'] = [];

  for (const { chart, rows, pathOf } of changes) {
    const stock = Object.hasOwn(book.tables, chart) ? book.tables[chart] : undefined;
    if (!stock) {
      const names = Object.keys(book.tables);
      const hint = didYouMean(chart, names) ?? `Choose from: ${names.join(', ')}.`;
      const path = folder === 'tables' ? [] : pathOf([]);
      input.report(errorAt(path, 'unknown-chart', `${system.name} has no chart "${chart}".`, hint));
      continue;
    }
    const { table, changed, diagnostics } = changeChart(stock, rows, system.charts?.[chart]);
    for (const diagnostic of diagnostics) input.report({ ...diagnostic, path: pathOf(diagnostic.path) });
    for (const [row, index] of changed) {
      const { remove, ruling } = rows[index] as RowChange;
      const other = book.houseRules?.find((each) => each.rows[chart]?.includes(row));
      const message = `${other?.link} changes the row "${row}" too. Where both set a cell, this file's value stands.`;
      if (other)
        input.report({ severity: 'notice', code: 'changed-twice', message, path: pathOf([index, 'id']) });
      if (remove) removed.push({ chart, row, path: pathOf([index, 'remove']) });
      if (typeof ruling === 'string')
        input.references.push({ link: rulingLink(ruling), path: pathOf([index, 'ruling']) });
      (rule.rows[chart] ??= []).push(row);
    }
    // A new object, since a Ruleset is made once for each.
    if (table !== stock) book.tables = { ...book.tables, [chart]: table };
  }
  if (folder === 'tables' && Object.keys(rule.rows).length === 0) return [];
  (book.houseRules ??= []).push(rule);
  return [{ file, rule, changes, removed }];
}

/** On the change to one of the conflicting rows or, failing that, on a change to their charts. */
function reportConflict({ links, message, hint }: ChartError, rules: readonly ReadRule[]): void {
  const changes = rules.toReversed().flatMap(({ file: { input }, changes }) =>
    changes.flatMap(({ chart, rows, pathOf }) =>
      rows.map(({ id }, at) => ({
        input,
        row: `tables/${chart}#${slugify(id)}`,
        path: pathOf([at, 'id']),
      })),
    ),
  );
  const [change] = [
    ...links.flatMap((link) => changes.filter(({ row }) => link === row)),
    ...links.flatMap((link) => changes.filter(({ row }) => link.split('#')[0] === row.split('#')[0])),
    ...changes,
  ];
  change?.input.report(errorAt(change.path, 'rows-conflict', message, hint));
}

/**
 * Reports rows that conflict once all of a table's changes are made. No engine could run on such charts, so the
 * rest of the folder is then checked without the changes to them.
 */
function checkChangedCharts(system: System, book: Book, all: readonly ReadRule[]): void {
  const rules = all.filter(({ file }) => file.system === system);
  const conflicts = (): ChartError[] => system.checkCharts?.(rulesetFrom(book)) ?? [];
  const errors = rules.length > 0 ? conflicts() : [];
  if (errors.length === 0) return;
  for (const error of errors) reportConflict(error, rules);
  const stock = stockRuleset(rulesetFrom(book)).tables;
  const isWrong = ([id]: [string, unknown]): boolean =>
    errors.some(({ links }) => links.some((link) => link.startsWith(`tables/${id}#`)));
  book.tables = { ...book.tables, ...Object.fromEntries(Object.entries(stock).filter(isWrong)) };
  if (conflicts().length > 0) book.tables = stock;
}

/** Changes the site's books. Each file's typed links are left on it, to be checked once all pages are known. */
export function addHouseRules(files: readonly SourceFile<System>[], site: SiteIndex): void {
  // A table's chart files come last, so that they can adjust what an option has set.
  for (const file of files.toSorted((one, other) => compareNames(one.folder, other.folder)))
    file.input.guard(() => site.houseRules.push(...addHouseRule(site.bookOf(file.system), file)));
  for (const system of site.systems) checkChangedCharts(system, site.bookOf(system), site.houseRules);
  for (const { file, rule } of site.houseRules) {
    const { system, id, slug, input } = file;
    const book = site.bookOf(system);
    if (file.folder === 'rulings') {
      site.links.add(id);
      book.rulings = book.rulings.map((each) =>
        each.id === slug.toUpperCase() ? withCells(each, book.tables, input) : each,
      );
    }
    // A ruling's wrong cell has been reported by now.
    rule.why = withCells(
      { why: rule.why },
      book.tables,
      file.folder === 'rulings' ? new Input(input.file) : input,
    ).why;
    for (const table of Object.values(book.tables))
      if (rule.rows[table.id]) site.links.add(`${system.id}/tables/${table.id}`, rowIds(table));
  }
}
