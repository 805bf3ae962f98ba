/** From a designer's link to a priced design and its file. */
import { hasErrors, type Problem } from '../../../model/diagnostic.ts';
import { withReading } from '../../../model/format.ts';
import { entryYaml } from '../../../output/entry-yaml.ts';
import type { Ruleset } from '../charts.ts';
import { brokenRule, type Library, type Price } from '../engine/price.ts';
import type { Blueprint } from './blueprints.ts';
import { notationsOf, readDraft, writeDraft, type Draft } from './form.ts';

export interface Sketch<Design> {
  name: string;
  draft: Draft;
  design: Design;
  faults: Record<string, string>;
  remarks?: Problem[];
}

export function nameIn(query: URLSearchParams, noun: string): string {
  return query.get('name')?.replace(/\s+/g, ' ').trim().normalize() || `New ${noun}`;
}

export function readSketch<Design>(
  query: URLSearchParams,
  blueprint: Blueprint<Design>,
  ruleset: Ruleset,
): Sketch<Design> {
  const form = blueprint.form(ruleset);
  const notations = notationsOf(form);
  const given = notations.filter(([key]) => query.has(key)).map(([key]) => [key, query.getAll(key)] as const);
  const draft: Draft = given.length > 0 ? Object.fromEntries(given) : blueprint.start;
  const { design, faults, remarks } = readDraft(draft, form);
  const required = notations
    .filter(([, { required }]) => required)
    .map(([key]) => [key, blueprint.start[key]]);
  const fallback = readDraft(Object.fromEntries(required) as Draft, form).design;
  return {
    name: nameIn(query, blueprint.noun),
    draft,
    design: { ...fallback, ...design } as Design,
    faults,
    remarks,
  };
}

export interface Appraisal {
  price: Price;
  problems: Problem[];
  /** Only a design that would pass the checks has a file. */
  yaml?: string;
}

export function appraise<Design>(
  { name, design, remarks = [] }: Sketch<Design>,
  blueprint: Blueprint<Design>,
  library: Library,
): Appraisal {
  const { ruleset } = library;
  const price = blueprint.price(design, library);
  const problems = [
    ...remarks.map((said) => ({ ...said, message: withReading(said) })),
    ...blueprint.problems(design, ruleset),
  ];
  if (price.missing) {
    const message = `There is no price without ${price.missing.what}.`;
    problems.unshift(brokenRule('missing-input', price.missing.path, message, price.missing.hint ?? ''));
  }
  if (hasErrors(problems)) return { price, problems };

  const form = blueprint.form(ruleset);
  const draft = writeDraft(design, form);
  const fields = notationsOf(form).flatMap(([key, { separator }]) =>
    draft[key] ? [[key, separator ? draft[key] : draft[key][0]]] : [],
  );
  const figures = Object.entries({ difficulty: price.total, ...blueprint.figures?.(price.total, ruleset) });
  const printed = figures.map(([key, value]) => [key, String(value)]);
  return {
    price,
    problems,
    yaml: entryYaml({ fields: { name, ...Object.fromEntries([...fields, ...printed]) } }),
  };
}
