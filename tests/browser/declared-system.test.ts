import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { brokenLinks } from '../support/crawl.ts';
import { DECLARED_BASE, declaredSite } from '../support/sites.ts';
import { systemsIn } from '../support/system-marks.ts';

const folder = await declaredSite();
const site = { folder, base: DECLARED_BASE };
const textOf = (path: string) => readFileSync(join(folder, path), 'utf8');

test('the site holds nothing of the built-in games, no secret and no broken link', () => {
  const files = globSync('**/*.{html,json,js,css}', { cwd: folder });
  const ours = /dresden|spellchamy|witchgates|scion|Spellcraft Compendium|language models|fan reference/i;
  expect(files.filter((path) => /\.(html|json)$/.test(path) && ours.test(textOf(path)))).toEqual([]);
  expect(files.flatMap((path) => (path.startsWith('_astro') ? systemsIn(path, textOf(path)) : []))).toEqual(
    [],
  );
  expect(files.filter((path) => textOf(path).includes('LEAK'))).toEqual([]);
  expect(brokenLinks(folder, DECLARED_BASE)).toEqual([]);
  expect(textOf('index.html')).toContain('<title>Runecraft</title>');
});

test('the API and a developer’s own page have its entries, under the house rule', () => {
  // 5 + fire 2 + 3 dice 6 + far 4 + 2 extra targets 6, where the book has fire at 1.
  const [dart] = JSON.parse(textOf('api/v1/runecraft/spells.json'));
  expect(dart.checks[0]).toMatchObject({ field: 'difficulty', effective: 23, stock: 22 });
  expect(textOf('mine/index.html')).toMatch(/<li>fire-dart,fire,23<\/li>.*Anywhere/s);
});

test('search leads to an entry, and a variant of it goes to another browser as a card', async ({ open }) => {
  const page = await open('/search/?q=fire+dart', site);
  await page.locator('#results a', { hasText: 'Fire Dart' }).first().click();
  await page.getByRole('link', { name: 'Make a variant' }).click();
  await page.getByRole('button', { name: /^Silent/ }).click();
  await page.getByLabel('Ritual').check();
  await expect(page.locator('#difficulty')).toHaveText('21');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.locator('summary', { hasText: 'Share as a card' }).click();
  const { pathname, hash } = new URL(await page.getByLabel('Link to the card').inputValue());

  const friend = await open(pathname.replace(DECLARED_BASE, '/') + hash, site);
  await expect(friend.getByRole('heading', { name: 'Fire Dart (variant)' })).toBeVisible();
  await expect(friend.locator('.figures a[href*="working"]')).toHaveText(['21', '7']);
});

test('a list is filtered by a declared choice and by a figure', async ({ open }) => {
  const page = await open('/runecraft/spells/?school=mind', site);
  await expect(page.locator('#results li')).toHaveText([/Quiet Word/]);
  await page.goto('./runecraft/spells/?mana>=6');
  await expect(page.locator('#results li')).toHaveText([/Fire Dart/]);
});
