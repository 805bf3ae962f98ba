import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calculate, compileFields, contextOf, kindFrom, tablesOf } from '../../../src/api/index.ts';
import { editorFiles, extendEditorSettings } from '../../../src/astro/content/editor-schemas.ts';
import { settingsFor } from '../../../src/astro/settings.ts';
import { checkContent } from '../../../src/compiler/compile-site.ts';
import { outlineOf } from '../../../src/model/site/outline.ts';
import { projectRoot } from '../../support/cli.ts';
import { RUNECRAFT, checkRunecraft, contentFiles } from '../../support/runecraft.ts';
import { scratch } from '../../support/scratch.ts';
import { indexOf, slugsInList } from '../../support/search.ts';

const routesIn = (folder: string) =>
  readdirSync(join(projectRoot, 'src/pages', folder))
    .filter((name) => /^[\w-]+(\.astro)?$/.test(name) && name !== 'index.astro')
    .map((name) => name.replace('.astro', ''));

test('no system and no kind can take the address of one of the site’s pages', () => {
  const codesOf = (system: string, kind: string) => {
    const files = {
      [`${system}/system.yaml`]: 'name: Game',
      [`${system}/kinds/${kind}.yaml`]: 'name: Thing',
    };
    return checkContent(contentFiles(files), []).diagnostics.map(({ code }) => code);
  };
  expect(codesOf('game', 'things')).toEqual([]);
  expect(routesIn('')).toContain('about');
  expect(routesIn('[system]')).toContain('errata');
  for (const route of routesIn('')) expect(codesOf(route, 'things'), route).toEqual(['name-taken']);
  for (const route of routesIn('[system]')) expect(codesOf('game', route), route).toEqual(['name-taken']);
});

test.each([
  ['fire spells', ['ember-rune']],
  ['flame', ['ember-rune']],
  ['rituals', ['hearthstone']],
  ['no ritual', ['ember-rune']],
  ['stone or fire under 3 sweat', ['hearthstone']],
  ['cost 31', ['ember-rune']],
])('a declared list reads "%s" as filters', async (text, slugs) => {
  const { compendium, systems } = checkRunecraft();
  const index = indexOf(compendium, systems.map(outlineOf));
  expect(await slugsInList(index, 'runecraft/spells', text)).toEqual(slugs);
});

test('a site of one declared game has its name, unless the settings give another', () => {
  const content = Object.fromEntries(
    Object.entries(RUNECRAFT).map(([path, text]) => [`content/${path}`, text]),
  );
  const siteWith = (settings: string) =>
    settingsFor({ cwd: scratch({ ...content, 'spellcraft.config.yaml': settings }) }).site;
  expect(siteWith('systems: Runecraft')).toMatchObject({ title: 'Runecraft', systems: ['runecraft'] });
  expect(siteWith('systems: runecraft\ntitle: Runes').title).toBe('Runes');
  expect(siteWith('systems: runecraft, witchgates').title).toBe('Spellcraft Compendium');
});

test('a program prices a folder’s declared system, and can take its kind to a browser as JSON', () => {
  const options = { content: scratch(RUNECRAFT) };
  expect(calculate('runecraft', 'cost', { school: 'Mind', dice: 2 }, options).total).toBe(5 + 6 + 6);

  const { declaration } = contextOf('runecraft', options).system.kinds[0];
  const saved = JSON.parse(JSON.stringify({ declaration, ruleset: tablesOf('runecraft', options) }));
  const fields = { name: 'Zap', school: 'Mind', dice: 2, reach: 5, effect: 'Ouch.' };
  const context = { kind: kindFrom(saved.declaration), ruleset: saved.ruleset };
  const { figures } = compileFields(fields, 'runecraft/spells/zap.yaml', context);
  expect(figures.map(({ derivation }) => derivation.total)).toEqual([19, 7]);
});

test('the editor’s settings learn a kind that is declared later, once, and keep what their owner added', () => {
  const first = editorFiles(checkRunecraft().systems, { houseRules: true })['settings.json']!;
  const cwd = scratch({ '.vscode/settings.json': first.replace('{', '{ // Mine\n  "editor.tabSize": 2,') });
  const { systems } = checkRunecraft({ 'runecraft/kinds/herbs.yaml': 'name: Herb' });
  extendEditorSettings(cwd, systems);
  extendEditorSettings(cwd, systems);
  const text = readFileSync(join(cwd, '.vscode/settings.json'), 'utf8');
  expect(text.match(/herbs\.json|\/\/ Mine/g)).toEqual(['// Mine', 'herbs.json']);
  expect(JSON.parse(text.replace('// Mine', ''))).toEqual({
    'editor.tabSize': 2,
    ...JSON.parse(editorFiles(systems, { houseRules: true })['settings.json']!),
  });
});
