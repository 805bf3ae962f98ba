import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { JOURNAL, openWith, panel, tap, view } from '../support/d6-journal-page.ts';
import { armed, holding, journalOf, storedText, ursula } from '../support/d6-journal.ts';

const ODDS = '/dresden-d6/tools/odds/';
const FUEGO = '/dresden-d6/spells/fuego/';

test('the odds follow the address and the form, with a chart and its table', async ({ open }) => {
  const page = await open(`${ODDS}?dice=5D%2B2&difficulty=18&wild=cancel`);
  await expect(page.locator('#chance')).toHaveText('63.63%');
  await page.getByLabel('Complication', { exact: true }).check();
  await expect(page.locator('#chance')).toHaveText('70.83%');
  await page.getByLabel('Difficulty', { exact: true }).fill('14');
  await page.reload();
  await expect(page.locator('#chance')).toHaveText('94.19%');
  await expect(page.locator('.odds-chart svg')).toContainText('Very Difficult');
  await page.getByText('The chart as a table').click();
  await expect(page.locator('#every-difficulty').getByRole('row', { name: /^14 / })).toContainText(
    '94.19%83.09%',
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a bare plus is read, and what cannot be read gives its reason and no figure', async ({ open }) => {
  const page = await open(`${ODDS}?dice=5d+2&difficulty=14`, { theme: 'dark' });
  await expect(page.locator('#chance')).toHaveText('94.19%');
  const dice = page.getByRole('textbox', { name: 'Dice' });
  for (const [typed, reason] of Object.entries({
    '4d8': 'is not a dice code',
    '0D': 'at least 1D',
    '99999D': 'too many dice',
  })) {
    await dice.fill(typed);
    await expect(page.locator('#tool')).toContainText(reason);
    await expect(page.locator('#chance')).toHaveText('—');
  }
  await page.goto(`.${ODDS}?difficulty=<b>hard&wild=explode`);
  await expect(page.locator('#tool')).toContainText(
    /"<b>hard" is not a whole number.*is not one of the choices/,
  );
  await expect(page.locator('#chance')).toHaveText('—');
});

test('a reader pins an entry without making a wizard', async ({ open }) => {
  const page = await open('/dresden-d6/items-of-power/mjolnir/');
  await tap(page, 'Pin');
  await expect(page.locator('#toast')).toContainText('Pinned.');
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('#pin')).toHaveAttribute('aria-pressed', 'true');
  const colourOf = (selector: string) =>
    page.locator(selector).evaluate((button) => getComputedStyle(button).color);
  expect(await colourOf('#pin')).not.toBe(await colourOf('#add-to-journal'));
  await page.goto(`.${JOURNAL}`);
  await expect(panel(page, 'Pins').getByRole('link', { name: 'Mjolnir' })).toBeVisible();
  await tap(page, 'Unpin Mjolnir');
  await expect(panel(page, 'Pins').getByRole('link', { name: 'Mjolnir' })).toHaveCount(0);
});

test('a spell’s page shows my chance, adds the spell and leads to casting it, and nothing moves', async ({
  open,
}) => {
  const page = await openWith(open, storedText(journalOf(armed())), FUEGO, { firstVisit: true });
  await expect(page.locator('#my-chance')).toContainText('Ursula: 99% on 6D+2 against 14, 5 Mojo');
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
  await tap(page, 'Add to journal');
  await page.getByRole('link', { name: /^Cast it/ }).click();
  await expect(page.locator('#cast-chance')).toHaveText('99%');

  await view(page, 'Kit');
  await tap(page, 'Carried: Harry’s Blasting Rod');
  await page.goto(`.${FUEGO}`);
  await expect(page.locator('#my-chance')).toContainText('5% on 5D+2 against 29, 10 Mojo');
});

test('my chance counts an unfamiliar element and my focus, on the page and in a filtered list', async ({
  open,
}) => {
  const wizard = holding(
    ursula({
      elements: ['air'],
      skills: { evocation: { dice: 6, pips: 2 }, 'craft-item': { dice: 1, pips: 0 } },
    }),
    'focus-items/harrys-blasting-rod',
  );
  const page = await openWith(open, storedText(journalOf(wizard)), FUEGO);
  await expect(page.locator('#my-chance')).toContainText('94% on 5D+2');
  await expect(page.locator('#my-chance')).toContainText('Unfamiliar element −2D · Harry’s Blasting Rod +1D');
  await page.goto('./dresden-d6/spells/?element=fire&skill=evocation&source=dresden-d6-spellcrafting');
  await expect(page.locator('#results .row-slot')).toHaveText(['You 94%']);
  await expectAccessible(page);
});

test('a dice code rolls on a tap or a key', async ({ open }) => {
  const page = await open(FUEGO);
  await tap(page.locator('.stat-block dd'), 'Roll 9D');
  await expect(page.locator('#toast')).toContainText(/^9D: \d+.* Dice (\d, ){7}\d; Wild Die/);
  await page.goto('./dresden-d6/feats/magically-sensitive/');
  await page.getByRole('button', { name: 'Roll 4D6' }).first().press('Enter');
  await expect(page.locator('#toast')).toContainText(/Dice (\d, ){3}\d, with no Wild Die/);
});
