import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { BLANK_PAGE, expect, test } from '../support/browser.ts';
import { AS_OLDEST } from '../support/oldest-browser.ts';

const NOTICE = 'needs JavaScript, and Safari 16.4, Chrome 111 or Firefox 115 or newer';
const textOf = (file: string) => readFileSync(join(inject('site'), file), 'utf8');
const filesOf = (pattern: string) => globSync(pattern, { cwd: inject('site') });

/** Every page that a script draws. */
const TOOLS = filesOf('{*,*/*,*/tools/*}/index.html')
  .filter((file) => textOf(file).includes('client="only"'))
  .map((file) => `./${file.replace('index.html', '')}`);

test('every tool draws itself with only the built-ins of the oldest browsers', async ({ open }) => {
  expect(TOOLS).toEqual(expect.arrayContaining(['./print/', './dresden-d6/tools/designer/']));
  const page = await open(BLANK_PAGE);
  await page.addInitScript(AS_OLDEST);
  for (const route of TOOLS) {
    await page.goto(route);
    await expect(page.locator('astro-island:not([ssr])').first(), route).not.toBeEmpty();
    await expect(page.getByText(NOTICE), route).toBeHidden();
  }
});

test('without JavaScript, every tool says what it needs', async ({ open }) => {
  const page = await open(BLANK_PAGE, { javaScript: false });
  for (const route of [...TOOLS, './search/', './offline/']) {
    await page.goto(route);
    await expect(page.getByText(NOTICE), route).toBeVisible();
  }
});

test('in too old a browser a tool says what it needs, and a list still leads to its entries', async ({
  open,
}) => {
  const page = await open(BLANK_PAGE);
  // Safari 16.3 has no constructed style sheets.
  await page.addInitScript('delete Document.prototype.adoptedStyleSheets');
  for (const route of ['./dresden-d6/tools/designer/', './search/']) {
    await page.goto(route);
    await expect(page.getByText(NOTICE), route).toBeVisible();
    await expect(page.locator('main input:visible'), route).toHaveCount(0);
  }
  await page.goto('./dresden-d6/spells/');
  await expect(page.locator('#results a').first()).toBeVisible();
});

test('the built styles need no light-dark(), which Safari lacks before 17.5', () => {
  const styles = filesOf('_astro/*.css').map(textOf).join('');
  expect(styles).toContain('prefers-color-scheme:dark');
  expect(styles).not.toContain('light-dark(');
});
