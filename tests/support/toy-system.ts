/** A system small enough to hold in one's head: a charm costs 2 for each knot, and at most 9 knots are allowed. */
import { checkContent } from '../../src/compiler/compile-site.ts';
import { calculator, defineKind } from '../../src/model/define.ts';
import { sumOf } from '../../src/model/derivation.ts';
import type { FieldDiagnostic } from '../../src/model/diagnostic.ts';
import { entryFields } from '../../src/model/fields/entry-fields.ts';
import { choice, flag, group, integer, list, prose, text } from '../../src/model/fields/fields.ts';
import type { System } from '../../src/model/system.ts';

const knotSteps = (knots: number) => [{ label: `${knots} knots`, value: 2 * knots }];

const charms = defineKind({
  id: 'charms',
  name: 'Charm',
  plural: 'Charms',
  summary: 'Knotted cords.',
  labels: { 'knot-s-tied': 'knots' },
  schema: () =>
    group('A charm.', {
      ...entryFields,
      knots: integer('How many knots it has.').optional(),
      cords: list('What it is tied in.', choice('A cord.', ['silk', 'hemp'])).optional(),
      waxed: flag('Waxing costs 1, by a rebuilt row.').optional(),
      around: text('The charm that it is tied around, whose cost is added.').optional(),
      cost: integer('Its cost.').optional(),
      effect: prose('What it does.').optional(),
    }),
  references: ({ around }) => (around ? [{ link: around, path: ['around'] }] : []),
  evaluate: ({ knots, waxed, around, cost }, { find }) => {
    const steps = [
      ...knotSteps(knots ?? 0),
      ...(waxed ? [{ label: 'wax', value: 1, rebuilt: true, ruling: 'T1' }] : []),
      ...(around ? [{ label: 'inner charm', value: find(around)?.checks[0]?.effective ?? 0 }] : []),
    ];
    const missing = knots === undefined ? { what: 'its knots', path: ['knots'] } : undefined;
    const figure = { field: 'cost', label: 'Cost', printed: cost ?? null, path: ['cost'], missing };
    const tangled: FieldDiagnostic = {
      severity: 'error',
      code: 'tangled',
      path: ['knots'],
      message: 'Too many knots.',
    };
    return {
      figures: [{ ...figure, derivation: sumOf(steps) }],
      diagnostics: (knots ?? 0) > 9 ? [tangled] : [],
    };
  },
  view: ({ effect }) => ({ stats: [], sections: [{ heading: 'Effect', text: effect }], facets: {} }),
  facets: [{ id: 'cord', label: 'Cord', type: 'choice' }],
});

const bells = defineKind({
  id: 'bells',
  name: 'Bell',
  plural: 'Bells',
  summary: 'They have no figures.',
  schema: () => group('A bell.', { ...entryFields, pitch: text('Its note.') }),
  view: () => ({ stats: [], sections: [], facets: {} }),
  facets: [],
});

export const toy: System = {
  id: 'toy',
  name: 'Toy',
  order: 10,
  summary: 'For tests.',
  kinds: [charms, bells],
  tools: [],
  calculators: {
    charm: calculator('Cost', { knots: integer('How many knots it has.') }, ({ knots }) =>
      sumOf(knotSteps(knots)),
    ),
  },
};

export const BUILT_IN = {
  'toy/sources.yaml': 'rulebook: { title: The Book, printed: yes }',
  'toy/rulings/t1.yaml':
    '{ title: Wax, topic: Cords, type: gap, book: Silent., ruling: It costs 1., why: It fits. }',
  'toy/tables/cords.yaml': 'title: Cords\ncolumns: [{ key: id, heading: Cord }]\nrows: [{ id: silk }]',
  'toy/charms/luck.yaml': 'name: Luck\nsource: rulebook\nknots: 3\ncost: 6',
  'toy/rules/tying.mdx': '---\ntitle: Tying\n---\n\n## First knot\n\nSee [Luck](charms/luck).\n',
};

export function checkToy(added: Record<string, string>, builtIn: Record<string, string> = {}) {
  const layer = (files: Record<string, string>, name: 'built-in' | 'added', folder: string) =>
    Object.entries(files).map(([path, text]) => ({ file: folder + path, path, text, layer: name }));
  const files = [...layer({ ...BUILT_IN, ...builtIn }, 'built-in', 'stock/'), ...layer(added, 'added', '')];
  const { compendium, diagnostics } = checkContent(files, [toy]);
  const places = diagnostics.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`);
  return { compendium, diagnostics, places };
}

/** Checks one charm. `found` holds "line:column code" for each finding. */
export function checkCharm(text: string, ending = 'yaml') {
  const { compendium, diagnostics } = checkToy({ [`toy/charms/test.${ending}`]: text });
  const found = diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
  return { entry: compendium.entries.find(({ slug }) => slug === 'test'), diagnostics, found };
}
