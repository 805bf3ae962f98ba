/** The library's edge: what it exports takes plain JSON tables wherever it takes a Ruleset. */
import type { EntryFields } from '../model/fields/entry-fields.ts';
import type { Calculator, Kind, System } from '../model/system.ts';
import type { Ruleset, Table, Tables } from '../model/table.ts';
import { recordedFigures } from './evaluate.ts';
import { rulesetFrom } from './ruleset.ts';

/** An argument as the library takes it: tables for a Ruleset, and `{ tables }` for `{ ruleset }`. */
export type OrTables<Argument> = [Argument] extends [Ruleset]
  ? Ruleset | Tables
  : [Argument] extends [{ ruleset: Ruleset }]
    ? Omit<Argument, 'ruleset'> & ({ ruleset: Ruleset } | { tables: Tables })
    : Argument;

type Taking<Member> = Member extends (...given: infer Given) => infer Result
  ? { method(...given: { [At in keyof Given]: OrTables<Given[At]> }): Result }['method']
  : Member;

/** A kind, a calculator or an importer whose functions take plain tables too. */
export type TakingTables<Part> = { [Key in keyof Part]: Taking<Part[Key]> };

export type PublicKind<Data extends EntryFields = EntryFields> = TakingTables<Kind<Data>>;
export type PublicCalculator<Input = unknown> = TakingTables<Calculator<Input>>;
export type PublicSystem = Omit<System, 'kinds' | 'calculators' | 'importer'> & {
  kinds: PublicKind[];
  calculators: Record<string, PublicCalculator>;
  importer?: TakingTables<NonNullable<System['importer']>>;
};

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function isTables(value: unknown): value is Tables {
  const parts = isObject(value) ? Object.values(value) : [];
  return parts.length > 0 && parts.every((part) => isObject(part) && Array.isArray(part.rows));
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

/** A program calls a kind's `evaluate` itself, and gets the figures that the entry's page has. */
function withRecords({ evaluate }: Partial<Kind>): Partial<Kind> {
  if (!evaluate) return {};
  return { evaluate: (data, context) => evaluate(data, { inPlay: recordedFigures(data), ...context }) };
}

export interface Edge {
  engine<Engine extends (...given: never[]) => unknown>(engine: Engine): Taking<Engine>;
  kind<Part extends object>(kind: Part): TakingTables<Part>;
  system: PublicSystem;
}

export function plainTables({ kinds, calculators, importer, laterRows = {}, ...system }: System): Edge {
  // Kept by their text, since a program may change its tables between two calls.
  let last: { json: string; ruleset: Ruleset } | undefined;
  const rulesetOf = (given: Tables): Ruleset => {
    const json = JSON.stringify(given);
    if (last?.json === json) return last.ruleset;
    const tables = { ...given };
    for (const [id, rows] of Object.entries(laterRows)) {
      const table: Table = given[id] ?? { id, title: id, columns: [], rows: [] };
      const lacking = rows.filter((row) => !table.rows.some((each) => each.id === row.id));
      tables[id] = { ...table, rows: [...table.rows, ...lacking] };
    }
    last = { json, ruleset: rulesetFrom(tables) };
    return last.ruleset;
  };
  const converted = (given: unknown): unknown => {
    if (isTables(given)) return rulesetOf(given);
    if (!isObject(given) || 'charts' in given || !isTables(given.tables)) return given;
    return { ...given, ruleset: rulesetOf(given.tables) };
  };
  const taking = (member: unknown): unknown =>
    typeof member === 'function'
      ? (...given: unknown[]): unknown => Reflect.apply(member, undefined, given.map(converted))
      : member;
  const kind: Edge['kind'] = (part) => mapValues({ ...part, ...withRecords(part) }, taking) as never;
  return {
    engine: taking as Edge['engine'],
    kind,
    system: {
      ...system,
      kinds: kinds.map(kind),
      calculators: mapValues(calculators, kind),
      ...(importer && { importer: kind(importer) }),
    },
  };
}
