import type { Page } from 'playwright';
import { BLANK_PAGE, expect, expectAccessible, test } from '../support/browser.ts';
import { JOURNAL, openWith, storedIn, tap, undo, view } from '../support/d6-journal-page.ts';
import { journalOf, storedText, ursula } from '../support/d6-journal.ts';

const SHEET = `${JOURNAL}?view=wizard`;
const two = () => storedText(journalOf(ursula({ name: 'Levi' }), ursula({ mojo: 9 })));
const number = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });
const wizards = (page: Page) => page.getByLabel('Playing').locator('option');

const importText = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'journal.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a number typed key by key is stored whole, or refused with its reason', async ({ open }) => {
  const page = await openWith(open, storedText(journalOf(ursula({ mojo: 9, actionDice: 0 }))), SHEET);
  const before = await storedIn(page);
  await number(page, 'Mojo pool').click();
  await page.keyboard.type('13');
  expect(await storedIn(page)).toBe(before);
  await page.keyboard.press('Enter');
  await expect(page.locator('#mojo')).toHaveText('8 of 13');

  await number(page, 'Action Dice').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('7');
  await page.reload();
  await expect(page.locator('#action-dice')).toHaveText('7');

  await number(page, 'Action Dice').click();
  await page.keyboard.type('12345');
  await page.keyboard.press('Tab');
  await expect(page.getByText('A whole number from 0 to 9999. It is still 7.')).toBeVisible();
});

test('what is typed outlives a tap that takes no focus, and a closed tab', async ({ open }) => {
  const page = await openWith(open, two(), SHEET);
  await number(page, 'Action Dice').click();
  await page.keyboard.type('11');
  await page.locator('h1').dispatchEvent('click');
  await expect(page.locator('#action-dice')).toHaveText('11');

  const other = await page.context().newPage();
  await other.goto(page.url());
  await number(page, 'Mojo pool').click();
  await page.keyboard.type('20');
  await page.close({ runBeforeUnload: true });
  await expect(other.locator('#mojo')).toHaveText('15 of 20');
});

test('each tab keeps its wizard, a new one opens on the last used, and undo asks before another tab’s step', async ({
  open,
}) => {
  const page = await openWith(open, two(), SHEET);
  await expect(page.locator('#wizard-name')).toHaveText('Ursula');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Playing').selectOption({ label: 'Levi' });
  await tap(other, 'More: Action Dice');
  await page.reload();
  await expect(page.locator('#wizard-name')).toHaveText('Ursula');
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

  const third = await page.context().newPage();
  await third.goto(new URL('../../spells/fuego/', page.url()).href);
  await expect(third.locator('#my-chance')).toContainText('Levi');
  await third.goto(page.url());
  third.once('dialog', (dialog) => dialog.dismiss());
  await undo(third);
  await expect(third.locator('#action-dice')).toHaveText('3');
  third.once('dialog', (dialog) => dialog.accept());
  await undo(third);
  await expect(other.locator('#action-dice')).toHaveText('2');
});

test('an import says what it added, left and refused, and the reader settles what differs', async ({
  open,
}) => {
  const page = await openWith(open, two(), SHEET);
  const file = journalOf(
    ursula({ name: 'Levi' }),
    ursula({ mojo: 3 }),
    ursula({ name: 'Mab', mojo: 99 }),
    ursula({ name: 'Toot' }),
  );
  await importText(page, storedText(file));
  await expect(page.locator('.import-report li')).toContainText([
    'Levi: already here.',
    'Ursula: not imported',
    'Mab: not imported. 99 Mojo is more than a pool of 14 holds.',
    'Toot: added.',
  ]);
  await expectAccessible(page);
  await tap(page, 'Replace mine');
  await expect(wizards(page)).toHaveText(['Levi', 'Ursula', 'Toot']);
  await page.getByLabel('Playing').selectOption({ label: 'Ursula' });
  await expect(page.locator('#mojo')).toHaveText('3 of 14');
  await tap(page, 'Take the import back');
  await expect(page.locator('#mojo')).toHaveText('9 of 14');
  await expect(wizards(page)).toHaveText(['Levi', 'Ursula']);
});

test('a failed save stays in view, and no navigator.storage is no failure', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  await page.addInitScript(() => Object.defineProperty(navigator, 'storage', { value: undefined }));
  await page.goto(`.${JOURNAL}`);
  await tap(page, 'Make a wizard');
  await view(page, 'Cast');
  await expect(page.getByText('may erase')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await view(page, 'Wizard');
  await tap(page, 'More: Action Dice');
  await page.getByRole('button', { name: 'Import' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('a designer checks its fields without breaking the Content Security Policy', async ({ open }) => {
  const page = await open('/about/');
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', () => (document.title = 'Broken')),
  );
  await page.goto('./dresden-d6/tools/designer/?name=Zap&skill=Evocation&dice=4D');
  await tap(page, 'More: Effect dice');
  await expect(page.locator('#difficulty')).toHaveText('20');
  expect(await page.title()).not.toBe('Broken');
});
