import { expect, expectAccessibleInBothThemes, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { MARKUP, TABLE_BASE, tableSite } from '../support/sites.ts';

// Sample Duel is 5 + 18, less two fighters: at 5 each by the book, and at 2 each at this table.
test('a new player finds the house rules, and follows a changed figure to its step and into the designer', async ({
  open,
}) => {
  const page = await open('/', { folder: await tableSite(), base: TABLE_BASE });
  await page.getByRole('main').getByRole('link', { name: 'Our table', exact: true }).click();
  const rule = page.locator('#tables-rituals');
  await expect(rule).toContainText(`Why: Costly ${MARKUP}`);
  await expect(rule.getByRole('row', { name: /Drumming/ })).toContainText(/Not in it\s*−7/);
  await expect(rule.getByRole('listitem').filter({ hasText: 'Sample Duel' })).toContainText(
    'Difficulty 13 → 19',
  );
  await expectNoSidewaysScroll(page);
  await expectAccessibleInBothThemes(page);

  await rule.getByRole('link', { name: 'Sample Duel' }).click();
  await expect(page.locator('dl.figures dd')).toHaveText([
    /^19\s*our table · book 13$/,
    /^6\s*our table · book 4$/,
  ]);
  await expect(page.locator('#working-difficulty tr.house')).toContainText(/book −10\s*−4/);
  await expectAccessibleInBothThemes(page);

  await page.getByRole('link', { name: 'Make a variant' }).click();
  await expect(page.locator('#difficulty')).toHaveText('19');
  await expect(page.locator('#working-difficulty tfoot')).toContainText('our table · book 13');
});

test('a site without house rules says so', async ({ open }) => {
  const page = await open('/dresden-d6/our-table/');
  await expect(page.getByRole('main')).toContainText('We play Dresden D6 by the book');
  await expect(page.getByRole('link', { name: 'Our table' })).toHaveCount(0);
});
