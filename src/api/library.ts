import { resolve } from 'node:path';
import type { z } from 'zod';
import { loadContent, loadSystems, systemIds } from '../astro/content/load.ts';
import { INSTALLATION } from '../astro/installation.ts';
import { settingsFor } from '../astro/settings.ts';
import type { EntryContext } from '../compiler/compile-fields.ts';
import type { Checked, CompiledSite } from '../compiler/compile-site.ts';
import type { Derivation } from '../model/derivation.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import type { System } from '../model/system.ts';
import type { Ruleset } from '../model/table.ts';
import { rulesetFrom } from '../rules/ruleset.ts';
import { againstStock } from '../rules/stock.ts';
import type { CodedSystem } from '../systems/index.ts';

export interface LoadOptions {
  /** A content folder to add to the built-in content. */
  content?: string;
  /** The ids of the systems to load. Left out, all of them. */
  systems?: string[];
  /** Includes what is secret or hidden. */
  gm?: boolean;
}

type WithContent = Pick<LoadOptions, 'content'>;

/** By a system's id: its own type of Ruleset, as its kinds take it. */
type Rulesets = { [Each in CodedSystem as Each['id']]: Parameters<Each['kinds'][number]['schema']>[0] };

/** The built-in systems, each with all its kinds. */
export const systems: System[] = loadSystems();

function pick<T extends { id: string }>(what: string, id: string, choices: T[]): T {
  const found = choices.find((choice) => choice.id === id);
  if (found) return found;
  throw new Error(`There is no ${what} "${id}". Choose from: ${choices.map(({ id }) => id).join(', ')}.`);
}

function systemOf(id: string, { content }: WithContent): System {
  return pick('system', id, content ? loadSystems(resolve(content)) : systems);
}

function loadSite({ content, systems: ids, gm }: LoadOptions): CompiledSite {
  const settings = settingsFor({ cwd: INSTALLATION, content: content && resolve(content), gm });
  const known = systemIds(settings.content).map((id) => ({ id }));
  const chosen = (ids?.map((id) => pick('system', id, known)) ?? known).map(({ id }) => id);
  return loadContent({ ...settings, cwd: process.cwd(), site: { ...settings.site, systems: chosen } });
}

/** Reads and checks the content. Unlike a command, it takes no config file or content from the working folder. */
export function loadCompendium(options: LoadOptions = {}): Checked {
  const { compendium, diagnostics } = loadSite(options);
  return { compendium, diagnostics };
}

/** What `compileEntry` checks an entry of this system against: its rules and sources, and every page. */
export function contextOf(system: string, { content }: WithContent = {}): EntryContext {
  const site = loadSite({ content });
  return site.contextOf(pick('system', system, site.systems));
}

const RULES_FILE = /[\\/]((tables|rulings|kinds)[\\/][^\\/]+|system\.ya?ml)$/i;

function readRuleset(system: string, content?: string): Ruleset {
  const { compendium, diagnostics } = loadCompendium({ systems: [system], content });
  const error =
    content && diagnostics.find(({ severity, file }) => severity === 'error' && RULES_FILE.test(file));
  if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  const [book] = compendium.books;
  if (!book) throw new Error(`The charts of "${system}" are missing.`);
  return rulesetFrom(book);
}

const builtInRulesets = new Map<string, Ruleset>();

/**
 * The rules that a system's engine and schemas take as a parameter, as plain JSON. The book's are read once.
 * With `content`, they hold that folder's house rules, read afresh; one with an error throws.
 */
export function rulesetOf<Rules extends Ruleset = Ruleset>(
  system: string,
  { content }: WithContent = {},
): Rules {
  if (content) return readRuleset(system, content) as Rules;
  if (!builtInRulesets.has(system)) builtInRulesets.set(system, readRuleset(system));
  return builtInRulesets.get(system) as Rules;
}

/** `rulesetOf`, with its type taken from the system's id. */
export const tablesOf: <Id extends string>(
  system: Id,
  options?: WithContent,
) => Id extends keyof Rulesets ? Rulesets[Id] : Ruleset = rulesetOf<never>;

/** The schema that turns an entry's fields, as typed, into their clean form. */
export function schemaOf(system: string, kind: string, options: WithContent = {}): z.ZodType<EntryFields> {
  const ruleset = rulesetOf(system, options);
  return pick('kind', kind, systemOf(system, options).kinds).schema(ruleset);
}

/** Runs one of a system's sums on inputs as a player would type them. Throws a ZodError for those it cannot read. */
export function calculate(
  system: string,
  sum: string,
  inputs: Record<string, unknown>,
  options: WithContent = {},
): Derivation {
  const rules = rulesetOf(system, options);
  const sums = Object.entries(systemOf(system, options).calculators).map(([id, each]) => ({ ...each, id }));
  const calculator = pick('sum', sum, sums);
  const sumUnder = (ruleset: Ruleset): Derivation =>
    calculator.run(calculator.inputs(ruleset).parse(inputs), ruleset);
  return againstStock(sumUnder, rules);
}
