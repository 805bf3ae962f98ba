/** What each house rule does to the site's entries, taken by itself. */
import type { Entry } from '../../model/compendium.ts';
import { errorAt, hasErrors } from '../../model/diagnostic.ts';
import { attempt } from '../../model/fields/read-error.ts';
import type { Check } from '../../model/figure.ts';
import { groupBy } from '../../model/group-by.ts';
import { effectText } from '../../model/house-rule.ts';
import type { System } from '../../model/system.ts';
import type { Ruleset } from '../../model/table.ts';
import { someOf } from '../../model/text/wording.ts';
import { changeChart } from '../../rules/change-chart.ts';
import { evaluate } from '../../rules/evaluate.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { stockRuleset } from '../../rules/stock.ts';
import { repricer } from '../../rules/table-figures.ts';
import { TOP } from '../content-file.ts';
import { schemasFor } from '../entry/validate-entry.ts';
import type { FolderFile } from '../site/parse-folder.ts';
import type { SiteIndex } from '../site/site-index.ts';
import type { ReadRule } from './read-house-rules.ts';

const MOST_NAMED = 5;

/** The book's rules with these changes and no others. */
function onlyWith(
  changes: Omit<ReadRule['changes'][number], 'pathOf'>[],
  system: System,
  site: SiteIndex,
): Ruleset {
  const tables = { ...stockRuleset(rulesetFrom(site.bookOf(system))).tables };
  for (const { chart, rows } of changes) {
    const table = tables[chart];
    if (table) tables[chart] = changeChart(table, rows, system.charts?.[chart]).table;
  }
  return rulesetFrom({ tables });
}

function isTouched({ checks, illegal }: Entry): boolean {
  const differs = ({ tableSteps, derivation }: Check): boolean =>
    tableSteps !== undefined || derivation.steps.some(({ house }) => house);
  return illegal !== undefined || checks.some(differs);
}

function count({ file: { system }, rule, changes }: ReadRule, entries: Entry[], site: SiteIndex): void {
  const lookUp = (link: string, from: string): Entry | undefined =>
    site.entries.get(site.links.idOf(link, from));
  const { price } = repricer(system, onlyWith(changes, system, site), lookUp);
  for (const entry of entries) {
    const { checks = [], breaches = [] } = price(entry) ?? {};
    const { stock = 0, effective = 0 } = checks.find((check) => check.stock !== undefined) ?? {};
    if (effective !== null && effective !== stock)
      rule[effective > stock ? 'raises' : 'lowers'].push(entry.id);
    if (breaches.length > 0) rule.forbids.push(entry.id);
  }
}

/** Whether an entry's file can be read, priced and shown under these rules. */
function worksUnder(ruleset: Ruleset, { id, kind, slug, input }: FolderFile, site: SiteIndex): boolean {
  const { data } = (kind && schemasFor(ruleset)(kind).safeParse(input.data)) ?? {};
  if (!kind || !data) return false;
  const context = { ruleset, find: site.rulesFor(id).find };
  const checks = site.entries.get(id)?.checks ?? [];
  return Boolean(
    attempt(() => evaluate(kind, data, context) && kind.view(data, { ...context, slug, checks })),
  );
}

/** `broken` are the entries that work by the book and not at the table. */
function reportUses({ file, changes, removed }: ReadRule, broken: FolderFile[], site: SiteIndex): void {
  const { system, input } = file;
  const usersOf = (ruleset: Ruleset, among: FolderFile[]): FolderFile[] =>
    among.filter((entry) => !worksUnder(ruleset, entry, site));
  const linkTo = ({ folder, slug }: FolderFile): string => `${folder}/${slug}`;
  const named = (users: FolderFile[]): string => someOf(users.map(linkTo), MOST_NAMED);
  const hint =
    'Keep the row and change its numbers, or replace each of those entries with a file of your own that does without it.';

  const unexplained = new Set(broken);
  for (const { chart, row, path } of removed) {
    const users = usersOf(onlyWith([{ chart, rows: [{ id: row, remove: true }] }], system, site), broken);
    for (const user of users) unexplained.delete(user);
    const message = `The row "${row}" cannot be removed. It is used by ${named(users)}.`;
    if (users.length > 0) input.report(errorAt(path, 'row-in-use', message, hint));
  }
  const others = usersOf(onlyWith(changes, system, site), [...unexplained]);
  if (others.length === 0) return;
  const message = `With these changes, the rules can no longer work out ${named(others)}.`;
  const remedy = 'Undo the change to the rows that they use, or replace each with a file of your own.';
  input.report(errorAt(changes[0]?.pathOf([]) ?? [], 'row-in-use', message, remedy));
}

/** A built-in page that failed under the house rules would go on showing the book's figures. */
function reportStalePages(rules: ReadRule[], site: SiteIndex): void {
  const last = rules.at(-1)?.file;
  if (!last || rules.some(({ file }) => hasErrors(file.input.diagnostics))) return;
  for (const { id, system, input } of site.recompiled) {
    const error = input.diagnostics.find(({ severity }) => severity === 'error');
    const page = site.pageAt(id);
    if (!error || system !== last.system || page?.origin.layer !== 'built-in') continue;
    const message = `Under your house rules, "${id}" cannot be worked out. ${error.message}`;
    const hint = 'Undo the change that it names, or replace that page with a file of your own.';
    last.input.report(errorAt([], 'row-in-use', message, hint));
  }
}

/** Fills in what each house rule raises, lowers and makes illegal, and reports that on its file. */
export function reportHouseEffects(files: readonly FolderFile[], site: SiteIndex): void {
  for (const [system, rules] of groupBy(site.houseRules, ({ file }) => file.system)) {
    const ruleset = rulesetFrom(site.bookOf(system));
    // Of two files with one id, the later has replaced the earlier.
    const standing = new Map(
      files.filter((file) => file.kind && file.system === system).map((file) => [file.id, file]),
    );
    const suspects = [...standing.values()].filter(({ id, input }) =>
      input.file.layer === 'built-in' ? site.entries.has(id) : hasErrors(input.diagnostics),
    );
    const broken = suspects.filter(
      (file) => !worksUnder(ruleset, file, site) && worksUnder(stockRuleset(ruleset), file, site),
    );
    const touched = [...standing.values()].flatMap(({ id, input }) => {
      const entry = site.entries.get(id);
      return entry && (isTouched(entry) || hasErrors(input.diagnostics)) ? entry : [];
    });
    for (const read of rules) {
      const { file, rule } = read;
      const changesCharts = Object.keys(rule.rows).length > 0;
      if (changesCharts) count(read, touched, site);
      if (changesCharts && broken.length > 0) reportUses(read, broken, site);
      if (hasErrors(file.input.diagnostics)) continue;
      const message = `House rule: ${rule.title}. ${effectText(rule)}`;
      file.input.reportAt(TOP, { severity: 'notice', code: 'house-rule', message });
    }
    reportStalePages(rules, site);
  }
}
