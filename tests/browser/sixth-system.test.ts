import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { alteredProject, guideFiles as files, registryLine } from '../support/altered-project.ts';
import { expect, test } from '../support/browser.ts';
import { run } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const CHARM = 'content/candles/charms/night-light.yaml';

const copy = await alteredProject();
const spellcraft = join(copy, 'bin/spellcraft.js');
const folder = join(copy, 'dist');

test('the guide adds one folder of code, one of content and one line', () => {
  const folders = Object.keys(files).map((path) => /^.*?\/candles\b/.exec(dirname(path))?.[0]);
  expect(new Set(folders)).toEqual(new Set(['src/systems/candles', 'content/candles']));
  expect(registryLine.trim().split('\n')).toHaveLength(1);
});

test("the guide's code passes the type checker, and its collection has the kind's fields", async () => {
  const include = ['src/env.d.ts', 'src/systems/candles', 'src/mine.ts', '.astro/build-1/.astro/types.d.ts'];
  writeFiles(copy, { 'tsconfig.candles.json': JSON.stringify({ extends: './tsconfig.json', include }) });
  const args = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.candles.json'];
  expect(await run(process.execPath, args, { cwd: copy })).toMatchObject({ code: 0, stdout: '' });
});

test('the new system is on the home page, and its list leads to an entry with its working', async ({
  open,
}) => {
  const page = await open('/', { folder });
  await expect(page.locator('main a[href="/candles/"]').first()).toContainText('Candle Magic');
  await page.goto('/candles/charms/?candle=taper');
  await page.locator('#results a', { hasText: 'Night Light' }).click();
  await expect(page.locator('.stat-block')).toContainText(/Wax\s*11/);
  await expect(page.getByRole('link', { name: '4 h alight' })).toHaveAttribute(
    'href',
    /^\/candles\/charts\/#/,
  );
});

test('a developer’s own page reads whole entries with getCollection, and renders a chapter', () => {
  const page = readFileSync(join(folder, 'mine/index.html'), 'utf8');
  expect(page).toContain('<li>night-light,Night Light,taper,11</li>');
  expect(page).toContain('Pillar');
});

test('search finds its entry', async ({ open }) => {
  const page = await open('/search/?q=night+light', { folder });
  await expect(page.locator('#results a').first()).toContainText('Night Light');
});

test('its tool prices 6 hours of a taper at 3 + 12', async ({ open }) => {
  const page = await open('/candles/tools/chandler/', { folder });
  await page.getByLabel('Hours', { exact: true }).fill('6');
  await page.keyboard.press('Enter');
  await expect(page.locator('#wax')).toHaveText('15');
});

test('its check refuses a wrong figure', async () => {
  const cwd = scratch({ [CHARM]: files[CHARM]!.replace('wax: 11', 'wax: 12') });
  const { code, stdout } = await run(process.execPath, [spellcraft, 'check', '--format', 'json'], { cwd });
  expect(code).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'wax-mismatch', file: CHARM, line: 4, expected: 11, actual: 12 }),
  );
});
