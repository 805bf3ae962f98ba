import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser.ts';
import { buildSite, runCli } from '../support/cli.ts';
import { commitAll, git } from '../support/project-copy.ts';
import { scratch } from '../support/scratch.ts';

const FILE = 'content/dresden-d6/spells/sample-lash.yaml';

test('a spell goes from "new", through a wrong figure and its fix, to being found on the site', async ({
  open,
}) => {
  const cwd = scratch({ 'spellcraft.config.yaml': 'systems: dresden-d6\nspellbook: no\n' });
  const spellcraft = (...args: string[]) => runCli(args, { cwd });
  await spellcraft('init', '.');
  await commitAll(cwd);

  const fields = {
    name: 'Sample Lash',
    skill: 'Evocation',
    elements: 'Fire',
    dice: '6D',
    shape: 'cone',
    duration: '2 rounds',
    vocal: 'Flagellum!',
    focus: 'Copper whip handle',
  };
  const made = await spellcraft(
    'new',
    'spell',
    ...Object.entries(fields).flatMap(([key, value]) => [`--${key}`, value]),
  );
  expect(made.stdout).toContain('Difficulty 14');
  appendFileSync(join(cwd, FILE), 'difficulty: 12 # by my count\n');
  await commitAll(cwd);

  const refused = await spellcraft('check', '--format', 'github');
  expect(refused.code).toBe(1);
  expect(refused.stdout).toContain(
    `::error file=${FILE},line=9,col=13,title=difficulty-mismatch::${FILE}:9:13%0ASample Lash lists difficulty 12, but the rules give 14:`,
  );
  expect((await spellcraft('build')).code).toBe(1);

  expect((await spellcraft('check', '--fix')).code).toBe(0);
  expect((await git(cwd, 'diff', '--unified=0')).match(/^[-+]\w.*/gm)).toEqual([
    '-difficulty: 12 # by my count',
    '+difficulty: 14 # by my count',
  ]);

  const folder = await buildSite(cwd);
  const schema = JSON.parse(readFileSync(join(folder, 'schemas/dresden-d6/spells.json'), 'utf8'));
  expect(schema.required).toEqual(['name', 'skill']);

  const search = await open('/search/?q=fire+evocation+copper+whip', { folder });
  await expect(search.locator('#results a', { hasText: 'Sample Lash' })).toBeVisible();

  const list = await open('/dresden-d6/spells/?element=fire&skill=evocation', { folder });
  await expect(list.locator('#results a', { hasText: 'Earth Stomp' })).toBeHidden();
  await list.locator('#results a', { hasText: 'Sample Lash' }).click();
  await expect(list.locator('h1')).toHaveText('Sample Lash');
  await expect(list.locator('.stat-block')).toContainText(/Difficulty\D*14/);
});
