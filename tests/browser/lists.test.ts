import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright';
import { BLANK_PAGE, expect, expectAccessibleInBothThemes, tapTwice, test } from '../support/browser.ts';
import { openWith, tap } from '../support/d6-journal-page.ts';
import { journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { hasFacet, siteRecords } from '../support/site-records.ts';

const SPELLS = '/dresden-d6/spells/';
/** Whatever is contributed, this leaves the rulebook's own spells. */
const BOOK = 'source=dresden-d6-spellcrafting';
const spells = siteRecords('dresden-d6/spells');
const namesOf = (records: typeof spells) => records.slice(0, 50).map(({ name }) => name);

const names = (page: Page) => page.locator('#results .row-name');
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const chip = (page: Page, facet: string, label: string) =>
  group(page, facet)
    .getByRole('button')
    .filter({ has: page.getByText(label, { exact: true }) });

test('on a phone, Fire and Evocation are a tap each, and lead to Fuego! with its working', async ({
  open,
}) => {
  const page = await open(SPELLS);
  await expect(names(page).nth(2)).toBeInViewport({ ratio: 1 });
  for (const button of await page.locator('.quick button:visible').all()) {
    await expect(button).toBeInViewport({ ratio: 1 });
  }
  await chip(page, 'Element', 'Fire').click();
  await chip(page, 'Skill', 'Evocation').click();
  await expect(page).toHaveURL(/\?element=fire&skill=evocation$/);
  const blasts = spells.filter(
    (each) => hasFacet(each, 'element', 'Fire') && hasFacet(each, 'skill', 'Evocation'),
  );
  await expect(names(page)).toHaveText(namesOf(blasts));
  await page.getByLabel('Filter spells').fill('fuego');
  const fuego = page.locator('#results a[data-id="dresden-d6/spells/fuego"]');
  await expect(fuego).toHaveText(/Fuego!.*Difficulty 14 Mojo 5/);
  await fuego.click();
  await expect(page.locator('#working-difficulty')).toContainText('14');
  await expect(page.locator('#working-mojo')).toContainText('5');
});

test('a list shows what it understood as chips, and a double tap removes only one', async ({ open }) => {
  const page = await open(SPELLS, { context: { hasTouch: true } });
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/\/search\/|site-index/);
  await page.getByLabel('Filter spells').pressSequentially('earth spells no vocal');
  const silent = spells.filter((each) => !hasFacet(each, 'components', 'Vocal'));
  await expect(names(page)).toHaveText(namesOf(silent.filter((each) => hasFacet(each, 'element', 'Earth'))));
  await expect(chip(page, 'Element', 'Earth')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessibleInBothThemes(page);

  await tapTwice(page.getByRole('button', { name: 'Remove Earth' }));
  await expect(names(page)).toHaveText(namesOf(silent));
  await expect(page).toHaveURL(/\?components=-vocal$/);
  await tap(page, 'Clear');
  await chip(page, 'Ritual', 'Ritual').click();
  await expect(names(page)).toHaveText(namesOf(spells.filter((each) => hasFacet(each, 'ritual', 'Ritual'))));

  await tap(page, 'Clear');
  await tap(page, 'Rulebook only');
  await page.getByLabel('Filter spells').fill('quick viel');
  await expect(page.getByRole('note')).toHaveText('Showing results for “quick veil”.');
  await expect(page.locator('#results a').first()).toHaveText(/Quick Veil.*Book error.*Mojo 6 \(book: 3\)/);
  await page.getByLabel('Filter spells').fill('');
  await tap(page, 'I can cast');
  await expect(page.getByRole('link', { name: /Make a wizard/ })).toHaveAttribute(
    'href',
    /tools\/journal\/$/,
  );
  expect(await fetched()).not.toContain('dataset.json');
});

test('with a wizard, "I can cast" keeps the even chances, and is kept while a need is typed', async ({
  open,
}) => {
  const page = await openWith(open, writtenText(journalOf(ursula())), SPELLS);
  const chances = async () =>
    (await page.locator('#results .row-slot').allTextContents()).map((text) => Number(/\d+/.exec(text)?.[0]));
  await expect.poll(async () => Math.min(...(await chances()).filter(Boolean))).toBeLessThan(50);
  await tap(page, 'I can cast');
  await page.getByLabel('Sort by').selectOption('My chance, high first');
  await expect(page).toHaveURL(/can-cast=yes&sort=-chance$/);
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'false');
  const shown = await chances();
  expect(new Set(shown).size).toBeGreaterThan(2);
  expect(shown).toEqual(shown.toSorted((one, other) => other - one));

  await page.getByLabel('Filter spells').fill('damage');
  await expect.poll(async () => (await chances()).length).toBeLessThan(shown.length);
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'false');
  expect(await chances()).not.toEqual([]);
  expect(Math.min(...(await chances()))).toBeGreaterThanOrEqual(50);

  await page.goto(`.${SPELLS}by-element/fire/`);
  await expect(page.locator('#results .row-slot').first()).toHaveText(/^You \d+%$/);
});

test('a list recovers from a failed request for its rows, its cards or its words', async ({ open }) => {
  const page = await open(BLANK_PAGE, { expectFaults: [/\.json|Failed to load/] });
  for (const file of ['rows.json', 'cards/*.json', 'search/manifest.json']) {
    let isFirst = true;
    await page.route(`**/${file}`, (route) =>
      isFirst ? ((isFirst = false), route.abort()) : route.continue(),
    );
  }
  await page.goto(`.${SPELLS}?q=quick+veil`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(async () => {
    await page
      .getByRole('button', { name: 'Try again' })
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(page.locator('#results a').first()).toContainText(/Quick Veil.*Difficulty/, {
      timeout: 1000,
    });
  }).toPass();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a shared link and the back button restore the filters, the text and the order', async ({ open }) => {
  const page = await open(`${SPELLS}?${BOOK}`);
  await chip(page, 'Element', 'Earth').click();
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByRole('button', { name: 'Exclude Material' }).click();
  await page.getByRole('button', { name: `Show 2 of ${spells.length} spells` }).click();
  await expect(names(page).first()).toBeInViewport();
  await page.getByLabel('Sort by').selectOption('difficulty');
  await page.getByLabel('Filter spells').pressSequentially('earth stomp');
  await expect(names(page)).toHaveText(['Earth Stomp']);

  const query = new URL(page.url()).search;
  expect(query).toBe(`?element=earth&components=-material&${BOOK}&q=earth+stomp&sort=difficulty`);
  const fresh = await open(SPELLS + query);
  await expect(names(fresh)).toHaveText(['Earth Stomp']);
  await expect(fresh.getByLabel('Filter spells')).toHaveValue('earth stomp');
  await expect(fresh.getByLabel('Sort by')).toHaveValue('difficulty');
  await expect(fresh.getByRole('status')).toHaveText(`1 of ${spells.length} spells`);
  await expect(fresh.locator('.filter-summary')).toContainText(/Earth.*Components: not Material/);

  await page.goBack();
  await expect(page.getByLabel('Filter spells')).toHaveValue('');
  await expect(names(page)).toHaveText(['Sakadachi', 'Earth Stomp']);
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(names(page)).toHaveCount(29);
});

test('the filtered list downloads as JSON, Markdown and CSV and goes to print, in its order', async ({
  open,
}) => {
  const page = await open(`${SPELLS}?element=earth&${BOOK}&sort=difficulty`);
  async function downloaded(name: string) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name }).click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }
  expect(JSON.parse(await downloaded('JSON'))).toMatchObject([
    { name: 'Sakadachi' },
    { name: 'Earth Stomp' },
  ]);
  expect((await downloaded('Markdown')).match(/^## .*/gm)).toEqual(['## Sakadachi', '## Earth Stomp']);
  expect((await downloaded('CSV')).match(/(?<=\r\n)"[^"]*"/g)).toEqual(['"Sakadachi"', '"Earth Stomp"']);

  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page).toHaveURL(/\/print\//);
  await expect(page.locator('#sheets')).toContainText(/Sakadachi.*Earth Stomp/s);
  await expect(page.locator('#sheets')).not.toContainText('Fuego');
});

test('without JavaScript there is the whole list, a page for each value, and a grid that names the book’s spells', async ({
  open,
}) => {
  const page = await open(SPELLS, { javaScript: false });
  await expect(names(page)).toHaveText(namesOf(spells));
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.getByRole('navigation', { name: 'Browse' }).getByRole('link', { name: 'Earth' }).click();
  await expect(page).toHaveURL(/\/by-element\/earth\/$/);
  await expect(names(page)).toHaveText(namesOf(spells.filter((each) => hasFacet(each, 'element', 'Earth'))));

  await page.getByRole('link', { name: 'By element' }).click();
  const column = (await page.locator('thead th').allInnerTexts()).findIndex((text) =>
    text.includes('Evocation'),
  );
  const fire = page.locator('tbody tr').filter({ has: page.getByRole('rowheader', { name: 'Fire' }) });
  await expect(fire.locator('> *').nth(column)).toContainText('Fuego!');
  expect(await page.locator('td a').allInnerTexts()).toEqual(
    expect.arrayContaining(spells.filter(({ source }) => source.id === 'rulebook').map(({ name }) => name)),
  );
});
