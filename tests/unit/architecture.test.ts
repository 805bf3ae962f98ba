import { globSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { systems } from '../../src/systems/index.ts';
import { projectRoot } from '../support/cli.ts';

const SOURCE = join(projectRoot, 'src');
const IMPORT = /^\s*(?:import|export)\b[^;'"]*?\bfrom '([^']+)'|^\s*import '([^']+)'|\bimport\('([^']+)'\)/gm;

/** What each part of src/ may import, besides itself. */
const MAY_IMPORT: Record<string, string[]> = {
  // A System takes a Ruleset, which is made of core's tables.
  core: ['rules'],
  rules: ['core'],
  compendium: ['core', 'rules'],
  search: ['core', 'rules'],
  system: ['core', 'rules'],
  registry: ['core', 'rules', 'system'],
  ui: ['core', 'rules', 'search'],
  'system-ui': ['core', 'rules', 'search', 'ui', 'system'],
  build: ['core', 'rules', 'compendium', 'search', 'registry'],
  pages: ['core', 'rules', 'compendium', 'search', 'registry', 'ui', 'build'],
  cli: ['core', 'rules', 'compendium', 'search', 'registry', 'build'],
  root: ['core', 'rules', 'compendium', 'registry', 'build'],
};
const PURE = ['core', 'rules', 'compendium', 'search', 'system', 'registry'];
const IMPURE_PACKAGE = /^(node:|astro\b|@astrojs\/|preact\b|virtual:)/;

function placeOf(path: string): { part: string; system?: string } {
  const [top = '', second, third] = path.split('/');
  if (second === undefined) return { part: 'root' };
  if (top !== 'systems') return { part: top };
  if (third === undefined) return { part: 'registry' };
  return { part: third === 'ui' ? 'system-ui' : 'system', system: second };
}

const files = globSync('**/*.{ts,tsx,js,astro,css}', { cwd: SOURCE, exclude: ['*.d.ts'] }).map((found) => {
  const path = found.replaceAll(sep, '/');
  const text = readFileSync(join(SOURCE, path), 'utf8');
  const specifiers = [...text.matchAll(IMPORT)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  return { path, text, specifiers, ...placeOf(path) };
});

const imports = files.flatMap((from) =>
  from.specifiers
    .filter((specifier) => specifier.startsWith('.'))
    .map((specifier) => posix.join(posix.dirname(from.path), specifier))
    .filter((path) => !path.startsWith('..'))
    .map((path) => ({ from, to: placeOf(path), name: `${from.path} imports ${path}` })),
);

test('the registry is seen to import every system', () => {
  const imported = imports.filter(({ from }) => from.part === 'registry').map(({ to }) => to.system);
  expect(imported).toEqual(expect.arrayContaining(systems.map(({ id }) => id)));
});

test('imports point one way', () => {
  const wrong = imports.filter(
    ({ from, to }) => from.part !== to.part && !MAY_IMPORT[from.part]?.includes(to.part),
  );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test('no system imports another', () => {
  const wrong = imports.filter(({ from, to }) => from.system && to.system && from.system !== to.system);
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test('the engines, the checker and search import nothing from Node, Astro or Preact', () => {
  const wrong = files
    .filter(({ part }) => PURE.includes(part))
    .flatMap(({ path, specifiers }) =>
      specifiers.filter((name) => IMPURE_PACKAGE.test(name)).map((name) => `${path} imports ${name}`),
    );
  expect(wrong).toEqual([]);
});

test('shared code names no system', () => {
  const names = systems.flatMap(({ id, name }) => [id, id.replaceAll('-', ''), name.toLowerCase()]);
  const wrong = files
    .filter(({ path }) => !path.startsWith('systems/'))
    .flatMap(({ path, text }) =>
      names.filter((name) => text.toLowerCase().includes(name)).map((name) => `${path} names ${name}`),
    );
  expect(wrong).toEqual([]);
});
