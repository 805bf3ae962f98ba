import type { z } from 'zod';
import type { KindDeclaration, SystemDeclaration } from './declaration.ts';
import type { Derivation, Step } from './derivation.ts';
import type { FieldPath, FieldDiagnostic } from './diagnostic.ts';
import type { EntryFields } from './fields/entry-fields.ts';
import type { Check, Figure } from './figure.ts';
import type { Importer } from './importer.ts';
import type { Ruleset } from './table.ts';
import type { View } from './view.ts';

/** A magic system: all that shared code knows of it. */
export interface System {
  id: string;
  name: string;
  /** Its place among the systems, lowest first. */
  order: number;
  /** One sentence for the home page. */
  summary: string;
  /** Its `system.yaml`, where it has no code. */
  declaration?: SystemDeclaration;
  /** The schema of each chart, by its file's name. */
  charts?: Record<string, z.ZodType>;
  /** What is wrong among charts whose rows each pass their schema. */
  checkCharts?(ruleset: Ruleset): ChartError[];
  /** The first is the one that players look up most. */
  kinds: Kind[];
  /** Each is `ui/tools/<id>.tsx` or `.astro` in the system's folder, or a declared kind's designer. */
  tools: Tool[];
  /** The id of the tool that a newcomer should open first. */
  start?: string;
  /** The sums that chapters can ask for with `<Calc>` and `<Working>`. */
  calculators: Record<string, Calculator>;
  /** Each is `ui/drawings/<id>.astro`, which a chapter shows with `<Drawing>`. */
  drawings?: string[];
  icons?: Record<string, Icon>;
  /** How `spellcraft import` reads its book's stat blocks. */
  importer?: Importer;
}

export interface ChartError {
  /** The conflicting rows, `tables/hubris#tension`, the likeliest to blame first. One may have been removed. */
  links: string[];
  message: string;
  hint: string;
}

export interface Tool {
  id: string;
  name: string;
  summary: string;
  /** The id of the kind whose entries it makes. That kind's list links to it. */
  designs?: string;
}

export type Tone = 'red' | 'amber' | 'green' | 'teal' | 'blue' | 'violet' | 'grey';

/** A line drawing on a 24 by 24 grid: the `d` of one stroked path. */
export interface Icon {
  path: string;
  tone: Tone;
}

/** A sort of entry: one folder of content, one schema, one list. */
export interface Kind<Data extends EntryFields = EntryFields, Id extends string = string, Rules = Ruleset> {
  id: Id;
  /** "Spell" and "Spells". */
  name: string;
  plural: string;
  /** One sentence above the list. */
  summary: string;
  /** Its file in `kinds/`, where it has no code. `kindFrom` makes the same kind from this in a browser. */
  declaration?: KindDeclaration;
  /** A `group` that includes `entryFields`. Its output is plain JSON. */
  schema(ruleset: Rules): z.ZodType<Data>;
  /** Typed links to other entries. Links in prose are found without help. */
  references?(data: Data): Reference[];
  /** The entries of this kind that a character must have first. They may not go round in a circle. */
  requirements?(data: Data): Reference[];
  /** Runs the engine. Not called while one of the entry's references leads nowhere. */
  evaluate?(data: Data, context: Context<Rules>): Evaluation;
  /** By field: a step whose value is the least that the figure can be. Steps with its `rule` lift to it. */
  floors?(ruleset: Rules): Record<string, Step>;
  /** Works out a figure that `follows` another, from that one's number. */
  follow?(value: number, ruleset: Rules): Derivation;
  view(data: Data, context: ViewContext<Rules>): View;
  /** `verdict` and `source` are added to every kind. */
  facets: Facet[];
  /**
   * Its list offers "I can cast" and "My chance", which the system's page script answers through `rateRowsBy`.
   * `rule` says what the filter means. A reader with no character gets the `invitation`, a link to the `tool`.
   */
  rated?: { rule: string; invitation: string; tool: string };
  /** The fields that `spellcraft new` asks for, in order, after the name. */
  prompts?: string[];
  /** The book's own labels for its fields, which a file may use too: `{ 'mojo-cost': 'mojo' }`. */
  labels?: Record<string, string>;
}

export interface Reference {
  /** `focus-items/harrys-blasting-rod`. */
  link: string;
  path: FieldPath;
}

export interface Evaluation {
  /** The first figure of each field has no variant. */
  figures: Figure[];
  /** Broken rules are errors; advice is a warning. */
  diagnostics: FieldDiagnostic[];
}

export interface Context<Rules = Ruleset> {
  ruleset: Rules;
  /** Another entry, checked: `find('spells/fuego')`. */
  find: (link: string) => Found | undefined;
  /** The number that stands in play for a figure, where that is not simply its total. Others follow from it. */
  inPlay?: (figure: Figure) => { value: number; ruling?: string } | undefined;
}

export interface Found {
  name: string;
  data: EntryFields;
  checks: Check[];
}

export interface ViewContext<Rules = Ruleset> extends Context<Rules> {
  slug: string;
  checks: Check[];
}

export interface Facet {
  /** Its name in a URL's query and in a search: `element`. */
  id: string;
  label: string;
  type: 'choice' | 'number';
  /** Each value also gets a static page, `by-<facet>/<value>/`. Two such facets also make a grid. */
  pages?: boolean;
  /** Labels in the order to offer them. Others follow alphabetically. */
  order?: string[];
  /** Other words for a value, in a query: `{ chi: 'Earth' }`. */
  aliases?: Record<string, string>;
}

/** A sum that a worked example can show. Its inputs are the component's literal properties. */
export interface Calculator<Input = unknown, Rules = Ruleset> {
  /** As it heads its working: "Difficulty". */
  label: string;
  inputs(ruleset: Rules): z.ZodType<Input>;
  run(input: Input, ruleset: Rules): Derivation;
}
