/** What a table's house rules make of the figures that an entry has by the book. */
import { sumOf, type Step } from '../model/derivation.ts';
import { errorAt, type FieldDiagnostic } from '../model/diagnostic.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import { attempt } from '../model/fields/read-error.ts';
import { figureKey, type Check, type Figure } from '../model/figure.ts';
import { markSteps } from '../model/guess.ts';
import type { Context, Evaluation, Found, Kind, System } from '../model/system.ts';
import type { Ruleset } from '../model/table.ts';
import { signed } from '../model/text/wording.ts';
import { evaluate } from './evaluate.ts';
import { besideStock, isSame, stockRuleset } from './stock.ts';

/** The same surroundings without the house rules: the book's charts, and other entries at the book's figures. */
export function stockContext({ ruleset, find }: Context): Context {
  const byTheBook = (found: Found): Found => ({
    name: found.name,
    data: found.data,
    get checks(): Check[] {
      return found.checks.map((check) => ({ ...check, effective: check.stock ?? check.effective }));
    },
  });
  return {
    ruleset: stockRuleset(ruleset),
    find: (link) => {
      const found = find(link);
      return found && byTheBook(found);
    },
  };
}

/** The book's figure, moved by the steps that changed, and then lifted to the table's floor. */
function moved(listed: number, stock: Step[], table: Step[], floor?: Step): Step[] {
  const unfloored = (steps: Step[]): Step[] => steps.filter(({ rule }) => !floor || rule !== floor.rule);
  const changes = besideStock(unfloored(table), unfloored(stock)).flatMap((step): Step[] => {
    const { value, stock: was, rule } = step;
    if (was === undefined) return [];
    const label = `${step.label} at ${signed(value)}, not ${signed(was)}`;
    return [{ label, value: value - was, rule, house: true }];
  });
  const steps = [{ label: 'the book’s figure', value: listed }, ...changes];
  const lift = (floor?.value ?? -Infinity) - sumOf(steps).total;
  if (!floor || lift <= 0) return steps;
  return [...steps, { ...floor, value: lift, shown: `→ ${floor.value}`, house: true }];
}

/** The engine's errors, and one for each figure that lacks an input. */
function errorsOf({ figures, diagnostics }: Evaluation): FieldDiagnostic[] {
  const unpriced = figures.flatMap(({ missing, field, variant }) => {
    const message = `Its ${field} cannot be worked out without ${missing?.what}.`;
    return missing && !variant ? errorAt(missing.path, 'missing-input', message) : [];
  });
  return [...diagnostics.filter(({ severity }) => severity === 'error'), ...unpriced];
}

export interface TableFigures {
  checks: Check[];
  /** The rules that the entry breaks at the table and keeps by the book. */
  breaches: FieldDiagnostic[];
  /** All that the engine says of it at the table. */
  diagnostics: FieldDiagnostic[];
}

/**
 * Takes checks that hold the book's figures, and gives them the table's. Their verdicts stay.
 * Throws where the entry uses a row that the table has removed.
 */
export function tableFigures(kind: Kind, data: EntryFields, checks: Check[], context: Context): TableFigures {
  const book = stockContext(context);
  const [stock, table] = [evaluate(kind, data, book), evaluate(kind, data, context)];
  const stepsOf = ({ charted, derivation }: Figure): Step[] =>
    markSteps(charted ?? derivation, data.guessed).steps;
  const played = new Map<string, { before: number; after: number }>();

  function tableSteps({ key, field }: Check, listed: number): Step[] | undefined {
    const [was, now] = [stock, table].map(({ figures }) => figures.find((each) => figureKey(each) === key));
    if (!was || !now) return undefined;
    const lead = played.get(now.follows ?? '');
    if (lead && kind.follow) {
      const before = kind.follow(lead.before, book.ruleset);
      const after = kind.follow(lead.after, context.ruleset);
      return isSame(before, after) ? undefined : besideStock(after.steps, before.steps);
    }
    const [before, after] = [stepsOf(was), stepsOf(now)];
    if (listed === sumOf(before).total && !was.missing && !now.missing)
      return isSame(before, after) ? undefined : besideStock(after, before);
    const [oldFloor, floor] = [book, context].map(({ ruleset }) => kind.floors?.(ruleset)[field]);
    if (isSame([before, oldFloor], [after, floor])) return undefined;
    const steps = moved(listed, before, after, floor);
    return steps.length > 1 ? steps : undefined;
  }

  const priced = checks.map((check): Check => {
    const { key, effective: before } = check;
    if (before === null) return check;
    const steps = tableSteps(check, before);
    const after = steps ? sumOf(steps).total : before;
    played.set(key, { before, after });
    if (!steps) return check;
    return { ...check, effective: after, ...(after !== before && { stock: before }), tableSteps: steps };
  });

  const [old, found] = [errorsOf(stock), errorsOf(table)];
  const breaches = found.filter(
    ({ code, path }) => !old.some((each) => each.code === code && isSame(each.path, path)),
  );
  return { checks: priced, breaches, diagnostics: table.diagnostics };
}

export interface Priced extends Found {
  id: string;
  kind: string;
}

/**
 * Prices compiled entries again under other rules, each once, and each on the new figures of those that it links to.
 * `price` gives nothing for an entry that uses a row which the book or these rules lack.
 */
export function repricer(
  { kinds }: System,
  ruleset: Ruleset,
  lookUp: (link: string, from: string) => Priced | undefined,
): { price(entry: Priced): TableFigures | undefined; findFor(entry: Priced): Context['find'] } {
  const priced = new Map<Priced, TableFigures | undefined>();
  const findFor =
    (entry: Priced) =>
    (link: string): Found | undefined => {
      const other = lookUp(link, entry.id);
      return other && { ...other, checks: price(other)?.checks ?? other.checks };
    };

  function price(entry: Priced): TableFigures | undefined {
    const kind = kinds.find(({ id }) => id === entry.kind);
    if (!kind || priced.has(entry)) return priced.get(entry);
    priced.set(entry, undefined);
    const checks = entry.checks.map(({ stock, ...check }) => ({
      ...check,
      effective: stock ?? check.effective,
    }));
    const figures = attempt(() => tableFigures(kind, entry.data, checks, { ruleset, find: findFor(entry) }));
    priced.set(entry, figures);
    return figures;
  }
  return { price, findFor };
}
