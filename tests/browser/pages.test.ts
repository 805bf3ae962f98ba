import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';

const FUEGO = '/dresden-d6/spells/fuego/';
const CASTING = '/dresden-d6/rules/casting/';
const CODE = /\bE\d\d+\b/;

test('the home page and an entry with a book error pass axe on a phone', async ({ open }) => {
  const page = await open('/');
  await expectAccessible(page);
  await page.goto('./dresden-d6/spells/quick-veil/');
  await expect(page.locator('dl.figures').getByText('Book error')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('ruling codes and plain matches show only under a switch, which is remembered before any script loads', async ({
  open,
}) => {
  const page = await open(FUEGO);
  const text = () => page.locator('main').innerText();
  expect(await text()).not.toMatch(CODE);
  expect(await text()).not.toContain('✓');
  await expect(page.locator('#working').getByText('Matches the book, using our guess')).toBeVisible();

  await page.getByText('Menu', { exact: true }).click();
  await page.getByRole('switch', { name: 'Show sources and rulings' }).check();
  expect(await text()).toMatch(/✓ Adds up[^]*ruling E28/);

  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(`.${CASTING}`);
  expect(await text()).toContain('Our ruling E06');
});

test('a tap on a ruling’s mark opens it in place, and another tap closes it', async ({ open }) => {
  const page = await open(FUEGO, { context: { hasTouch: true } });
  const mark = page.locator('#working-difficulty').getByRole('link', { name: 'ruling E01' });
  const ruling = page.getByRole('tooltip');
  const { width, height } = (await mark.boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);

  await mark.tap();
  await expect(ruling).toContainText('Start every spell at 5');
  expect(await ruling.innerText()).not.toMatch(CODE);
  await expect(page).toHaveURL(/fuego\/$/);
  await mark.tap();
  await expect(ruling).toBeHidden();
  await mark.tap();
  await ruling.getByRole('link', { name: 'See all our rulings' }).tap();
  await expect(page.locator('.item:target h4')).toContainText('E01');
});

test('deep in a chapter on a small phone, search, the contents and the journal are one tap away', async ({
  open,
}) => {
  const page = await open(CASTING, { width: 360 });
  const search = page.getByRole('searchbox');
  expect(await page.locator('main').innerText()).not.toMatch(CODE);
  for (const name of ['Charts', 'Glossary'])
    await expect(page.locator('.tabs').getByRole('link', { name })).toBeInViewport({ ratio: 1 });

  await page.locator('#counterspell').scrollIntoViewIfNeeded();
  await expect(search).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: 'Journal', exact: true })).toBeInViewport({ ratio: 1 });
  await page.getByText('Contents', { exact: true }).click();
  await page.getByRole('navigation', { name: 'On this page' }).getByText('Targeting').click();
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeHidden();
  const [header, heading] = [await search.boundingBox(), await page.locator('#targeting').boundingBox()];
  expect(heading!.y).toBeGreaterThan(header!.y + header!.height);
  expect(heading!.y).toBeLessThan(150);
  expect(header!.width).toBeGreaterThanOrEqual(150);

  await page.goto('./dresden-fate/rules/refinement/');
  expect((await search.boundingBox())!.width).toBeGreaterThanOrEqual(150);
});

test('without JavaScript the home page leads to a spell in one step, and a step of its sum to its chart row', async ({
  open,
}) => {
  const page = await open('/', { javaScript: false });
  const spell = page.locator('.specimen h2 a');
  const name = await spell.innerText();
  await spell.click();
  await expect(page.locator('h1')).toHaveText(name);

  await page.goto(`.${FUEGO}`);
  await expect(page.locator('dl.figures dd > a')).toHaveText(['14', '5']);
  await expect(page.locator('#working-difficulty td')).toHaveText(['5', '+24', '+5', '−5', '−15', '14']);
  await page.locator('#working-difficulty').getByRole('link', { name: 'Large beam' }).click();
  await expect(page.locator('tr:target')).toContainText(/Large beam/i);
  await expect(page.locator('tr:target')).toBeInViewport();
});

test('the errata page lists the book’s errors with both numbers', async ({ open }) => {
  const page = await open('/dresden-d6/errata/', { javaScript: false });
  for (const [name, sentence] of [
    ['Quick Veil', 'Use 6. The book prints 3, but its charts add up to 6.'],
    ['Trinitite Knife', 'Use 3. The book prints 2, but its charts add up to 3.'],
    ['Entanglement', 'Use the book’s 20. Its charts add up to 6.'],
  ] as const) {
    const item = page.locator('.item', { has: page.getByRole('heading', { name, exact: true }) });
    await expect(item.first()).toContainText(sentence);
  }
});

test('a link shows a preview on hover, which stays while the pointer is on it', async ({ open }) => {
  const page = await open(FUEGO, { width: 1280 });
  const preview = page.getByRole('tooltip');
  await page
    .locator('.stat-block')
    .getByRole('link', { name: /Blasting Rod/ })
    .hover();
  await expect(preview).toContainText('Focus item');
  await preview.hover();
  await expectAccessible(page);
  await expect(preview).toBeVisible();
  await page.locator('#working h2').hover();
  await expect(preview).toBeHidden();
});

test('a preview opens on keyboard focus, scrolls with the arrows and closes with Escape', async ({
  open,
}) => {
  const page = await open('/dresden-d6/rules/creating-spells/', {
    context: { viewport: { width: 1280, height: 400 } },
  });
  const preview = page.getByRole('tooltip');
  await page.keyboard.press('Tab');
  await page.locator('article a[href*="/glossary/#"]').first().focus();
  await expect(preview).toBeVisible();

  await page.goto('./dresden-d6/spells/by-element/');
  await page.keyboard.press('Tab');
  await page.getByRole('link', { name: 'Fuego!', exact: true }).focus();
  await expect(preview).toContainText('Difficulty');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => preview.evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(preview).toBeHidden();
});

test('the keyboard reaches the content, another system, the other theme and the next chapter', async ({
  open,
}) => {
  const page = await open(CASTING, { width: 1280 });
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the content' })).toBeFocused();
  await page.locator('#site-menu summary').press('Enter');
  await page.getByRole('switch', { name: 'Dark theme' }).press('Space');
  await page.locator('a[rel=next]').press('Enter');
  await expect(page).toHaveURL(/changing-a-spell/);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.locator('#site-menu summary').press('Enter');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('h1')).toHaveText('Spellchamy');
});

test('an entry has one download control, which is not printed', async ({ open }) => {
  const page = await open(FUEGO);
  await page.getByText('Download', { exact: true }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Markdown' }).click(),
  ]);
  expect(file.suggestedFilename()).toBe('fuego.md');
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^---\nname: "Fuego!"\n[^]*\ndifficulty: 14\n/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('main :is(button, .button, #download):visible')).toHaveCount(0);
});

test('the tab for a table’s own rules has its page’s title', async ({ open }) => {
  const page = await open('/witchgates/our-table/');
  await expect(page.locator('.tabs [aria-current]')).toHaveText(await page.locator('h1').innerText());
});

test('a game whose entries are house rules has no two tabs of one name', async ({ open }) => {
  const page = await open('/dresden-fate/');
  const names = await page.locator('.tabs a').allInnerTexts();
  expect(names).toEqual(expect.arrayContaining(['House rules', 'Our table']));
  expect(names).toEqual([...new Set(names)]);
});
