/** The package's public face. Each system's engine is exported from its own `library.ts`. */
export {
  calculate,
  loadCompendium,
  rulesetOf,
  schemaOf,
  systems,
  tablesOf,
  type LoadOptions,
} from './build/library.ts';
export type { Checked } from './compendium/check.ts';
export type { Book, Chapter, Compendium, Entry, Ruling, Source, Term } from './core/compendium.ts';
export { spellOut, type Derivation, type Step } from './core/derivation.ts';
export { hasErrors, type Diagnostic, type Problem, type Severity } from './core/diagnostic.ts';
export type { Check, Slip, Verdict } from './core/figure.ts';
export { ReadError } from './core/read-error.ts';
export type { Row, Table, Tables } from './core/table.ts';
export type { View } from './core/view.ts';
export type {
  PublicCalculator as Calculator,
  PublicKind as Kind,
  PublicSystem as System,
} from './rules/plain-tables.ts';
export type { Ruleset } from './rules/ruleset.ts';
