import { appendFileSync, cpSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../../src/build/publish.ts';
import { Reuse } from '../../src/build/reuse.ts';
import { settingsFor } from '../../src/build/settings.ts';
import { filesIn } from '../../src/build/site-files.ts';
import { buildSite } from '../support/cli.ts';
import { manySpells } from '../support/many-spells.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const SPELLS = 'content/dresden-d6/spells';
const spell = (name: string, rest: string) => `name: ${name}\nskill: Evocation\neffect: Burns.\n${rest}\n`;
const source = (credit: string) => `thursday:\n  title: Our table\n  credit: ${credit}\n`;

async function expectAsIfCold(cwd: string, args: string[] = []) {
  const fresh = scratch();
  for (const name of ['content', 'spellcraft.config.yaml'])
    cpSync(join(cwd, name), join(fresh, name), { recursive: true });
  const [rebuilt, cold] = [await buildSite(cwd, args), await buildSite(fresh, args)];
  expect(filesIn(rebuilt)).toEqual(filesIn(cold));
  const namesIn = (site: string) => readdirSync(site, { recursive: true }).sort();
  expect(namesIn(rebuilt)).toEqual(namesIn(cold));
}

test('a rebuild leaves unchanged pages in place, and gives the bytes of a cold build elsewhere', async () => {
  const cwd = scratch({
    'spellcraft.config.yaml': 'systems: dresden-d6\nsite: https://example.org\n',
    'content/dresden-d6/sources.yaml': source('The Thursday table.'),
    [`${SPELLS}/ash.yaml`]: spell('Ash', 'dice: 2D\nsource: thursday'),
    [`${SPELLS}/zap.yaml`]: spell('Zap', 'dice: 6D\nelements: Fire'),
    [`${SPELLS}/gone.yaml`]: spell('Gone', 'dice: 1D\nnote: See [Fuego!](spells/fuego).'),
    'content/dresden-d6/enchanted-items/zap-ring.yaml':
      'name: Zap Ring\nspell: spells/zap\ncharges: 2\ncomplexity: 10\neffect: Zaps.\n',
  });
  writeFiles(join(cwd, 'content'), (await manySpells(90)).files);
  const site = await buildSite(cwd);
  const written = (page: string) => statSync(join(site, 'dresden-d6', page, 'index.html')).mtimeMs;
  const before = ['spells/ash', 'spells/zap'].map(written);

  writeFiles(cwd, {
    [`${SPELLS}/zap.yaml`]: spell('Zap', 'dice: 9D\nelements: Fire'),
    [`${SPELLS}/zed.mdx`]: `---\n${spell('Zed', 'dice: 3D')}---\n\nAs [Sakadachi](spells/sakadachi).\n`,
    'site/stray/index.html': '',
  });
  rmSync(join(cwd, SPELLS, 'gone.yaml'));
  rmSync(join(site, 'dresden-d6/spells/whirlwind'), { recursive: true });
  appendFileSync(join(site, 'dresden-d6/spells/quick-veil/index.html'), 'scribble');
  await expectAsIfCold(cwd);
  expect(written('spells/ash')).toBe(before[0]);
  expect(written('spells/zap')).not.toBe(before[1]);

  writeFiles(cwd, { 'content/dresden-d6/sources.yaml': source('The Friday table.') });
  await expectAsIfCold(cwd);
  await expectAsIfCold(cwd, ['--base', '/moved/']);
});

test('a site that is changed in the middle of a rebuild is not patched', () => {
  const cwd = scratch({ 'first/page.html': 'one', 'second/other.html': 'two' });
  const [settings, out] = [settingsFor({ cwd }), join(cwd, 'site')];
  const first = new Reuse(settings, out);
  first.note('page.html', 'key');
  first.with(filesIn(join(cwd, 'first')));
  publish(join(cwd, 'first'), out, first);

  const second = new Reuse(settings, out);
  expect(second.keep('key')).toBe(true);
  rmSync(join(out, 'page.html'));
  writeFileSync(join(out, 'mine.html'), '');
  expect(() => publish(join(cwd, 'second'), out, second)).toThrow('was changed during the build');
  expect(readdirSync(out)).toEqual(['mine.html']);
});
