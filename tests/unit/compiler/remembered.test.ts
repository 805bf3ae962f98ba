import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkContent } from '../../../src/compiler/compile-site.ts';
import { rememberReadings } from '../../../src/compiler/remembered.ts';
import { SPELLS_KIND, checkEdited, checkRunecraft } from '../../support/runecraft.ts';
import { BUILT_IN, checkToy, toy } from '../../support/toy-system.ts';

rememberReadings();

/** Each file's versions. An empty one is a file that is not there. */
const VERSIONS: Record<string, string[]> = {
  'charms/a.yaml': [
    'name: A\nknots: 1',
    'name: A\nknots: 2',
    'name: A\nknots: 1\naround: charms/c',
    'name: [',
  ],
  'charms/b.yaml': [
    'name: B\nknots: 1\naround: charms/a',
    'name: B\nknots: 4\naround: charms/luck\nsecret: x',
  ],
  'charms/c.yaml': ['name: C\nknots: 1\naround: charms/b\ncost: 6', 'name: C\nknots: 1\nformerly: a', ''],
  'charms/d.yaml': [
    'name: D\nknots: 1\nsource: us\ncost: 3\neffect: <Cell of="cords#silk" cell="id" /> [a](charms/a)',
  ],
  'charms/luck.yaml': ['', 'name: Luck\nknots: 5', 'name: Luck\nknots: 5\nhidden: yes'],
  'sources.yaml': ['us: { title: Us }', 'us: { title: Them, printed: yes }'],
  'tables/cords.yaml': ['', 'rows: [{ id: silk, remove: yes }, { id: wool, label: Wool }]'],
  'rules/town.mdx': ['---\ntitle: Town\n---\n<Figure entry="charms/b" />', '---\ntitle: Town\n---\n{x}'],
};

let systems = 0;

/** Under a system id that no earlier check had, nothing is remembered. */
function check(own: Record<string, string>, id = `toy${++systems}x`) {
  const layer = (layer: 'built-in' | 'added', files: [string, string][]) =>
    files.flatMap(([name, text]) => {
      const path = `${id}/${name.replace('toy/', '')}`;
      return text ? { file: `${layer}/${path}`, path, text, layer } : [];
    });
  const files = [...layer('built-in', Object.entries(BUILT_IN)), ...layer('added', Object.entries(own))];
  const { compendium, diagnostics } = checkContent(files, [{ ...toy, id }]);
  return JSON.stringify({ compendium, diagnostics }).replaceAll(id, 'toy');
}

test('after any edits, a check gives what a first check of those files gives', async () => {
  const edit = fc.constantFrom(
    ...Object.entries(VERSIONS).flatMap(([path, texts]) => texts.map((text) => ({ [path]: text }))),
  );
  const property = fc.property(fc.array(edit, { minLength: 6 }), (edits) => {
    const files = Object.fromEntries(Object.entries(VERSIONS).map(([path, [text = '']]) => [path, text]));
    for (const each of edits) expect(check(Object.assign(files, each), 'toy')).toBe(check(files));
  });
  await fc.assert(property, { numRuns: 4, seed: 1 });
});

test('an entry of a declared kind is worked out again only when its kind or a chart has changed', () => {
  const first = checkRunecraft().entry('ember-rune');
  expect(checkRunecraft().entry('ember-rune').view).toBe(first.view);
  const costAfter = (...edit: Parameters<typeof checkEdited>) =>
    checkEdited(...edit).entry('ember-rune').checks[0]?.computed;
  // It costs 31, with a base of 5 and 2 for Fire.
  expect(costAfter(SPELLS_KIND, 'add: 5', 'add: 6')).toBe(32);
  expect(costAfter('runecraft/tables/schools.yaml', 'cost: 2', 'cost: 9')).toBe(38);
});

test('an entry is worked out again only if it, or one that it uses, has changed', () => {
  const viewsWith = (knots: number) =>
    checkToy({
      'toy/charms/a.yaml': `name: A\nknots: ${knots}`,
      'toy/charms/b.yaml': 'name: B\nknots: 1\naround: charms/a',
      'toy/charms/c.yaml': 'name: C\nknots: 1\naround: charms/luck',
    }).compendium.entries.map(({ view }) => view);
  const [before, after] = [viewsWith(1), viewsWith(2)];
  expect(after.map((view, at) => view === before[at])).toEqual([false, false, true, true]);
});
