import type { Page } from 'playwright';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { button, field, fileOf, fill, submit, tap, unfold } from '../support/forms.ts';

const slot = (page: Page, card: string) =>
  page.locator('.slot', { has: page.locator('legend', { hasText: card }) });

async function spend(page: Page, categories: Record<string, string>) {
  for (const [card, Category] of Object.entries(categories)) await fill(slot(page, card), { Category });
}

test('research runs from real dice and cards to a legal spell and its file', async ({ open }) => {
  const page = await open('/spellchamy/tools/research/');
  await unfold(page, 'Assistants');
  await fill(page, { 'Who succeeded': 2, 'Earlier versions': 1, 'Bonus cards': 1 });
  await submit(page, 'Assistant’s roll', '2 3 4');
  await submit(page, 'Occult roll', '9');
  await tap(page, 'No, use 9');
  await expect(page.locator('#research-outcome')).toContainText(
    'Total 11, 1 raise: Reliability 11. Draw 7 cards.',
  );

  await submit(page, 'Cards drawn', '9♣ 9♥ K♠ 4♦');
  await submit(page, 'Cards drawn', '9C');
  await expect(page.getByText('9♣ is here twice')).toBeVisible();
  await submit(page, 'Cards drawn', '2D');
  await button(page, 'Joker').dblclick();
  await expect(page.locator('#drawn button')).toHaveCount(7);
  await tap(page, 'Remove Joker', '6♣');
  const cheapest = page.locator('#keeps button').first();
  await expect(cheapest).toHaveText('9♣9♥6♣4♦2♦Pair of 9s: 2 Uncommon, 3 Common');
  await cheapest.click();

  await spend(page, { '9♣': 'location', '9♥': 'time', '4♦': 'material', '2♦': 'material', '6♣': 'material' });
  await expect(slot(page, '6♣').getByRole('alert')).toContainText('at most 2 Material');
  await spend(page, { '6♣': 'preparation' });
  await expect(page.locator('#shopping')).toContainText('no catalyst');
  await fill(page, { Catalyst: 'A silver dime', 'Casting TN': 5, Investment: '1d4' });
  await page.reload();
  await expect(page.locator('#shopping dd')).toHaveText(['$4', '30 minutes', '1 roll at TN 3']);
  expect(await fileOf(page)).toContain('reliability: 11');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Cast it' }).click();
  await expect(page.locator('#reliability, #chance')).toHaveText(['11', '85%']);
});

test('a casting takes Wind, outlives its link being opened again, and hides no bust', async ({ open }) => {
  const link = '/spellchamy/tools/cast/?name=Hex&reliability=10&investment=1d4&tn=5';
  const page = await open(link);
  const ending = page.locator('#ending');
  await fill(page, { 'Full Wind': 14 });
  await submit(page, 'Spirit roll', '267');
  await submit(page, 'Investment roll', '3');
  await page.getByRole('textbox', { name: 'Practitioner roll' }).fill('7');
  await page.goto(`.${link}`);
  await expect(page.locator('#rolled li')).toHaveText([/^Spirit 2, 6, 7/, /^Investment: 3/]);
  await tap(page, 'Use', 'Yes, it is a bust');
  await expect(ending).toContainText('A bust');
  await expect(page.locator('#wind')).toHaveText('11');

  await tap(page, /^Undo/);
  await submit(page, 'Practitioner roll', '2 3 7');
  await submit(page, 'Reliability roll', '11');
  await submit(page, 'Mishap roll', '11');
  await expect(ending.locator('li')).toHaveText([/^Catastrophic Mishap/, /says Complete Failure/]);
  await tap(page, 'A day passes', 'New casting');
  await expect(page.locator('#wind')).toHaveText('12');

  await unfold(page, 'Study someone else’s spell');
  await submit(page, 'Occult roll', '1 1 5');
  await expect(page.locator('#study')).toContainText('never understand');
  await expect(page.getByRole('form', { name: /roll$/ })).toHaveCount(0);
});

test('a roll that is typed the moment its box appears is not lost', async ({ open }) => {
  const page = await open('/spellchamy/tools/cast/?name=Hex&reliability=10&investment=1d4&tn=5');
  const study = page.locator('#study');
  await study.evaluate((fold) => {
    const observer = new MutationObserver(() => {
      const box = fold.querySelector('form input');
      if (!box) return;
      observer.disconnect();
      Object.assign(box, { value: '1 1 5' }).dispatchEvent(new Event('input'));
    });
    observer.observe(fold, { childList: true, subtree: true });
  });
  await unfold(page, 'Study someone else’s spell');
  await expect(study.getByRole('button', { name: 'Use' })).toBeEnabled({ timeout: 5000 });
  await tap(study, 'Use');
  await expect(study).toContainText('never understand');
});

test('the odds tool gives exact chances from its address', async ({ open }) => {
  const page = await open('/spellchamy/tools/odds/?dice=5d12&tn=33');
  await field(page, 'Cards drawn').fill('6');
  await expect(page).toHaveURL(/cards=6/);
  await expect(page.locator('#hand-odds')).toHaveText('Pair or better 182993/24597374.40%');
  await expect(page.locator('#roll-odds td').first()).toHaveText('1.15%');
});
