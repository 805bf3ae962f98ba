import type { Page } from 'playwright';
import { expect, test } from '../support/browser.ts';
import { field, fill, tap, totals, unfold } from '../support/forms.ts';
import { TABLE_BASE, tableSite } from '../support/sites.ts';

const site = { folder: await tableSite(), base: TABLE_BASE };
const proposeLink = (page: Page) => page.getByRole('link', { name: 'Propose on GitHub' });
const proposal = async (page: Page) => new URL((await proposeLink(page).getAttribute('href'))!);

test('a declared kind’s spell is designed, and proposed on GitHub with its file filled in', async ({
  open,
}) => {
  const page = await open('/runecraft/tools/spells-designer/?dice=4', site);
  await page.getByRole('radio', { name: /^Fire/ }).check();
  await fill(page, { 'Reach (m)': 10.5 });
  await tap(page, /^Silent/, /^Extra target/, 'More: Extra target: how many');
  await expect(totals(page)).toHaveText([String(5 + 12 + 2 + 2 + 6 + 4), '11', 'Legal']);
  await expect(page.getByText('To finish it, fill in: Effect.')).toBeVisible();
  await fill(page, { Effect: 'Foes & fire.', Dice: 20 });
  await expect(page.getByRole('alert')).toContainText('No rune holds more than 60.');
  await fill(page, { Dice: 4 });
  await expect(page.getByText('Give it a name')).toBeVisible();
  await fill(page, { Name: 'ember rune' });
  await expect(page.getByText('already has Ember Rune.')).toBeVisible();
  await fill(page, { Name: 'Ash Rune', Author: 'Ada' });
  await expect(page.getByText('already has')).toBeHidden();

  const { origin, pathname, searchParams } = await proposal(page);
  expect(origin + pathname).toBe('https://github.com/us/table/new/main');
  expect(searchParams.get('filename')).toBe('content/runecraft/spells/ash-rune.yaml');
  expect(searchParams.get('value')).toMatch(
    /^name: Ash Rune\n.*author: Ada\n.*effect: Foes & fire.\ncost: 31\n/s,
  );
});

test('a file too long for an address is copied instead, and a hidden design is not offered to GitHub', async ({
  open,
}) => {
  const page = await open('/runecraft/spells/ember-rune/', {
    ...site,
    context: { permissions: ['clipboard-read', 'clipboard-write'] },
  });
  await page.getByRole('link', { name: 'Make a variant' }).click();
  await fill(page, { Effect: 'Пламя жжёт. '.repeat(100) });
  await expect(page.getByText('too long for a link')).toBeVisible();
  expect((await proposal(page)).searchParams.has('value')).toBe(false);
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault(), { once: true }));
  await proposeLink(page).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('name: Ember Rune (variant)');

  await unfold(page, 'Its file');
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await fill(page, { Name: 'Other Rune' });
  await expect(page.getByText('Copied.')).toBeHidden();

  await page.goto('./runecraft/tools/spells-designer/?name=Trap&effect=Snap.&hidden=yes');
  await expect(page.getByText('not offered to GitHub')).toBeVisible();
  await unfold(page, 'Describe it');
  await field(page, 'Hidden from players').uncheck();
  await expect(proposeLink(page)).toBeVisible();
});

test('a spell is proposed only once it has text, so that its page is never empty', async ({ open }) => {
  const page = await open('/dresden-d6/tools/designer/?dice=4D&elements=Fire', site);
  await expect(page.getByText('Give it a name and some text under “Describe it”')).toBeVisible();
  await fill(page, { Name: 'Ash Flick' });
  await expect(page.getByText('Give it some text under “Describe it”')).toBeVisible();
  await expect(proposeLink(page)).toHaveCount(0);
  await unfold(page, 'Describe it');
  await fill(page, { 'What it does': 'Hot ash flies.' });
  expect((await proposal(page)).searchParams.get('value')).toContain('effect: Hot ash flies.');
});
