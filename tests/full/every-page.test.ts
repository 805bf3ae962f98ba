import { BLANK_PAGE, expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { builtInCompendium } from '../support/content.ts';
import { siteRecords } from '../support/site-records.ts';

const { chapters, entries } = builtInCompendium();
const fullestOf = (folder: string) =>
  siteRecords(folder).sort(
    (one, other) => JSON.stringify(other.view).length - JSON.stringify(one.view).length,
  )[0]!;
const ONE_OF_EACH = [
  '',
  'about/',
  'compare/',
  '404.html',
  ...[
    '',
    'rules/',
    'tools/',
    'charts/',
    'glossary/',
    'errata/',
    'rules/creating-spells/',
    'spells/quick-veil/',
  ].map((page) => `dresden-d6/${page}`),
  ...[...new Set(entries.map(({ system, kind }) => `${system}/${kind}`))].map(
    (list) => `${fullestOf(list).id}/`,
  ),
];

test('axe finds nothing on any type of page, light at 390 pixels and dark at 1280', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  for (const route of ONE_OF_EACH) {
    await page.goto(`./${route}`);
    for (const [colorScheme, width] of [
      ['dark', 1280],
      ['light', 390],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 844 });
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  }
});

test('no chapter is wider than a phone, or shows a ruling’s code', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  for (const { id } of chapters) {
    await page.goto(`./${id}/`);
    await expectNoSidewaysScroll(page);
    expect(await page.locator('main').innerText(), id).not.toMatch(/\b(E\d\d+|[FHSW]\d+)\b/);
  }
});
