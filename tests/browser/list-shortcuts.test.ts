import type { Page } from 'playwright';
import { journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { expect, test } from '../support/browser.ts';
import { bookEntries } from '../support/content.ts';
import { openWith, tap } from '../support/d6-journal-page.ts';

const SPELLS = '/dresden-d6/spells/';

async function chances(page: Page) {
  const slots = await page.locator('#results .row-slot').allTextContents();
  return slots.map((text) => Number(/\d+/.exec(text)?.[0]));
}

test('one tap shows the book’s spells alone, and another brings the rest back', async ({ open }) => {
  const page = await open(`${SPELLS}?source=ours`);
  const marked = page.locator('#results .badge');
  await expect(marked).toHaveText(Array(50).fill(/^Our/));
  await tap(page, 'The book’s only');
  await expect(page.locator('#results a')).toHaveCount(bookEntries('dresden-d6/spells').length);
  await expect(marked).toHaveCount(0);
  await page.reload();
  await page.getByRole('button', { name: 'The book’s only', pressed: true }).click();
  await expect(page.locator('.tally')).toHaveText(/^\d+ spells$/);
});

test('with a wizard, "I can cast" keeps the even chances, and the chance sorts them', async ({ open }) => {
  const page = await openWith(open, writtenText(journalOf(ursula())), SPELLS);
  await expect.poll(async () => Math.min(...(await chances(page)).filter(Boolean))).toBeLessThan(50);
  await tap(page, 'I can cast');
  await page.getByLabel('Sort by').selectOption('My chance, low first');
  await expect(page).toHaveURL(/can-cast=yes&sort=chance$/);
  await page.reload();
  await expect.poll(async () => (await chances(page))[0]).toBeGreaterThanOrEqual(50);
  const shown = await chances(page);
  expect(new Set(shown).size).toBeGreaterThan(2);
  expect(shown).toEqual(shown.toSorted((one, other) => one - other));

  await page.goto(`.${SPELLS}by-element/fire/`);
  await expect(page.locator('#results .row-slot').first()).toHaveText(/^You \d+%$/);
});

test('without a wizard, "I can cast" leads to the journal, and no chances are fetched', async ({ open }) => {
  const page = await open(SPELLS);
  await tap(page, 'I can cast');
  await expect(page.locator('.tally')).toHaveText(/^0 of/);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(urls).not.toContainEqual(expect.stringContaining('hooks.json'));
  await page.getByRole('link', { name: /Make a wizard/ }).click();
  await expect(page).toHaveURL(/tools\/journal\/$/);
});

test.for([
  [`${SPELLS}?element=fire`, 'Filter spells', /element=fire&q=fuego$/],
  ['/search/', 'Search', /q=fuego$/],
] as const)(
  'what is typed on %s before its scripts arrive is kept',
  async ([route, label, address], { open }) => {
    const page = await open('/about/');
    const { promise: arrival, resolve: arrive } = Promise.withResolvers();
    await page.route(/\.js$/, (request) => arrival.then(() => request.continue()));
    await page.goto(`.${route}`, { waitUntil: 'commit' });
    await page.getByRole('main').getByLabel(label, { exact: true }).pressSequentially('fueg');
    arrive(undefined);
    await page.waitForLoadState('load');
    await page.keyboard.type('o');
    await expect(page).toHaveURL(address);
    await expect(page.locator('#results a').first()).toContainText('Fuego!');
  },
);
