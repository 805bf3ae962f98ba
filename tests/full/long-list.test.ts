import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { afterAll, beforeAll } from 'vitest';
import { BLANK_PAGE, expect, expectAccessibleInBothThemes, test } from '../support/browser.ts';
import { buildSite, projectRoot } from '../support/cli.ts';
import { manySpells } from '../support/many-spells.ts';
import { lastingScratch, writeFiles } from '../support/scratch.ts';
import { hasFacet, siteRecords } from '../support/site-records.ts';
import { weightOf } from '../support/weight.ts';

const SPELLS = '/dresden-d6/spells/';
const MARKUP = '<img src=x onerror=alert(1)> & "Co"';

// With the built-in spells and the one below, 936.
const { files } = await manySpells(935 - readdirSync(join(projectRoot, 'content/dresden-d6/spells')).length);
const folder = lastingScratch();
const site = { folder: '', base: '/a/b/' };

beforeAll(async () => {
  writeFiles(join(folder.path, 'campaign'), {
    ...files,
    'dresden-d6/spells/markup.yaml': `name: '${MARKUP}'\nskill: Evocation\ndice: 3D+2\neffect: <b>Quokka</b> sparks.`,
  });
  site.folder = await buildSite(folder.path, ['--content', 'campaign', '--base', site.base]);
});
afterAll(folder.remove);

const spells = () => siteRecords('dresden-d6/spells', site.folder);
const rows = (page: Page) => page.locator('#results a');

test('a list of 936 spells, with its filters working, weighs at most 75 KB gzipped besides the font', async ({
  open,
}) => {
  const page = await open(`${SPELLS}?source=homebrew&element=fire&skill=evocation`, site);
  const expected = spells().filter(
    (each) =>
      each.source.id === 'homebrew' &&
      hasFacet(each, 'element', 'Fire') &&
      hasFacet(each, 'skill', 'Evocation'),
  );
  await expect(page.locator('.tally')).toHaveText(`${expected.length} of 936 spells`);
  await expect(rows(page).first()).toContainText('Homebrew');

  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(urls).toContainEqual(expect.stringContaining('dresden-d6/spells/rows.json'));
  expect(await weightOf(page, site.folder, site.base, { fonts: false })).toBeLessThanOrEqual(75_000);
});

test('the rows on screen come with their summaries, and the rest get theirs on a scroll', async ({
  open,
}) => {
  const page = await open(`${SPELLS}?element=fire`, site);
  await expect(rows(page)).toHaveCount(50);
  await expect(rows(page).nth(2).locator('.row-gist')).not.toBeEmpty();
  await expect(rows(page).last().locator('.row-gist')).toHaveCount(0);
  await page.mouse.wheel(0, 300);
  await expect(page.locator('#results .row-gist')).toHaveCount(50);
});

test('a long list draws 50 rows at a time, and is as long again on the way back', async ({ open }) => {
  const page = await open(SPELLS, site);
  await expect(rows(page)).toHaveCount(50);
  await page.getByRole('button', { name: 'Show more' }).press('Enter');
  await expect(rows(page)).toHaveCount(100);
  await expect(rows(page).nth(50)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('article.entry')).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(100);
});

test.for([`${SPELLS}?skill=-evocation&sort=-mojo`, SPELLS, '/search/?q=kind:spells'])(
  'Back from a row far down %s returns to it, and so does a reload',
  async (route, { open }) => {
    const page = await open(route, site);
    const drawn = page.locator('#results[aria-busy=false] a');
    await expect(drawn.first()).toBeVisible();
    const step = await drawn.count();
    for (const times of [2, 3]) {
      await page.getByRole('button', { name: 'Show more' }).click();
      await expect(drawn).toHaveCount(step * times);
    }
    const row = drawn.nth(step * 3 - 8);
    await row.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const top = async () => Math.round((await row.boundingBox())!.y);
    const before = await top();
    await row.click();
    await expect(page.locator('article.entry')).toBeVisible();

    // The rows come only after the browser has tried to restore the scroll by itself.
    await page.route(/(rows|manifest)\.json$/, async (request) => {
      await page.waitForLoadState('load');
      await request.continue();
    });
    await page.goBack();
    await expect(row).toBeFocused();
    await expect.poll(top).toBe(before);
    await page.reload();
    await expect.poll(top).toBe(before);
    await page.unrouteAll({ behavior: 'wait' });
  },
);

test('a filtered address shows no row and no count until its scripts arrive, and a plain one does', async ({
  open,
}) => {
  const page = await open(BLANK_PAGE, site);
  const { promise: arrival, resolve: arrive } = Promise.withResolvers();
  await page.route(/\.js$/, (request) => arrival.then(() => request.continue()).catch(() => {}));
  await page.goto(`.${SPELLS}`, { waitUntil: 'commit' });
  await expect(rows(page).first()).toBeVisible();
  await page.goto(`.${SPELLS}?element=fire`, { waitUntil: 'commit' });
  await expect(page.getByLabel('Filter spells')).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
  await expect(page.locator(':is(#results a, .tally, .count):visible')).toHaveCount(0);
  arrive(undefined);
  await expect(rows(page).first()).toContainText('Fire');
  await expect(rows(page).first()).toBeVisible();

  const plain = await open(`${SPELLS}?element=fire`, { ...site, javaScript: false });
  await expect(rows(plain).first()).toBeVisible();
});

test('the summary of many filters is whole on a phone', async ({ open }) => {
  const query = '?element=fire,air,earth&skill=evocation&components=-vocal,-material&mojo=2..9';
  const page = await open(SPELLS + query, { ...site, width: 320 });
  const summary = page.locator('.filter-summary');
  await expect(summary).toContainText(/Fire or Air or Earth.*not Vocal.*not Material.*Mojo 2 to 9/);
  await expect(summary).toBeInViewport({ ratio: 1 });
  expect(await summary.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test('without JavaScript, the pages of a list hold each spell once', async ({ open }) => {
  const page = await open(SPELLS, { ...site, javaScript: false });
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(rows(page).first()).toHaveAttribute('data-id', spells()[50]!.id);

  // The rest are parsed and not drawn, which is far quicker.
  const parser = await open(BLANK_PAGE, site);
  async function walk(route: string) {
    const pages = await parser.evaluate(async (first) => {
      const ids = [];
      for (let next: string | null | undefined = first; next;) {
        const html = new DOMParser().parseFromString(await (await fetch(next)).text(), 'text/html');
        ids.push([...html.querySelectorAll<HTMLElement>('#results a')].map((row) => row.dataset.id));
        next = html.querySelector('a[rel=next]')?.getAttribute('href');
      }
      return ids;
    }, `.${route}`);
    for (const ids of pages) expect(ids.length).toBeLessThanOrEqual(50);
    return [pages.flat().length, new Set(pages.flat()).size];
  }
  expect(await walk(SPELLS)).toEqual([936, 936]);
  const earth = spells().filter((each) => hasFacet(each, 'element', 'Earth')).length;
  expect(await walk(`${SPELLS}by-element/earth/`)).toEqual([earth, earth]);
});

test('nothing moves while a filtered address or a search loads', async ({ open }) => {
  for (const width of [390, 1280]) {
    for (const route of [
      `${SPELLS}?element=fire&q=fuego`,
      `${SPELLS}?skill=-evocation&sort=-mojo`,
      `${SPELLS}?element=fire,air,earth&components=-vocal,-material&mojo=2..9`,
      '/search/?q=fire',
    ]) {
      const page = await open(BLANK_PAGE, { ...site, width });
      // As on a slow line: the page is painted before each script and each file of data arrives.
      await page.route(/\.js(on)?$/, async (request) => {
        await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
        await request.continue();
      });
      await page.goto(`.${route}`);
      await expect(page.locator('#results[aria-busy=false] a').first()).toBeVisible();
      const shift = await page.evaluate(async () => {
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, entry: any) => sum + entry.value, 0);
      });
      expect(shift, `${route} at ${width}`).toBeLessThan(0.001);
      await page.unrouteAll({ behavior: 'wait' });
    }
  }
});

test('search works under a base, finds a table’s own spell, and keeps its text as text', async ({ open }) => {
  const page = await open('/', site);
  await page.locator('.search-box input').fill('quokka');
  await expect(page.getByRole('option').first()).toContainText(MARKUP);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/a\/b\/search\/\?q=quokka$/);
  await expect(rows(page)).toHaveText([/Homebrew.*<b>Quokka<\/b>/]);
  await expect(rows(page)).toHaveAttribute('href', '/a/b/dresden-d6/spells/markup/');

  await page.goto(`.${SPELLS}?q=onerror`);
  await expect(page.locator('#results .row-name')).toHaveText([MARKUP]);
});

test('lists, static pages and the grid are accessible in both themes', async ({ open }) => {
  const page = await open(`${SPELLS}?element=spirit&components=-vocal`);
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'Filters' }).click();
  await expectAccessibleInBothThemes(page);
  for (const route of ['by-skill/evocation/', 'by-element/']) {
    await page.goto(`.${SPELLS}${route}`);
    await expectAccessibleInBothThemes(page);
  }
  await expectAccessibleInBothThemes(
    await open(`${SPELLS}?element=spirit&components=-vocal`, { width: 1280 }),
  );
});

test.for([
  [`${SPELLS}?element=fire`, 'Filter spells', /element=fire&q=fuego$/],
  ['/search/', 'Search', /q=fuego$/],
] as const)(
  'what is typed on %s before its scripts arrive is kept',
  async ([route, label, address], { open }) => {
    const page = await open(BLANK_PAGE);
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
